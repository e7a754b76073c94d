package darkstar.danmaku;

import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.Step;
import darkstar.ecs.Crew;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The patterns now playing, with their bullets and lasers. {@link #tick} is its one system. */
public final class BulletField implements Swarm {
    private final World world;
    private final BulletTables tables;
    private final List<BulletColumns> columns;
    private final BulletSpawner spawner;
    private final ProgramLimits limits;
    private final Interpreter interpreter;
    private final Collisions collisions = new Collisions();
    private final Forces forces = new Forces();
    private final Contacts contacts = new Contacts();
    private final ExpiredRows expiredLasers = new ExpiredRows();
    private final BulletStepper straight;
    private final BulletStepper curving;
    private final Crew crew;
    private final MutableVec3 target = new MutableVec3();
    private final int limit;
    private final float bounds;
    private float[] laserScratch = new float[0];
    private long now;
    private @Nullable Outlook outlook;
    private Vec3 outlookPlace = Vec3.ZERO;

    /**
     * Makes an empty field. A world can hold one.
     *
     * @param limit shots fired while this many are alive are dropped, so the latest go first
     * @param bounds bullets end this far from the world's origin
     */
    public BulletField(World world, int limit, float bounds) {
        this(world, limit, bounds, Crew.ofEveryCore());
    }

    /** The crew shares the work when there are many bullets, and makes no difference to the result. */
    public BulletField(World world, int limit, float bounds, Crew crew) {
        this(world, limit, bounds, crew, new PerPatternLimits());
    }

    private BulletField(World world, int limit, float bounds, Crew crew, ProgramLimits limits) {
        this.limits = limits;
        this.crew = crew;
        this.world = world;
        this.limit = limit;
        this.bounds = bounds;
        tables = BulletTables.in(world);
        columns = List.of(new BulletColumns(tables.straight()), new BulletColumns(tables.curving()));
        spawner = new BulletSpawner(world, tables, forces);
        interpreter = new Interpreter(world, spawner, limits);
        straight = new BulletStepper(tables.straight(), collisions, null, bounds);
        curving = new BulletStepper(tables.curving(), collisions, forces, bounds);
    }

    /**
     * Makes an empty field that limits programs as version 1.0.0 did, for replaying what that version recorded. One pattern's
     * fault stops every pattern that is playing, and may stop later ones.
     */
    public static BulletField withFieldWideLimits(World world, int limit, float bounds) {
        return new BulletField(world, limit, bounds, Crew.ofEveryCore(), new FieldWideLimits());
    }

    /** Starts a pattern. Its first bullets appear at the end of the next tick. */
    public void play(Pattern pattern, Emitter emitter) {
        play(pattern, emitter, 0);
    }

    /** Starts a pattern that is turned by {@code roll} degrees about the emitter's facing. */
    public void play(Pattern pattern, Emitter emitter, float roll) {
        play(pattern, emitter, roll, () -> new Dice(emitter.seed(), "pattern", 0)::next);
    }

    /** Destroys every bullet and laser, and returns how many there were. Emitters go on firing. */
    public int clear() {
        int alive = count();
        for (Table table : List.of(tables.straight(), tables.curving(), tables.lasers())) {
            for (int row = table.size() - 1; row >= 0; row--) {
                world.destroy(table.entity(row));
            }
        }
        outlook = null;
        return alive;
    }

    /** Ends the patterns now playing. Their bullets fly on, and run their own programs. */
    public void stopEmitters() {
        interpreter.stopEmitters();
    }

    /** Each copy has its own stream of the same draws, so that they are true copies. */
    void play(Pattern pattern, Emitter emitter, float roll, Supplier<DoubleSupplier> draws) {
        int copies =
                pattern.staging().lift() == Lift.REVOLVE ? pattern.staging().copies() : 1;
        ProgramLimits.Usage usage = limits.addPattern();
        // A half turn is enough for the copies, since a plane lies on both sides of the line.
        for (int copy = 0; copy < copies; copy++) {
            interpreter.start(new PatternInstance(
                    pattern,
                    emitter,
                    draws.get(),
                    usage,
                    roll + 180f * copy / pattern.staging().copies(),
                    now));
        }
    }

    /**
     * Runs the programs, sweeps each move against the obstacles and the victim, and makes the move. Run it as a system
     * of a {@link darkstar.ecs.Schedule}, before the victim moves: that is what holds new shots back until the next tick.
     */
    public void tick(Spheres obstacles, Victim victim) {
        if (isLive()) {
            target.load(world, victim.entity(), VectorField.POSITION);
            spawner.allow(limit - count());
            if (tables.curving().size() == 0) {
                forces.forget();
            }
            interpreter.tick(now, target);
            forces.setTarget((float) target.x, (float) target.y, (float) target.z);
            collisions.prepare(world, obstacles, victim);
            contacts.clear();
            straight.fly(crew, contacts);
            curving.fly(crew, contacts);
            flyLasers(obstacles);
            if (victim.isVulnerable()) {
                strike(victim);
            }
            straight.destroyExpired(world);
            curving.destroyExpired(world);
        }
        now++;
        outlook = null;
    }

    @Override
    public int count() {
        return tables.count();
    }

    /** Bullets and lasers fired so far. */
    public long fired() {
        return spawner.fired();
    }

    /** Shots that were over the limit. */
    public long dropped() {
        return spawner.dropped();
    }

    Step.@Nullable Fire firstDropped() {
        return interpreter.firstDropped;
    }

    /**
     * Why a pattern's programs were stopped, with the fix, if one has run away since the last {@link #play}. Its bullets fly on,
     * and other patterns go on playing unless the field was made {@link #withFieldWideLimits}.
     */
    public Optional<String> fault() {
        return Optional.ofNullable(limits.fault());
    }

    /** Whether anything is alive or an emitter may still fire. */
    public boolean isLive() {
        return count() > 0 || isFiring();
    }

    @Override
    public boolean isFiring() {
        return interpreter.hasEmitter();
    }

    @Override
    public void forEach(BulletVisitor visitor) {
        visit(tables.straight(), visitor);
        visit(tables.curving(), visitor);
    }

    @Override
    public List<BulletColumns> columns() {
        return columns;
    }

    @Override
    public List<Laser> lasers() {
        return IntStream.range(0, tables.lasers().size())
                .mapToObj(row -> LaserBeam.read(tables.lasers(), row))
                .toList();
    }

    /** Predicts where the live bullets and lasers will go, if the target holds still at {@code place}. The prediction holds until the next tick. */
    public Outlook outlook(Vec3 place) {
        if (outlook == null || !place.equals(outlookPlace)) {
            outlook = new Outlook(tables, lasers(), place);
            outlookPlace = place;
        }
        return outlook;
    }

    private void flyLasers(Spheres obstacles) {
        Table lasers = tables.lasers();
        if (lasers.size() > laserScratch.length) {
            laserScratch = new float[lasers.floats(Body.X).length];
        }
        LaserBeam.sweep(lasers, obstacles);
        collisions.sweepLasers(lasers, contacts);
        Body.advance(lasers);
        expiredLasers.age(lasers, 0, lasers.size(), bounds, laserScratch);
        expiredLasers.destroy(world, lasers);
        LaserBeam.countDown(lasers);
    }

    private void strike(Victim victim) {
        if (contacts.time == Sweep.MISS) {
            if (contacts.grazes > 0) {
                victim.grazed(contacts.grazes);
            }
        } else if (world.has(contacts.entity, LaserBeam.COMPONENT)) {
            victim.hit(contacts.damage, Body.position(world, victim.entity()));
        } else {
            victim.hit(contacts.damage, new Vec3(contacts.x, contacts.y, contacts.z));
            world.destroy(contacts.entity);
        }
    }

    static void visit(Table table, BulletVisitor visitor) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        int[] look = table.ints(Bullet.LOOK);
        int[] side = table.ints(Bullet.SIDE);
        int[] ticksLeft = table.ints(Bullet.TICKS_LEFT);
        for (int i = 0; i < table.size(); i++) {
            visitor.visit(x[i], y[i], z[i], vx[i], vy[i], vz[i], radius[i], look[i], side[i], ticksLeft[i]);
        }
    }
}
