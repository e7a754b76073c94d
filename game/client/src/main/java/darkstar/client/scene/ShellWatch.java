package darkstar.client.scene;

import darkstar.core.match.Arc;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.Trail;
import darkstar.danmaku.math.Vec3;

/** Notices when a shell has no more to show, so that the rest of its flight can be hurried. */
public final class ShellWatch {
    private static final float HURRY = 5;

    /** Ticks of flight shown at full length after the nearest approach. */
    private static final int FOLLOW_THROUGH = 25;

    private int dullFromTick = Integer.MAX_VALUE;

    public void hear(Event event, Match match) {
        if (event instanceof Event.Fired fired) {
            Trail forecast = match.field().forecast(fired.aim(), fired.carrier());
            dullFromTick = Integer.MAX_VALUE;
            if (forecast.ending() == Trail.Ending.SPENT) {
                dullFromTick =
                        match.turnTicks() + Math.max(90, tickOfNearestApproach(forecast, match) + FOLLOW_THROUGH);
            }
        }
    }

    /** How many times faster than life the world should run. */
    public float speed(Match match) {
        return match.field().isShellInFlight() && match.turnTicks() > dullFromTick ? HURRY : 1;
    }

    private static int tickOfNearestApproach(Trail trail, Match match) {
        Arc arc = new Arc(match.setup().rules().shell(), trail.origin(), trail.aim());
        int tick = 0;
        while (tick < trail.ticks()
                && trail.miss().at().distance(new Vec3(arc.x(), arc.y(), arc.z()))
                        > Vec3.length(arc.dx(), arc.dy(), arc.dz())) {
            arc.step();
            tick++;
        }
        return tick;
    }
}
