package darkstar.danmaku;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The shooters now at work, in the order of spawning, and pools of those that have finished. */
final class ActiveShooters {
    final List<ShooterState> shooters = new ArrayList<>();

    private final Deque<ShooterState> spareShooters = new ArrayDeque<>();
    private final Deque<Task> spareTasks = new ArrayDeque<>();
    private int tasks;

    ShooterState addShooter(PatternInstance instance, long entity) {
        ShooterState shooter = spareShooters.isEmpty() ? new ShooterState(instance) : spareShooters.pop();
        shooter.reset(instance, entity);
        shooters.add(shooter);
        return shooter;
    }

    Task addTask(ShooterState shooter) {
        Task task = spareTasks.isEmpty() ? new Task() : spareTasks.pop();
        task.reset();
        shooter.tasks.add(task);
        tasks++;
        return task;
    }

    int taskCount() {
        return tasks;
    }

    /** Pools the tasks that are done, and the shooters that have vanished or have none left. */
    void removeFinished() {
        int kept = 0;
        for (int i = 0; i < shooters.size(); i++) {
            ShooterState shooter = shooters.get(i);
            for (int t = shooter.tasks.size() - 1; t >= 0; t--) {
                if (shooter.vanished || shooter.tasks.get(t).isDone()) {
                    spareTasks.push(shooter.tasks.remove(t));
                    tasks--;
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
}
