package darkstar.core.content;

import darkstar.danmaku.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A trial as its file gives it. Places are in world units.
 *
 * @param about the task, in a line
 * @param guide the previewed arc's length, as a share of the distance to the nearest target
 * @param weapons a weapon's id for each round
 * @param barrages the ids of those that open on the ship, one after another
 * @param rank how dense they are
 * @param aim where the gun starts: degrees right of the star, degrees up, and power
 * @param wind its push, in units a second²
 */
public record Trial(
        String id,
        String name,
        String about,
        String hint,
        Limits limits,
        float guide,
        List<String> weapons,
        List<String> barrages,
        float rank,
        Vec3 ship,
        Vec3 aim,
        Vec3 wind,
        ArenaPlan.Sky sky,
        List<Body> bodies,
        List<Rock> targets,
        List<Rock> rocks,
        List<TrialStep> solution) {
    public static final float STAR_RADIUS = 32;
    public static final float SHIP_RADIUS = 5;

    /** How far from the star a ship may fly, and anything may be put. */
    public static final float REACH = 170;

    /** What an attempt has, and what it may use for all three stars. */
    public record Limits(int shots, int fuel, int par, int parFuel) {}

    /** {@code exit} is where a wormhole's second mouth is. Only the looks of {@code plan} count, with its radius and pull. */
    public record Body(BodyPlan plan, Vec3 at, @Nullable Vec3 exit) {}

    /** {@code orbit} is in degrees a second round the star, clockwise from above. */
    public record Rock(Vec3 at, float radius, float orbit, boolean explosive) {}

    public Trial solvedBy(List<TrialStep> steps) {
        return new Trial(
                id, name, about, hint, limits, guide, weapons, barrages, rank, ship, aim, wind, sky, bodies, targets,
                rocks, steps);
    }
}
