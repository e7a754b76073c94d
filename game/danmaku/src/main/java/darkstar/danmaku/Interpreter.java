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
    /** Steps and operations in one tick. Past any of these limits all programs stop, so that none can hang the game. */
    private static final int MOST_WORK = 4_000_000;

    private static final int MOST_TASKS = 250_000;

    /** In units of 8 bytes. */
    private static final int MOST_MEMORY = 8_000_000;

    private final World world;
    private final Cast cast = new Cast();
    private final Muzzle muzzle;

    /** The target as the running shooter sees it. */
    private final Triple sighting = new Triple();

    private final Triple scratch = new Triple();
    private double[] arguments = new double[16];
    private @Nullable Shooter shooter;
    private Task task = new Task();
    private @Nullable String fault;
    private int work;
    private int memory;

    Interpreter(World world, Muzzle muzzle) {
        this.world = world;
        this.muzzle = muzzle;
    }

    /** A fault stops what was running, but not what starts later. */
    void start(Performance performance) {
        fault = null;
        cast.addTask(cast.addShooter(performance, Shooter.NO_BODY)).call(performance.pattern.routine(0));
    }

    boolean hasEmitter() {
        for (int i = 0; i < cast.shooters.size(); i++) {
            if (!cast.shooters.get(i).isBullet()) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    String fault() {
        return fault;
    }

    void tick(long now, Triple target) {
        work = 0;
        // Those fired in this tick join the end of the list, and first run in the next.
        for (int i = 0, count = cast.shooters.size(); i < count && fault == null; i++) {
            Shooter next = cast.shooters.get(i);
            next.vanished = next.isBullet() ? !world.isAlive(next.entity) : now >= next.performance.ceaseFire;
            if (!next.vanished) {
                act(next, now, target);
            }
        }
        for (int i = 0; fault != null && i < cast.shooters.size(); i++) {
            cast.shooters.get(i).vanished = true;
        }
        cast.dismissIdle();
    }

    private void act(Shooter actor, long now, Triple target) {
        shooter = actor;
        boolean awake = false;
        for (int i = 0; i < actor.tasks.size() && fault == null; i++) {
            task = actor.tasks.get(i);
            task.glide(actor);
            if (task.ticksToWait > 0 && --task.ticksToWait > 0) {
                continue;
            }
            if (!awake) {
                takeBearings(actor, target);
                awake = true;
            }
            resume(actor, now);
        }
        if (!actor.isBullet()) {
            actor.place.add(actor.velocity(scratch), 1);
        } else if (actor.vanished) {
            world.set(actor.entity, Bullet.TICKS_LEFT, 0);
        } else if (actor.steered) {
            actor.steered = false;
            actor.performance
                    .vectorToWorld(actor.velocity(scratch).add(actor.performance.drift, 1))
                    .store(world, actor.entity, VectorField.VELOCITY);
        }
    }

    private void takeBearings(Shooter actor, Triple target) {
        Performance performance = actor.performance;
        if (actor.isBullet()) {
            performance.placeFromWorld(actor.place.load(world, actor.entity, VectorField.POSITION));
            if (!actor.steered && world.has(actor.entity, Forces.COMPONENT)) {
                performance.vectorFromWorld(scratch.load(world, actor.entity, VectorField.VELOCITY));
                actor.speed =
                        scratch.add(performance.drift, -1).add(actor.slide, -1).length();
                // At rest, what is left of the velocity is rounding, and has no direction.
                if (actor.speed > 1e-5) {
                    actor.heading = scratch.yaw();
                    actor.pitch = scratch.pitch();
                }
            }
        }
        performance.placeFromWorld(sighting.set(target)).add(actor.place, -1);
        if (performance.curtain) {
            // A curtain aims at where the target will pass through it, which at first is the emitter itself.
            sighting.set(sighting.x, 0, sighting.z + 1e-3);
        }
    }

    private void resume(Shooter actor, long now) {
        while (task.ticksToWait == 0 && fault == null) {
            Step step = task.next(this);
            if (step == null) {
                return;
            }
            run(step, actor, now);
            if (work > MOST_WORK || task.isTooDeep()) {
                fault =
                        "too much happens in one tick; make each round of a loop or a recursion wait, and shapes smaller";
            } else if (cast.taskCount() > MOST_TASKS || memory > MOST_MEMORY) {
                fault = "too many tasks and programs run at once; let some end sooner";
            }
        }
    }

    private void run(Step step, Shooter actor, long now) {
        if (step instanceof Step.Assign assign) {
            task.set(assign.slot(), assign.value().in(this));
        } else if (step instanceof Step.Fire fire) {
            fire(fire, actor, now);
        } else if (step instanceof Step.Wait wait) {
            task.ticksToWait = Math.max(0, (int) wait.ticks().in(this));
        } else if (step instanceof Step.Repeat repeat) {
            int rounds = (int) repeat.times().in(this);
            if (rounds > 0) {
                task.repeat(repeat, rounds);
            }
        } else if (step instanceof Step.Call call) {
            call(call, task, actor.performance);
        } else if (step instanceof Step.Fork fork) {
            call(fork.task(), cast.addTask(actor), actor.performance);
        } else if (step instanceof Step.Change change) {
            muzzle.load(change.traits(), this, sighting);
            muzzle.change(actor, change.traits(), now);
        } else if (step instanceof Step.Steer steer) {
            double goal = Trait.SPEED.admit(steer.goal().in(this));
            task.startGlide(steer.what(), actor.get(steer.what()), goal, (int)
                    steer.ticks().in(this));
        } else {
            actor.vanished = true;
        }
    }

    private void fire(Step.Fire fire, Shooter actor, long now) {
        muzzle.load(fire.traits(), this, sighting);
        long bullet = muzzle.fire(actor, now);
        if (bullet != Shooter.NO_BODY && fire.program() != null) {
            Shooter child = cast.addShooter(actor.performance, bullet);
            muzzle.orient(child);
            call(fire.program(), cast.addTask(child), actor.performance);
        }
    }

    private void call(Step.Call call, Task callee, Performance performance) {
        List<Step.Assign> given = call.arguments();
        if (given.size() > arguments.length) {
            arguments = new double[given.size()];
        }
        for (int i = 0; i < given.size(); i++) {
            arguments[i] = given.get(i).value().in(this);
        }
        Routine routine = performance.pattern.routine(call.routine());
        int held = callee.footprint();
        callee.call(routine);
        memory += callee.footprint() - held;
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
        Shooter actor = requireNonNull(shooter);
        return switch (sense) {
            case RANK -> actor.performance.emitter.rank();
            case RAND -> actor.performance.draws.getAsDouble();
            case AIM -> sighting.yaw();
            case AIM_PITCH -> sighting.pitch();
            case TARGET_X -> sighting.x;
            case TARGET_Y -> sighting.y;
            case TARGET_Z -> sighting.z;
            case HEADING, PITCH, SPEED, SLIDE_X, SLIDE_Z -> actor.get(sense);
        };
    }

    @Override
    public void countWork() {
        work++;
    }
}
