package darkstar.core.bot;

/**
 * How a level of bot errs, and how far it searches. These counts are its whole budget: it never reads a clock.
 *
 * @param misjudgement degrees by which a first shot is off, as a deviation
 * @param correction the share of a miss that the next shot makes good
 * @param powers how many powers it tries for a shot
 * @param lookouts how many directions it weighs flying in
 * @param foresight ticks that it looks ahead for bullets
 * @param lapses the share of the time under fire for which it freezes
 * @param whim how far its taste in the shop strays from a thing's worth, as a share
 */
record BotSkill(
        float misjudgement, float correction, int powers, int lookouts, int foresight, float lapses, float whim) {
    static final BotSkill ROOKIE = new BotSkill(4.2f, 0.4f, 3, 2, 50, 0.6f, 0.9f);
    static final BotSkill VETERAN = new BotSkill(2.4f, 0.55f, 4, 4, 80, 0.45f, 0.5f);
    static final BotSkill ACE = new BotSkill(1.5f, 0.75f, 12, 14, 150, 0.15f, 0.1f);

    /** A person who is a degree out in aim is about this share out in power. */
    static final float POWER_A_DEGREE = 0.014f;

    /** Degrees by which even a shot that is seen to be right is off. */
    float tremor() {
        return 0.35f * misjudgement;
    }
}
