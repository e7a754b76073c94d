package darkstar.benchmarks;

import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Emitter;
import darkstar.danmaku.Victim;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Sense;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.List;

/**
 * Our bullets under every term of the movement model: a push, drag and a spring. They are also swept against a target in their
 * midst, which no peer has to do. Peers copy their start from here.
 */
final class FreeBullets implements Bullets, Victim {
    static final float BOUNDS = 400;

    private static final float PUSH = -0.0005f;
    private static final float RETENTION = 0.99999f;
    private static final float ATTRACTION = 0.0001f;

    /** A pattern may do only so much in one tick. */
    private static final int A_VOLLEY = 10_000;

    final BulletField field;
    private final Schedule systems;
    private final long target;

    /** Each bullet lives for up to {@code lifespan} ticks. */
    FreeBullets(int count, double lifespan) throws PatternException {
        World world = new World();
        Spheres noObstacles = new Spheres();
        field = new BulletField(world, count, BOUNDS);
        target = Body.spawn(world, world.table(Body.COMPONENT), 0, new Vec3(0, 0, 40), 1);
        systems = new Schedule(world, () -> field.tick(noObstacles, this));
        Traits model = Traits.NONE
                .with(Trait.PUSH_Y, PUSH)
                .with(Trait.RETENTION, RETENTION)
                .with(Trait.ATTRACTION, ATTRACTION)
                .with(
                        Trait.LIFE,
                        Sense.RAND.times(Expression.of(lifespan)).plus(Expression.of(2.0 + count / (double) A_VOLLEY)));
        field.play(
                scattering(count, 120, 0.5, model),
                new Emitter(Vec3.ZERO, new Vec3(0, 0, 1), 0, 1, 0, 1, Integer.MAX_VALUE));
        while (field.fired() < count) {
            tick();
        }
    }

    /** Fires bullets every way from all over a cube that reaches this far from the emitter, over a few ticks. */
    static Pattern scattering(int count, double reach, double speed, Traits more) throws PatternException {
        Traits traits = more.with(Trait.X, either(reach))
                .with(Trait.Y, either(reach))
                .with(Trait.Z, either(reach))
                .with(Trait.YAW, either(180))
                .with(Trait.PITCH, either(90))
                .with(Trait.SPEED, speed);
        int volleys = Math.max(1, count / A_VOLLEY);
        Step volley = new Step.Repeat(Expression.of(count / (double) volleys), 1, List.of(new Step.Fire(traits, null)));
        Step all = new Step.Repeat(Expression.of(volleys), 0, List.of(volley, new Step.Wait(Expression.of(1))));
        return new Pattern(List.of(new Routine(2, List.of(all))), volleys + 1, Staging.AS_WRITTEN);
    }

    private static Expression either(double most) {
        return Sense.RAND.times(Expression.of(2 * most)).minus(Expression.of(most));
    }

    static void setMotion(PeerComponents.Motion motion, int ticksLeft) {
        motion.pushY = PUSH;
        motion.retention = RETENTION;
        motion.attraction = ATTRACTION;
        motion.ticksLeft = ticksLeft;
    }

    @Override
    public void tick() {
        systems.run();
    }

    @Override
    public List<Long> outcome() {
        return Bullets.outcomeOf(field);
    }

    @Override
    public long entity() {
        return target;
    }

    @Override
    public float coreRadius() {
        return 1;
    }

    @Override
    public float grazeMargin() {
        return 2.5f;
    }

    /** A hit would end a bullet that the peers keep. */
    @Override
    public boolean isVulnerable() {
        return false;
    }

    @Override
    public void hit(int damage, Vec3 where) {}

    @Override
    public void grazed(int bullets) {}
}
