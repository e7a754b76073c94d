package darkstar.core.state;

/**
 * A pilot's statistics for the match so far.
 *
 * @param shots shells fired, carriers aside
 * @param hits shells that hit the rival
 * @param damage hull that those hits took
 * @param bulletDamage hull that this pilot lost to bullets
 * @param salvage scrap collected
 */
public record PilotStatistics(int shots, int hits, int damage, int bulletDamage, int grazes, int salvage) {
    public static final PilotStatistics NONE = new PilotStatistics(0, 0, 0, 0, 0, 0);
}
