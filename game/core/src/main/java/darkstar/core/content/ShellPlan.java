package darkstar.core.content;

import java.util.List;

/**
 * One kind of shell in a weapon: how many leave together, how they fly, what sets them off, and what they then do.
 *
 * @param spread degrees between the middle shell and the others
 */
public record ShellPlan(
        int count, float spread, Motion motion, Trigger trigger, List<WeaponEffect> effects, ShellLook look) {
    static final int MOST_AT_ONCE = 12;
    static final int MOST_EFFECTS = 4;
    static final int MOST_DEFLECTIONS = 6;
    static final Range SPREADS = new Range(0, 90);
    public static final Range SPEEDS = new Range(0.1f, 12);
    static final Range SIZES = new Range(0.2f, 10);
    static final Range BURSTS = new Range(0, 4);
    static final Range SECONDS = new Range(0, 30);

    /**
     * How a shell flies.
     *
     * @param speed times that of the gun or shell that launches it
     * @param size times that of the plain shell
     * @param homing whether it starts straight at the rival, at a multiple of the gun's top speed
     * @param bounces how often it may bounce off a rock or a body that would stop it
     * @param pierces how often it may pass through one
     */
    public record Motion(float speed, float size, boolean gravity, boolean homing, int bounces, int pierces) {
        public static final Motion PLAIN = new Motion(1, 1, true, false, 0, 0);

        /** Whether it takes the plain shell's path for the same aim. */
        public boolean fliesPlainly() {
            return startsPlainly() && bounces == 0 && pierces == 0;
        }

        /** Whether it does so until it meets something solid. */
        public boolean startsPlainly() {
            return speed == 1 && gravity && !homing;
        }
    }

    /**
     * What sets a shell off, beside touching something.
     *
     * @param burst times the rule {@code shell.burst}
     * @param seconds its longest flight, which the rule {@code shell.seconds} also limits
     */
    public record Trigger(boolean press, float burst, float seconds) {}

    public boolean has(WeaponEffect.Kind kind) {
        return effects.stream().anyMatch(effect -> effect.kind() == kind);
    }

    /** {@code index} is its place among a weapon's {@code kinds} of shell. */
    boolean isWithinLimits(int index, int kinds) {
        return count >= 1
                && count <= MOST_AT_ONCE
                && SPREADS.contains(Range.of(spread))
                && SPEEDS.contains(Range.of(motion.speed()))
                && SIZES.contains(Range.of(motion.size()))
                && new Range(0, MOST_DEFLECTIONS)
                        .contains(new Range(
                                Math.min(motion.bounces(), motion.pierces()),
                                Math.max(motion.bounces(), motion.pierces())))
                && BURSTS.contains(Range.of(trigger.burst()))
                && SECONDS.contains(Range.of(trigger.seconds()))
                && look.blastSound().length() <= ShellLook.LONGEST_CUE
                && effects.size() <= MOST_EFFECTS
                && effects.stream().allMatch(effect -> effect.isWithinLimits(index, kinds));
    }
}
