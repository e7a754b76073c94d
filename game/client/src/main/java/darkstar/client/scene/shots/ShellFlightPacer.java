package darkstar.client.scene.shots;

import darkstar.core.ballistics.Forecast;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Paces a shell's flight: it speeds up once the shell has clearly missed, and slows just before a kill. */
public final class ShellFlightPacer {
    private static final float FAST_SPEED = 5;
    private static final float SLOW_SPEED = 0.2f;
    private static final int SLOW_TICKS = 14;

    /** Ticks of flight shown at normal speed after the nearest approach. */
    private static final int FOLLOW_THROUGH = 25;

    private int fastFromTick = Integer.MAX_VALUE;
    private int fatalFromTick = Integer.MAX_VALUE;

    public void hear(Event event, Match match) {
        if (event instanceof Event.Fired fired) {
            Forecast whole = match.field().forecast(fired.aim(), fired.carrier());
            ShotRecord forecast = whole.shot();
            fastFromTick = Integer.MAX_VALUE;
            Side rival = fired.side().rival();
            boolean fatal = forecast.ending() == ShotRecord.Ending.HIT
                    && match.pilot(rival).hull()
                            <= match.loadout(rival)
                                    .afterArmour(match.loadout(fired.side()).shellDamage());
            fatalFromTick = fatal ? match.turnTicks() + forecast.ticks() - SLOW_TICKS : Integer.MAX_VALUE;
            if (forecast.ending() == ShotRecord.Ending.SPENT) {
                fastFromTick = match.turnTicks() + Math.max(90, tickOfNearestApproach(whole) + FOLLOW_THROUGH);
            }
        }
    }

    /** How many times faster than life the world should run. */
    public float speed(Match match) {
        if (!match.field().isShellInFlight()) {
            return 1;
        }
        return match.turnTicks() > fatalFromTick ? SLOW_SPEED : match.turnTicks() > fastFromTick ? FAST_SPEED : 1;
    }

    private static int tickOfNearestApproach(Forecast forecast) {
        Vec3 nearest = forecast.shot().miss().at();
        return IntStream.range(0, forecast.path().points().size())
                .boxed()
                .min(Comparator.comparingDouble(
                        tick -> forecast.path().points().get(tick).distance(nearest)))
                .orElseThrow();
    }
}
