package darkstar.danmaku;

import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.ShotLines;
import darkstar.danmaku.pattern.Step;
import darkstar.ecs.Schedule;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pattern and one target in empty space. The emitter is at the origin, and its axes are the world's. */
public final class Rehearsal {
    private static final float FAR = 1e12f;
    private static final Vec3 FACING = new Vec3(0, 0, 1);

    /**
     * The target and the limits that a pattern is played with.
     *
     * @param range how far off the target starts
     * @param graceTicks for how long a hit makes the target safe
     * @param ticks after this long, every bullet is gone
     * @param limit the most bullets alive at once
     */
    public record Conditions(
            float range,
            float coreRadius,
            float grazeMargin,
            int graceTicks,
            int ticks,
            int limit,
            float rank,
            long seed) {}

    private final World world = new World();
    private final Spheres noObstacles = new Spheres();
    private final Table targets = world.table(Body.COMPONENT);
    private final Dummy dummy;
    private final BulletField field;
    private final Schedule systems;
    private final ShotLines lines;
    private int ticks;
    private @Nullable PatternException limitWarning;

    public Rehearsal(Pattern pattern, Conditions conditions) {
        this(pattern, conditions, 0);
    }

    /** Makes a rehearsal of a pattern that is turned by {@code roll} degrees about the line to the target. */
    public Rehearsal(Pattern pattern, Conditions conditions, float roll) {
        this(pattern, conditions, true);
        field.play(pattern, emitter(conditions), roll);
    }

    /** Makes a rehearsal whose target cannot be hit. */
    Rehearsal(Pattern pattern, Conditions conditions, Supplier<DoubleSupplier> draws) {
        this(pattern, conditions, false);
        field.play(pattern, emitter(conditions), 0, draws);
    }

    private Rehearsal(Pattern pattern, Conditions conditions, boolean solid) {
        lines = pattern.lines();
        dummy = new Dummy(Body.spawn(world, targets, 0, FACING.times(conditions.range()), 0), conditions, solid);
        field = new BulletField(world, conditions.limit(), FAR);
        systems = new Schedule(world, () -> field.tick(noObstacles, dummy), () -> Body.advance(targets));
    }

    /** Plays one tick, in which the target makes this move. */
    public void tick(Vec3 move) {
        Body.setVelocity(world, dummy.entity, move.x(), move.y(), move.z());
        dummy.graceTicks = Math.max(0, dummy.graceTicks - 1);
        systems.run();
        ticks++;
        Step.Fire dropped = field.firstDropped();
        if (limitWarning == null && dropped != null) {
            limitWarning = new PatternException(
                    lines.of(dropped),
                    "at tick " + ticks + " it passes the limit of "
                            + conditions().limit()
                            + " bullets alive, so later shots are dropped; fire fewer, or give them a shorter life");
        }
    }

    /** Once a shot has been dropped for the limit on bullets, a warning with the line that fired it. */
    public Optional<PatternException> limitWarning() {
        return Optional.ofNullable(limitWarning);
    }

    public int ticks() {
        return ticks;
    }

    /** The field, which callers should only read. */
    public BulletField field() {
        return field;
    }

    public Vec3 target() {
        return Body.position(world, dummy.entity);
    }

    /** The target's move in the last tick. */
    public Vec3 lastMove() {
        return Body.velocity(world, dummy.entity);
    }

    public Conditions conditions() {
        return dummy.conditions;
    }

    public List<Threat> threats() {
        return field.outlook(target()).threats(target(), dummy.coreRadius(), noObstacles);
    }

    public int hits() {
        return dummy.hits;
    }

    public int grazes() {
        return dummy.grazes;
    }

    public boolean isInGrace() {
        return dummy.graceTicks > 0;
    }

    private static Emitter emitter(Conditions conditions) {
        return new Emitter(Vec3.ZERO, FACING, 0, 1, conditions.rank(), conditions.seed(), conditions.ticks());
    }

    private static final class Dummy implements Victim {
        final long entity;
        final Conditions conditions;
        final boolean solid;
        int graceTicks;
        int hits;
        int grazes;

        Dummy(long entity, Conditions conditions, boolean solid) {
            this.entity = entity;
            this.conditions = conditions;
            this.solid = solid;
        }

        @Override
        public long entity() {
            return entity;
        }

        @Override
        public float coreRadius() {
            return conditions.coreRadius();
        }

        @Override
        public float grazeMargin() {
            return conditions.grazeMargin();
        }

        @Override
        public boolean isVulnerable() {
            return solid && graceTicks == 0;
        }

        @Override
        public void hit(int damage, Vec3 where) {
            hits++;
            graceTicks = conditions.graceTicks();
        }

        @Override
        public void grazed(int bullets) {
            grazes += bullets;
        }
    }
}
