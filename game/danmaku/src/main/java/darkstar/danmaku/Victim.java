package darkstar.danmaku;

import darkstar.danmaku.math.Vec3;

/** The body that bullets can hurt, with callbacks for their hits and grazes. */
public interface Victim {
    /** An entity with a {@link Body}, whose velocity is its move in the coming tick. */
    long entity();

    /** The radius that bullets must touch. */
    float coreRadius();

    /** How wide a gap still counts as a graze. */
    float grazeMargin();

    /** While false, bullets pass through without hitting or grazing. */
    boolean isVulnerable();

    /** Called at most once a tick, for the bullet that arrives first. */
    void hit(int damage, Vec3 where);

    /** Called with the number of bullets that passed close in a tick with no hit. */
    void grazed(int bullets);
}
