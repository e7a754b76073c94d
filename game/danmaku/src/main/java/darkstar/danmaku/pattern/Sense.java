package darkstar.danmaku.pattern;

/** A value that is only known as the pattern runs. Places and angles are as seen from the shooter. */
public enum Sense implements Expression {
    /** Difficulty, from 0 to 1. */
    RANK,
    /** A fresh draw from 0 to 1 at each reading. */
    RAND,
    /** The yaw that points at the target. */
    AIM,
    AIM_PITCH,
    TARGET_X,
    TARGET_Y,
    TARGET_Z,
    /** The shooter's own yaw, which it keeps even at rest. */
    HEADING,
    PITCH,
    SPEED,
    /** A second velocity, beside that of the heading and speed. Only steering changes it. */
    SLIDE_X,
    SLIDE_Z;

    @Override
    public double in(Scope scope) {
        return scope.sense(this);
    }
}
