package darkstar.client.ui;

/** An event in the interface that plays a sound. */
public enum UiSoundEvent {
    FOCUS,
    CONFIRM,
    REFUSE,
    TURN_PAGE
}
