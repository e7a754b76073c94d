package darkstar.client.ui;

/** Something that the interface has just done, for sound to answer. */
public enum UiSoundEvent {
    FOCUS,
    CONFIRM,
    REFUSE,
    TURN_PAGE
}
