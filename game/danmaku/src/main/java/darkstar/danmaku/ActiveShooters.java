package darkstar.danmaku;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The shooters that are running programs, in the order of spawning. Finished shooters and tasks are pooled. */
final class ActiveShooters {
    final List<ShooterState> shooters = new ArrayList<>();

    private final Deque<ShooterState> spareShooters = new ArrayDeque<>();
    private final TaskPool taskPool;
    private final ProgramLimits limits;

    ActiveShooters(ProgramLimits limits) {
        this.limits = limits;
        taskPool = new TaskPool(limits.poolCapacity());
    }

    ShooterState addShooter(PatternInstance instance, long entity) {
        ShooterState shooter = spareShooters.isEmpty() ? new ShooterState(instance) : spareShooters.pop();
        shooter.reset(instance, entity);
        shooters.add(shooter);
        return shooter;
    }

    Task addTask(ShooterState shooter) {
        Task task = taskPool.take();
        shooter.tasks.add(task);
        limits.addHeld(shooter.instance.usage, 1, 0);
        return task;
    }

    /** Pools every task of the patterns that were stopped. Their shooters keep their places in the list. */
    void removeStoppedTasks() {
        for (int i = 0; i < shooters.size(); i++) {
            ShooterState shooter = shooters.get(i);
            while (shooter.instance.usage.isStopped() && !shooter.tasks.isEmpty()) {
                removeTask(shooter, shooter.tasks.size() - 1);
            }
        }
    }

    /** Pools the tasks that are done, and the shooters that have vanished or have no tasks left. */
    void removeFinished() {
        int kept = 0;
        for (int i = 0; i < shooters.size(); i++) {
            ShooterState shooter = shooters.get(i);
            for (int t = shooter.tasks.size() - 1; t >= 0; t--) {
                if (shooter.vanished || shooter.tasks.get(t).isDone()) {
                    removeTask(shooter, t);
                }
            }
            if (shooter.tasks.isEmpty()) {
                spareShooters.push(shooter);
            } else {
                shooters.set(kept++, shooter);
            }
        }
        while (shooters.size() > kept) {
            shooters.remove(shooters.size() - 1);
        }
    }

    private void removeTask(ShooterState shooter, int index) {
        Task task = shooter.tasks.remove(index);
        limits.addHeld(shooter.instance.usage, -1, -task.chargedMemory);
        taskPool.giveBack(task);
    }
}
