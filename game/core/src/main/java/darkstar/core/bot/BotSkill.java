package darkstar.core.bot;

/**
 * How a level of bot errs, and how far it searches. These counts are its whole budget: it never reads a clock.
 *
 * @param misjudgement the standard deviation of a first shot's error, in degrees
 * @param correction the share of a miss that the next shot corrects
 * @param powers how many powers it tries for a shot
 * @param flightDirections how many directions it considers flying in
 * @param foresight ticks that it looks ahead for bullets
 * @param lapses the share of the time under fire for which it freezes
 * @param shopBias how far its valuation of a shop item strays from the item's worth, as a share
 */
record BotSkill(
        float misjudgement,
        float correction,
        int powers,
        int flightDirections,
        int foresight,
        float lapses,
        float shopBias) {
    static final BotSkill ROOKIE = new BotSkill(4.2f, 0.4f, 3, 2, 50, 0.6f, 0.9f);
    static final BotSkill VETERAN = new BotSkill(2.4f, 0.55f, 4, 4, 80, 0.45f, 0.5f);
    static final BotSkill ACE = new BotSkill(1.5f, 0.75f, 12, 14, 150, 0.15f, 0.1f);

    /** The share of error in power that goes with each degree of error in aim. */
    static final float POWER_A_DEGREE = 0.014f;

    /** The error in degrees that remains even in a correctly judged shot. */
    float minimumError() {
        return 0.35f * misjudgement;
    }
}
