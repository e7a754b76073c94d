package darkstar.client.scene.shots;

import darkstar.core.match.Arc;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;

/** Paces a shell's flight: one that has no more to show is hurried, and the last of one that will kill is slowed. */
public final class ShellFlightPacer {
    private static final float HURRY = 5;
    private static final float LINGER = 0.2f;
    private static final int LINGER_TICKS = 14;

    /** Ticks of flight shown at full length after the nearest approach. */
    private static final int FOLLOW_THROUGH = 25;

    private int dullFromTick = Integer.MAX_VALUE;
    private int fatalFromTick = Integer.MAX_VALUE;

    public void hear(Event event, Match match) {
        if (event instanceof Event.Fired fired) {
            ShotRecord forecast = match.field().forecast(fired.aim(), fired.carrier());
            dullFromTick = Integer.MAX_VALUE;
            Side rival = fired.side().rival();
            boolean fatal = forecast.ending() == ShotRecord.Ending.HIT
                    && match.pilot(rival).hull()
                            <= match.loadout(rival)
                                    .afterArmour(match.loadout(fired.side()).shellDamage());
            fatalFromTick = fatal ? match.turnTicks() + forecast.ticks() - LINGER_TICKS : Integer.MAX_VALUE;
            if (forecast.ending() == ShotRecord.Ending.SPENT) {
                dullFromTick =
                        match.turnTicks() + Math.max(90, tickOfNearestApproach(forecast, match) + FOLLOW_THROUGH);
            }
        }
    }

    /** How many times faster than life the world should run. */
    public float speed(Match match) {
        if (!match.field().isShellInFlight()) {
            return 1;
        }
        return match.turnTicks() > fatalFromTick ? LINGER : match.turnTicks() > dullFromTick ? HURRY : 1;
    }

    private static int tickOfNearestApproach(ShotRecord trail, Match match) {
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
