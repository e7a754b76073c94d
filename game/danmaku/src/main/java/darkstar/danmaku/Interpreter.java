package darkstar.danmaku;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Scope;
import darkstar.danmaku.pattern.Sense;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.ecs.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs every shooter's tasks up to their next wait. */
final class Interpreter implements Scope {
    private final World world;
    private final ActiveShooters active;
    private final ProgramLimits limits;
    private final BulletSpawner spawner;

    /** The vector from the running shooter to the target, in the pattern's space. */
    private final MutableVec3 toTarget = new MutableVec3();

    private final MutableVec3 scratch = new MutableVec3();
    private double[] arguments = new double[16];
    private @Nullable ShooterState shooter;
    private Task task = new Task();

    /** Steps and operations that have not been charged to the running pattern yet. */
    private int work;

    private boolean patternStarted;

    /** The first shot that was over the limit on bullets. */
    Step.@Nullable Fire firstDropped;

    Interpreter(World world, BulletSpawner spawner, ProgramLimits limits) {
        this.world = world;
        this.spawner = spawner;
        this.limits = limits;
        active = new ActiveShooters(limits);
    }

    void start(PatternInstance instance) {
        patternStarted = true;
        active.addTask(active.addShooter(instance, ShooterState.NO_BODY)).call(instance.pattern.routine(0));
    }

    void stopEmitters() {
        active.shooters.forEach(each -> each.emitterEnd = 0);
    }

    boolean hasEmitter() {
        for (int i = 0; i < active.shooters.size(); i++) {
            if (!active.shooters.get(i).isBullet()) {
                return true;
            }
        }
        return false;
    }

    void tick(long now, MutableVec3 target) {
        if (patternStarted && limits.sweepsBeforeNewPattern()) {
            // The programs of an earlier pattern's last bullets are still listed, and must not count against the new
            // pattern.
            patternStarted = false;
            for (int i = 0; i < active.shooters.size(); i++) {
                active.shooters.get(i).vanished = hasEnded(active.shooters.get(i), now);
            }
            active.removeFinished();
        }
        limits.beginTick();
        // Bullets fired in this tick join the end of the list, and first run in the next tick.
        for (int i = 0, count = active.shooters.size(); i < count; i++) {
            ShooterState next = active.shooters.get(i);
            next.vanished = hasEnded(next, now);
            if (!next.vanished) {
                int stops = limits.stopsThisTick();
                act(next, now, target);
                if (limits.stopsThisTick() > stops) {
                    active.removeStoppedTasks();
                }
            }
        }
        active.removeFinished();
    }

    private boolean hasEnded(ShooterState candidate, long now) {
        return candidate.instance.usage.isStopped()
                || (candidate.isBullet() ? !world.isAlive(candidate.entity) : now >= candidate.emitterEnd);
    }

    private void act(ShooterState running, long now, MutableVec3 target) {
        shooter = running;
        if (running.fullMotion) {
            running.followVelocity(bulletVelocity(running));
        }
        boolean awake = false;
        for (int i = 0; i < running.tasks.size() && !running.instance.usage.isStopped(); i++) {
            task = running.tasks.get(i);
            task.interpolate(running);
            if (task.ticksToWait > 0 && --task.ticksToWait > 0) {
                continue;
            }
            if (!awake) {
                locate(running, target);
                awake = true;
            }
            resume(running, now);
        }
        EmitterMotion motion = running.motion;
        if (motion != null) {
            locate(running, target);
            motion.advance(running, toTarget);
        } else if (!running.isBullet()) {
            running.place.add(running.velocity(scratch), 1);
        } else if (running.vanished) {
            world.set(running.entity, Bullet.TICKS_LEFT, 0);
        } else if (running.steered) {
            running.steered = false;
            running.instance
                    .vectorToWorld(running.velocity(scratch).add(running.instance.drift, 1))
                    .store(world, running.entity, VectorField.VELOCITY);
        }
    }

    private void locate(ShooterState running, MutableVec3 target) {
        PatternInstance instance = running.instance;
        if (running.isBullet()) {
            instance.placeFromWorld(running.place.load(world, running.entity, VectorField.POSITION));
            if (!running.steered && !running.fullMotion && world.has(running.entity, Forces.COMPONENT)) {
                running.speed = bulletVelocity(running).add(running.slide, -1).length();
                if (running.speed > ShooterState.AT_REST) {
                    running.heading = scratch.yaw();
                    running.pitch = scratch.pitch();
                }
            }
        }
        instance.placeFromWorld(toTarget.set(target)).add(running.place, -1);
        if (instance.curtain) {
            // A curtain aims at where the target will pass through it, which at first is the emitter itself.
            toTarget.set(toTarget.x, 0, toTarget.z + 1e-3);
        }
    }

    /** A bullet's velocity in the pattern's space, without a curtain's drift. The result is {@link #scratch}. */
    private MutableVec3 bulletVelocity(ShooterState bullet) {
        return bullet.instance
                .vectorFromWorld(scratch.load(world, bullet.entity, VectorField.VELOCITY))
                .add(bullet.instance.drift, -1);
    }

    private void resume(ShooterState running, long now) {
        ProgramLimits.Usage usage = running.instance.usage;
        while (task.ticksToWait == 0 && !usage.isStopped()) {
            Step step = task.next(this);
            if (step != null) {
                run(step, running, now);
            }
            limits.addWork(usage, work);
            work = 0;
            if (step == null) {
                return;
            }
            limits.enforce(usage, task.isTooDeep());
        }
    }

    private void run(Step step, ShooterState running, long now) {
        if (step instanceof Step.Assign assign) {
            task.set(assign.slot(), assign.value().in(this));
        } else if (step instanceof Step.Fire fire) {
            fire(fire, running, now);
        } else if (step instanceof Step.Wait wait) {
            task.ticksToWait = Math.max(0, (int) wait.ticks().in(this));
        } else if (step instanceof Step.Repeat repeat) {
            int rounds = (int) repeat.times().in(this);
            if (rounds > 0) {
                task.repeat(repeat, rounds);
            }
        } else if (step instanceof Step.Call call) {
            call(call, task, running.instance);
        } else if (step instanceof Step.Fork fork) {
            call(fork.task(), active.addTask(running), running.instance);
        } else if (step instanceof Step.Change change) {
            spawner.load(change.traits(), this, toTarget);
            spawner.change(running, change.traits(), now);
        } else if (step instanceof Step.Steer steer) {
            double goal = Trait.SPEED.admit(steer.goal().in(this));
            task.startInterpolation(steer.what(), running.get(steer.what()), goal, (int)
                    steer.ticks().in(this));
        } else {
            running.vanished = true;
        }
    }

    private void fire(Step.Fire fire, ShooterState running, long now) {
        spawner.load(fire.traits(), this, toTarget);
        long bullet = spawner.fire(running, now);
        if (firstDropped == null && spawner.dropped() > 0) {
            firstDropped = fire;
        }
        if (bullet != ShooterState.NO_BODY && fire.program() != null) {
            ShooterState child = active.addShooter(running.instance, bullet);
            spawner.orient(child);
            call(fire.program(), active.addTask(child), running.instance);
        }
    }

    private void call(Step.Call call, Task callee, PatternInstance instance) {
        List<Step.Assign> given = call.arguments();
        if (given.size() > arguments.length) {
            arguments = new double[given.size()];
        }
        for (int i = 0; i < given.size(); i++) {
            arguments[i] = given.get(i).value().in(this);
        }
        Routine routine = instance.pattern.routine(call.routine());
        int before = limits.sizeOf(callee);
        callee.call(routine);
        int growth = limits.sizeOf(callee) - before;
        callee.chargedMemory += growth;
        limits.addHeld(instance.usage, 0, growth);
        work += routine.slots() + given.size();
        for (int i = 0; i < given.size(); i++) {
            callee.set(given.get(i).slot(), arguments[i]);
        }
    }

    @Override
    public double variable(int slot) {
        return task.get(slot);
    }

    @Override
    public double sense(Sense sense) {
        ShooterState running = requireNonNull(shooter);
        return switch (sense) {
            case RANK -> running.instance.emitter.rank();
            case RAND -> running.instance.draws.getAsDouble();
            case AIM -> toTarget.yaw();
            case AIM_PITCH -> toTarget.pitch();
            case TARGET_X -> toTarget.x;
            case TARGET_Y -> toTarget.y;
            case TARGET_Z -> toTarget.z;
            case HEADING, PITCH, SPEED, SLIDE_X, SLIDE_Z -> running.get(sense);
        };
    }

    @Override
    public void countWork() {
        work++;
    }
}
