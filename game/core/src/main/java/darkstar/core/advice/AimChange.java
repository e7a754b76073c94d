package darkstar.core.advice;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;

/** One change to an aim, in the coarse steps in which a person thinks. */
public record AimChange(Direction direction, Size size) {

    public enum Direction {
        LEFT(-1, 0, 0),
        RIGHT(1, 0, 0),
        LOWER(0, -1, 0),
        HIGHER(0, 1, 0),
        WEAKER(0, 0, -1),
        STRONGER(0, 0, 1);

        private final int yaw;
        private final int pitch;
        private final int power;

        Direction(int yaw, int pitch, int power) {
            this.yaw = yaw;
            this.pitch = pitch;
            this.power = power;
        }

        boolean sharesAxisWith(Direction other) {
            return yaw * other.yaw + pitch * other.pitch + power * other.power != 0;
        }
    }

    public enum Size {
        TOUCH(1),
        LITTLE(2.5f),
        SOME(6),
        LOT(14);

        /** In degrees of angle, or in fortieths of the range of power. */
        public final float steps;

        Size(float steps) {
            this.steps = steps;
        }
    }

    /** The nearest legal aim after this change, made {@code factor} times as large. */
    public Aim applyTo(Aim aim, float factor, Rules.Shell rules) {
        float steps = size.steps * factor;
        return Aim.clamped(
                aim.yaw() + direction.yaw * steps,
                aim.pitch() + direction.pitch * steps,
                aim.power() + direction.power * steps * (rules.maxPower() - rules.minPower()) / 40,
                rules);
    }

    /** Such as "a little left" or "much more power". */
    public String words() {
        String way = switch (direction) {
            case LEFT -> "left";
            case RIGHT -> "right";
            case LOWER -> "lower";
            case HIGHER -> "higher";
            case WEAKER -> "less power";
            case STRONGER -> "more power";
        };
        boolean sideways = direction.yaw != 0;
        return switch (size) {
            case TOUCH -> "a touch " + way;
            case LITTLE -> "a little " + way;
            case SOME -> sideways ? "further " + way : way;
            case LOT -> (sideways ? "much further " : "much ") + way;
        };
    }
}
