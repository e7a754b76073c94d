package darkstar.ecs;

/** Systems in one explicit order. Each sees the structural changes of those before it, and none of its own. */
public final class Schedule {
    private final World world;
    private final Runnable[] systems;

    public Schedule(World world, Runnable... systems) {
        this.world = world;
        this.systems = systems.clone();
    }

    public void run() {
        for (Runnable system : systems) {
            world.runDeferred(system);
        }
    }
}
