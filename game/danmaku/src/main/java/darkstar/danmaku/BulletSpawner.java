package darkstar.danmaku;

import darkstar.danmaku.math.Powers;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.pattern.Look;
import darkstar.danmaku.pattern.Scope;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import darkstar.ecs.World;
import java.util.stream.Stream;

/** Turns a step's traits into a bullet's columns: {@link #load} one, then {@link #fire} or {@link #change}. */
final class BulletSpawner {
    private static final double[] USUAL =
            Stream.of(Trait.values()).mapToDouble(Trait::usual).toArray();

    private final World world;
    private final BulletTables tables;
    private final Forces forces;
    private final double[] values = new double[USUAL.length];
    private final MutableVec3 direction = new MutableVec3();
    private final MutableVec3 vector = new MutableVec3();
    private final MutableVec3 other = new MutableVec3();
    private boolean curving;
    private double aimYaw;
    private double aimPitch;
    private int nextSerial;
    private int room;
    private long dropped;

    BulletSpawner(World world, BulletTables tables, Forces forces) {
        this.forces = forces;
        this.world = world;
        this.tables = tables;
    }

    /** Shots past this many are dropped, until the next call. */
    void allow(int shots) {
        room = shots;
    }

    long fired() {
        return nextSerial;
    }

    long dropped() {
        return dropped;
    }

    void load(Traits traits, Scope scope, MutableVec3 toTarget) {
        System.arraycopy(USUAL, 0, values, 0, values.length);
        curving = false;
        for (int i = 0; i < traits.entries().size(); i++) {
            Traits.Entry entry = traits.entries().get(i);
            set(entry.trait(), entry.trait().admit(entry.value().in(scope)));
            curving |= entry.trait().curves();
            scope.countWork();
        }
        boolean aimed = get(Trait.AIMED) != 0;
        aimYaw = aimed ? toTarget.yaw() : 0;
        aimPitch = aimed ? toTarget.pitch() : 0;
    }

    /** Returns the bullet, or {@link ShooterState#NO_BODY} for a laser or a dropped shot, which run no program. */
    long fire(ShooterState from, long now) {
        if (room <= 0) {
            dropped++;
            return ShooterState.NO_BODY;
        }
        room--;
        PatternInstance instance = from.instance;
        boolean laser = get(Trait.LENGTH) > 0;
        long shot = world.spawn(laser ? tables.lasers() : curving ? tables.curving() : tables.straight());
        world.set(shot, Body.SERIAL, nextSerial++);
        world.set(shot, Bullet.SIDE, instance.emitter.side());
        setLook(shot, instance);
        setDamage(shot, instance);
        setLife(shot, instance, now + 1, laser ? get(Trait.WARNING) : 0);
        instance.placeToWorld(turned(offset(vector)).add(from.place, 1)).store(world, shot, VectorField.POSITION);
        turned(direction.point(get(Trait.YAW), get(Trait.PITCH)));
        if (laser) {
            launchLaser(shot, instance);
            return ShooterState.NO_BODY;
        }
        launch(shot, from, curving);
        return shot;
    }

    /** Gives a shooter the heading and speed of the last shot. */
    void orient(ShooterState shooter) {
        // The angles are kept as written where possible, since a speed of 0 or less leaves no heading to read back.
        boolean asWritten = aimYaw == 0 && aimPitch == 0 && get(Trait.ROLL) == 0;
        shooter.heading = asWritten ? get(Trait.YAW) : direction.yaw();
        shooter.pitch = asWritten ? get(Trait.PITCH) : direction.pitch();
        shooter.speed = get(Trait.SPEED);
        shooter.fullMotion |= shooter.isBullet() && get(Trait.FULL_MOTION) != 0;
    }

    void change(ShooterState shooter, Traits given, long now) {
        if (get(Trait.AIMED) == 0) {
            keep(given, Trait.YAW, shooter.heading);
            keep(given, Trait.PITCH, shooter.pitch);
        }
        keep(given, Trait.SPEED, shooter.speed);
        turned(direction.point(get(Trait.YAW), get(Trait.PITCH)));
        orient(shooter);
        shooter.slide.set(0, 0, 0);
        shooter.steered = false;
        if (shooter.isBullet()) {
            long bullet = shooter.entity;
            int look = world.get(bullet, Bullet.LOOK);
            keep(given, Trait.RADIUS, world.get(bullet, Body.RADIUS) / shooter.instance.scale);
            keep(given, Trait.SHAPE, Look.shapeNumber(look));
            keep(given, Trait.COLOUR, Look.colourNumber(look));
            keep(given, Trait.LIFE, world.get(bullet, Bullet.TICKS_LEFT));
            setLook(bullet, shooter.instance);
            if (given.has(Trait.DAMAGE)) {
                setDamage(bullet, shooter.instance);
            } else {
                world.set(bullet, Bullet.LOOK, Look.withHeavy(world.get(bullet, Bullet.LOOK), Look.isHeavy(look)));
            }
            setLife(bullet, shooter.instance, now, 0);
            launch(bullet, shooter, world.has(bullet, Forces.COMPONENT));
        } else if (get(Trait.FULL_MOTION) == 0) {
            shooter.motion = null;
        } else {
            launchEmitter(shooter);
            if (given.has(Trait.LIFE)) {
                shooter.emitterEnd = Math.min(shooter.instance.emitterEnd, now + (int) get(Trait.LIFE));
            }
        }
    }

    private void launchEmitter(ShooterState emitter) {
        EmitterMotion motion = emitter.motion == null ? new EmitterMotion() : emitter.motion;
        emitter.motion = motion;
        addLaunchVelocity(motion.velocity.set(0, 0, 0));
        acceleration(motion.acceleration);
        attractionPoint(motion.attractionPoint, emitter);
        angularVelocity(motion.angularVelocity);
        motion.retention = get(Trait.RETENTION);
        motion.attraction = get(Trait.ATTRACTION);
        motion.exponent = get(Trait.EXPONENT);
        motion.homing = get(Trait.HOMING);
    }

    private void setLook(long shot, PatternInstance instance) {
        world.set(shot, Body.RADIUS, (float) (get(Trait.RADIUS) * instance.scale));
        world.set(shot, Bullet.LOOK, Look.of((int) get(Trait.SHAPE), (int) get(Trait.COLOUR)));
    }

    /** Rounds to the nearest whole point, but never makes a harmful shot harmless. */
    private void setDamage(long shot, PatternInstance instance) {
        int usual = instance.emitter.damage();
        double multiple = get(Trait.DAMAGE);
        world.set(shot, Bullet.DAMAGE, Math.max(Math.min(1, usual), (int) Math.round(usual * multiple)));
        if (multiple > 1) {
            world.set(shot, Bullet.LOOK, Look.withHeavy(world.get(shot, Bullet.LOOK), true));
        }
    }

    private void setLife(long shot, PatternInstance instance, long firstMove, double delay) {
        world.set(
                shot, Bullet.TICKS_LEFT, (int) Math.min(get(Trait.LIFE) + delay, (double) (instance.end - firstMove)));
    }

    private void launch(long bullet, ShooterState from, boolean hasForces) {
        PatternInstance instance = from.instance;
        addLaunchVelocity(vector.set(instance.drift));
        instance.vectorToWorld(vector).store(world, bullet, VectorField.VELOCITY);
        if (!hasForces) {
            return;
        }
        double retention = get(Trait.RETENTION);
        acceleration(vector).add(instance.drift, 1 - retention);
        instance.vectorToWorld(vector).store(world, bullet, Forces.ACCELERATION);
        world.set(bullet, Forces.RETENTION, (float) retention);

        attractionPoint(vector, from);
        instance.placeToWorld(vector).store(world, bullet, Forces.POINT);
        instance.vectorToWorld(vector.set(instance.drift)).store(world, bullet, Forces.POINT_DRIFT);
        double exponent = get(Trait.EXPONENT);
        world.set(bullet, Forces.EXPONENT, (float) exponent);
        world.set(
                bullet, Forces.ATTRACTION, (float) (get(Trait.ATTRACTION) * Powers.pow(instance.scale, 1 - exponent)));
        world.set(bullet, Forces.HOMING_SIN, Trig.sin(get(Trait.HOMING)));
        world.set(bullet, Forces.HOMING_COS, Trig.cos(get(Trait.HOMING)));
        setAngularVelocity(bullet, instance);
        forces.note(world, bullet);
    }

    private void launchLaser(long laser, PatternInstance instance) {
        instance.vectorToWorld(vector.set(instance.drift)).store(world, laser, VectorField.VELOCITY);
        instance.directionToWorld(vector.set(direction)).store(world, laser, LaserBeam.DIRECTION);
        float length = (float) (get(Trait.LENGTH) * instance.scale);
        world.set(laser, LaserBeam.LENGTH, length);
        world.set(laser, LaserBeam.REACH, length);
        world.set(laser, LaserBeam.WARNING, (int) get(Trait.WARNING));
        setAngularVelocity(laser, instance);
    }

    private void setAngularVelocity(long shot, PatternInstance instance) {
        double degrees = angularVelocity(vector).length();
        instance.directionToWorld(vector.scale(degrees == 0 ? 0 : 1 / degrees))
                .store(world, shot, AngularVelocity.AXIS);
        world.set(shot, AngularVelocity.SIN, Trig.sin(degrees));
        world.set(shot, AngularVelocity.COS, Trig.cos(degrees));
    }

    private void addLaunchVelocity(MutableVec3 velocity) {
        velocity.add(direction, get(Trait.SPEED));
        if (get(Trait.SPIN) != 0) {
            // The chord of one tick's spin, so that the shot keeps its distance from the axis.
            velocity.add(turned(offset(other).rollBy(get(Trait.SPIN))), 1).add(turned(offset(other)), -1);
        }
    }

    private MutableVec3 acceleration(MutableVec3 result) {
        return turned(result.set(get(Trait.PUSH_X), get(Trait.PUSH_Y), get(Trait.PUSH_Z)))
                .add(direction, get(Trait.GAIN));
    }

    private void attractionPoint(MutableVec3 result, ShooterState from) {
        result.set(get(Trait.POINT_X), get(Trait.POINT_Y), get(Trait.POINT_Z)).add(from.place, 1);
    }

    private MutableVec3 angularVelocity(MutableVec3 result) {
        return turned(result.set(0, get(Trait.TURN), get(Trait.SPIN)));
    }

    private MutableVec3 offset(MutableVec3 result) {
        return result.set(get(Trait.X), get(Trait.Y), get(Trait.Z));
    }

    /** Rotates a vector from the shot's own axes to the pattern's. */
    private MutableVec3 turned(MutableVec3 local) {
        return local.rollBy(get(Trait.ROLL)).pitchBy(aimPitch).yawBy(aimYaw);
    }

    private void keep(Traits given, Trait trait, double current) {
        if (!given.has(trait)) {
            set(trait, current);
        }
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box.
    private double get(Trait trait) {
        return values[trait.ordinal()];
    }

    @SuppressWarnings("EnumOrdinal")
    private void set(Trait trait, double value) {
        values[trait.ordinal()] = value;
    }
}
