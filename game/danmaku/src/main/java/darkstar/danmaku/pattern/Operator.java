package darkstar.danmaku.pattern;

import darkstar.danmaku.math.Powers;
import darkstar.danmaku.math.Trig;

/** Arithmetic that gives the same bits everywhere. Operators that need one operand ignore the right one. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    /** The remainder has the sign of the right operand, as in Lua. */
    MODULO,
    POWER,
    MIN,
    MAX,
    /** 1 if the left is the greater, and otherwise 0. */
    ABOVE,
    /** The left, or the right if the left is not a number. */
    OR,
    /** The yaw of the point whose x is the left operand and whose z is the right. */
    ANGLE,
    SIN,
    COS,
    SQRT,
    ABS,
    FLOOR,
    /** Drops the fraction, towards zero. */
    WHOLE,
    /** The same angle as the shortest turn. A half turn is positive. */
    SHORTEST;

    private static final double HALF_TURN_SLACK = 0.001;

    public double apply(double left, double right) {
        return switch (this) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case MODULO -> left - right * Math.floor(left / right);
            case POWER -> Powers.pow(left, right);
            case MIN -> Math.min(left, right);
            case MAX -> Math.max(left, right);
            case ABOVE -> left > right ? 1 : 0;
            case OR -> Double.isNaN(left) ? right : left;
            case ANGLE -> Trig.atan2((float) left, (float) right);
            case SIN -> Trig.sin(left);
            case COS -> Trig.cos(left);
            case SQRT -> Math.sqrt(left);
            case ABS -> Math.abs(left);
            case FLOOR -> Math.floor(left);
            case WHOLE -> left < 0 ? Math.ceil(left) : Math.floor(left);
            case SHORTEST -> shortest(left - 360 * Math.rint(left / 360));
        };
    }

    private static double shortest(double turn) {
        return turn < HALF_TURN_SLACK - 180 ? turn + 360 : turn;
    }
}
