package darkstar.client.input;

import java.util.EnumSet;
import java.util.List;

/** Something that a player can ask for. One key may stand for several, in different places. */
public enum Action {
    FORWARD,
    BACKWARD,
    LEFT,
    RIGHT,
    RISE,
    SINK,
    AIM_LEFT,
    AIM_RIGHT,
    AIM_UP,
    AIM_DOWN,
    POWER_DOWN,
    POWER_UP,
    FOCUS,
    WAIT,
    FIRE,
    WEAPON_1,
    WEAPON_2,
    WEAPON_3,
    WEAPON_4,
    WEAPON_5,
    WEAPON_6,
    WEAPON_7,
    WEAPON_8,
    WEAPON_9,
    SHOP,
    TACTICAL,
    HELP,
    REPLAY,
    PLAY_OR_PAUSE,
    SCRUB_BACK,
    SCRUB_ON,
    TICK_BACK,
    TICK_ON,
    TURN_BACK,
    TURN_ON,
    SLOWER,
    FASTER,
    CAMERA,
    TAKE_OVER,
    LIFT,
    NEW_PATTERN,
    CONFIRM,
    BACK,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_NEXT,
    ERASE;

    public static final List<Action> WEAPONS = List.copyOf(EnumSet.range(WEAPON_1, WEAPON_9));
}
