package darkstar.client.input;

import static darkstar.client.input.Action.Context.FLIGHT;
import static darkstar.client.input.Action.Context.LAB;
import static darkstar.client.input.Action.Context.LESSON;
import static darkstar.client.input.Action.Context.MATCH;
import static darkstar.client.input.Action.Context.MENU;
import static darkstar.client.input.Action.Context.VIEWER;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Something that a player can ask for, with its usual keys and pad controls. One control may serve in different places. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists are immutable.
public enum Action {
    FORWARD("Fly forward", "W", "LS↑", FLIGHT, VIEWER, LAB),
    BACKWARD("Fly back", "S", "LS↓", FLIGHT, VIEWER, LAB),
    LEFT("Fly left", "A", "LS←", FLIGHT, VIEWER, LAB),
    RIGHT("Fly right", "D", "LS→", FLIGHT, VIEWER, LAB),
    RISE("Rise", "E", "RB", FLIGHT, VIEWER, LAB),
    SINK("Sink", "Q", "LB", FLIGHT, VIEWER, LAB),
    AIM_LEFT("Aim left", "Left", "RS←", FLIGHT),
    AIM_RIGHT("Aim right", "Right", "RS→", FLIGHT),
    AIM_UP("Aim up", "Up", "RS↑", FLIGHT),
    AIM_DOWN("Aim down", "Down", "RS↓", FLIGHT),
    POWER_DOWN("Less power", "Z", "D↓", FLIGHT, VIEWER, LAB),
    POWER_UP("More power", "X", "D↑", FLIGHT, VIEWER, LAB),
    FOCUS("Focus", "Shift", "LT", FLIGHT, LAB),
    WAIT("Wait, or speed up", "Space", "X", FLIGHT),
    FIRE("Fire", "F", "RT", FLIGHT),
    NEXT_WEAPON("Next weapon", "G", "D→", FLIGHT),
    PREVIOUS_WEAPON("Previous weapon", "V H J K", "", FLIGHT),
    BOMB("Bomb, or turn a barrage", "C Y U I", "L3", MATCH),
    RECALL_AIM("Bring back an earlier aim", "R", "R3", FLIGHT),
    SHOP("Shop", "B", "Y", FLIGHT),
    TACTICAL("Tactical view", "Tab", "Select", FLIGHT),
    HELP("Help", "F1", "D←", FLIGHT),
    CONFIRM("Confirm, or end a turn", "Enter NumEnter", "A", FLIGHT, MENU),
    BACK("Pause, or go back", "Esc", "B Start", FLIGHT, VIEWER, LAB, MENU),
    WEAPON_1("Weapon 1", "1", "", FLIGHT),
    WEAPON_2("Weapon 2", "2", "", FLIGHT),
    WEAPON_3("Weapon 3", "3", "", FLIGHT),
    WEAPON_4("Weapon 4", "4", "", FLIGHT),
    WEAPON_5("Weapon 5", "5", "", FLIGHT),
    WEAPON_6("Weapon 6", "6", "", FLIGHT),
    WEAPON_7("Weapon 7", "7", "", FLIGHT),
    WEAPON_8("Weapon 8", "8", "", FLIGHT),
    WEAPON_9("Weapon 9", "9", "", FLIGHT),
    SKIP("Skip a lesson", "N", "", LESSON),
    RETRY("Retry a lesson or trial", "T", "L3", LESSON),
    REPLAY("Replay a turn or pattern", "R", "Y", MENU, LAB),
    PLAY_OR_PAUSE("Replay: play or pause", "Space", "X", VIEWER, LAB),
    SCRUB_BACK("Replay: scrub back", "Left", "D←", VIEWER, LAB),
    SCRUB_ON("Replay: scrub on", "Right", "D→", VIEWER, LAB),
    TICK_BACK("Replay: last tick", ",", "RS←", VIEWER),
    TICK_ON("Replay: next tick", ".", "RS→", VIEWER),
    TURN_BACK("Last turn or page", "[ PgUp", "LT", VIEWER, MENU),
    TURN_ON("Next turn or page", "] PgDn", "RT", VIEWER, MENU),
    SLOWER("Replay: slower", "Down", "RS↓", VIEWER),
    FASTER("Replay: faster", "Up", "RS↑", VIEWER),
    CAMERA("Replay: camera", "C", "R3", VIEWER, LAB),
    TAKE_OVER("Replay: take over", "T", "Select", VIEWER),
    LAST_HIGHLIGHT("Replay: last highlight", "B G J", "", VIEWER),
    NEXT_HIGHLIGHT("Replay: next highlight", "N H L", "Y", VIEWER),
    MARK("Replay: mark a clip", "M V U", "A", VIEWER),
    CLIP("Save a clip", "K P O", "L3", VIEWER, MENU),
    CLIP_NOTICE("Cancel a clip, or open its folder", "F8 F7 F6", "Home", FLIGHT, VIEWER, LAB, MENU),
    SCREENSHOT("Save a screenshot", "F12 F10 F9", "", FLIGHT, VIEWER, LAB, MENU),
    LAST_PATTERN("Lab: last pattern", "Up", "RS↑", LAB),
    NEXT_PATTERN("Lab: next pattern", "Down", "RS↓", LAB),
    LIFT("Lab: lift", "L", "L3", LAB),
    NEW_PATTERN("Lab: new pattern", "N", "Select", LAB),
    STRESS("Lab: stress scene", "T", "A", LAB),
    MENU_UP("Menu: up", "Up", "D↑ LS↑", MENU),
    MENU_DOWN("Menu: down", "Down", "D↓ LS↓", MENU),
    MENU_LEFT("Menu: left", "Left", "D← LS←", MENU),
    MENU_RIGHT("Menu: right", "Right", "D→ LS→", MENU),
    MENU_NEXT("Menu: next", "Tab", "", MENU),
    ERASE("Menu: erase", "Backspace", "X", MENU),
    FULLSCREEN("Full screen", "F11", "", FLIGHT, VIEWER, LAB, MENU),
    STATISTICS("Frame statistics", "F3", "", FLIGHT, VIEWER, LAB, MENU);

    public static final List<Action> WEAPONS = List.copyOf(EnumSet.range(WEAPON_1, WEAPON_9));

    /** Those that work on every screen are chords, which type nothing into a text field. */
    private static final Map<Action, KeyOrButton> SECOND_KEYS = Map.of(
            HELP, KeyOrButton.named("/"),
            CLIP_NOTICE, KeyOrButton.named("Ctrl+O"),
            SCREENSHOT, KeyOrButton.named("Ctrl+P"),
            FULLSCREEN, KeyOrButton.named("Alt+Enter"),
            STATISTICS, KeyOrButton.named("Ctrl+I"));

    /** A part of the game. Actions that are used in the same part must not share a control. */
    enum Context {
        /** Both a match and a lesson. */
        FLIGHT,
        MATCH,
        LESSON,
        VIEWER,
        LAB,
        MENU
    }

    private final String title;
    private final List<KeyOrButton> keys;
    private final List<KeyOrButton> pad;
    private final List<Context> contexts;

    Action(String title, String keys, String pad, Context... contexts) {
        this.title = title;
        this.keys = controls("", keys);
        this.pad = controls(KeyOrButton.PAD, pad);
        this.contexts = Stream.of(contexts)
                .flatMap(context -> context == FLIGHT ? Stream.of(MATCH, LESSON) : Stream.of(context))
                .toList();
    }

    public String title() {
        return title;
    }

    List<KeyOrButton> usual(boolean onPad) {
        return onPad ? pad : keys;
    }

    /**
     * Whether a player's stored bindings may have given its usual control to another action, since it came later. Its usual
     * controls are then alternatives, of which it takes the first that is free.
     */
    boolean takesAFreeControl() {
        return this == PREVIOUS_WEAPON
                || this == BOMB
                || (compareTo(LAST_HIGHLIGHT) >= 0 && compareTo(SCREENSHOT) <= 0);
    }

    /** The other key of an action that is on a function key, since a Mac keeps those for itself. */
    Optional<KeyOrButton> secondKey() {
        return Optional.ofNullable(SECOND_KEYS.get(this));
    }

    boolean meets(Action other) {
        return other != this && !Collections.disjoint(contexts, other.contexts);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static List<KeyOrButton> controls(String prefix, String names) {
        return Stream.of(names.split(" ", -1))
                .filter(name -> !name.isEmpty())
                .map(name -> KeyOrButton.named(prefix + name))
                .toList();
    }
}
