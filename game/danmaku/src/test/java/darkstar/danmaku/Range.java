package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.ecs.Crew;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** A firing range: a bullet field with one victim, which starts 40 units down the z axis. The pattern's axes are the world's. */
public final class Range implements Victim {
    static final Vec3 TARGET = new Vec3(0, 0, 40);

    final Spheres obstacles = new Spheres();
    public final BulletField field;
    int damage;
    int grazes;
    boolean vulnerable = true;

    private final World world = new World();
    private final long body;
    private final Schedule tick;

    /** After the first tick, at whose end the first shots stand where they were fired. */
    public Range(Pattern pattern, int limit) {
        this(pattern, limit, Crew.ofEveryCore());
    }

    Range(Pattern pattern, int limit, Crew crew) {
        field = new BulletField(world, limit, 10_000, crew);
        body = Body.spawn(world, world.table(Body.COMPONENT), 0, TARGET, 1);
        field.play(pattern, new Emitter(Vec3.ZERO, new Vec3(0, 0, 1), 1, 4, 0.25f, 7, 100_000));
        tick = new Schedule(world, () -> field.tick(obstacles, this));
        tick.run();
    }

    public static Range of(String lua) throws PatternException {
        return new Range(LuaPattern.compile(lua), 200_000);
    }

    public Range run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick.run();
        }
        return this;
    }

    public List<Vec3> positions() {
        List<Vec3> positions = new ArrayList<>();
        field.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> positions.add(new Vec3(x, y, z)));
        return positions;
    }

    /** In units a second. */
    public List<Vec3> velocities() {
        List<Vec3> velocities = new ArrayList<>();
        field.forEach(
                (x, y, z, vx, vy, vz, radius, look, side, life) -> velocities.add(new Vec3(vx, vy, vz).times(60)));
        return velocities;
    }

    /** Runs while the victim flies at a velocity, in units a second. */
    Range fly(Vec3 velocity, int ticks) {
        Vec3 move = velocity.times(1f / Body.TICKS_PER_SECOND);
        for (int i = 0; i < ticks; i++) {
            Vec3 place = Body.position(world, body).plus(move);
            world.set(body, Body.X, place.x());
            world.set(body, Body.Y, place.y());
            world.set(body, Body.Z, place.z());
            tick.run();
        }
        return this;
    }

    List<Threat> threats() {
        return field.outlook(TARGET).threats(TARGET, 1, obstacles);
    }

    public static void assertNear(List<Vec3> actual, Vec3... expected) {
        assertThat(actual)
                .usingElementComparator((a, b) -> a.distance(b) < 0.02f ? 0 : 1)
                .containsExactly(expected);
    }

    @Override
    public long entity() {
        return body;
    }

    @Override
    public float coreRadius() {
        return 1;
    }

    @Override
    public float grazeMargin() {
        return 2;
    }

    @Override
    public boolean isVulnerable() {
        return vulnerable;
    }

    @Override
    public void hit(int amount, Vec3 where) {
        damage += amount;
    }

    @Override
    public void grazed(int bullets) {
        grazes += bullets;
    }
}
