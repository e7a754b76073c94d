package darkstar.client.scene.shots;

import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.core.ballistics.Forecast;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Paces a shell's flight: it speeds up once the shell has clearly missed, and slows just before a kill. */
public final class ShellFlightPacer {
    private static final float FAST_SPEED = 5;
    private static final float SLOW_SPEED = 0.2f;
    private static final int SLOW_TICKS = 14;

    /** Ticks of flight shown at normal speed after the nearest approach. */
    private static final int FOLLOW_THROUGH = 25;

    /** Ticks of flight shown at normal speed after a shell has launched others. */
    private static final int FRAGMENT_TICKS = 180;

    private int fastFromTick = Integer.MAX_VALUE;
    private int fatalFromTick = Integer.MAX_VALUE;

    public void hear(Event event, Match match) {
        if (event instanceof Event.Fired fired) {
            plan(fired, match);
        } else if (event instanceof Event.WeaponEnded ended
                && ShellEffectSummary.launches(
                        ended.weapon().shells().get(ended.part()), ended.shot().ending())) {
            fastFromTick = match.turnTicks() + FRAGMENT_TICKS;
            fatalFromTick = Integer.MAX_VALUE;
        }
    }

    /** How many times faster than life the world should run. A shell that waits for a press is never hurried or slowed. */
    public float speed(Match match) {
        if (!match.field().isShellInFlight() || match.awaitsPress()) {
            return 1;
        }
        return match.turnTicks() > fatalFromTick ? SLOW_SPEED : match.turnTicks() > fastFromTick ? FAST_SPEED : 1;
    }

    private void plan(Event.Fired fired, Match match) {
        List<Forecast> all = PreviewedShot.forecasts(match.field(), fired.aim(), fired.carrier(), fired.weapon());
        ShotRecord middle = all.get(0).shot();
        boolean fatal = all.size() == 1 && middle.ending() == ShotRecord.Ending.HIT && kills(fired, match);
        fatalFromTick = fatal ? match.turnTicks() + middle.ticks() - SLOW_TICKS : Integer.MAX_VALUE;
        fastFromTick = match.turnTicks()
                + all.stream()
                        .mapToInt(forecast -> ticksOfInterest(forecast, match))
                        .max()
                        .orElseThrow();
    }

    /** Whether a direct hit would, with no trick. */
    private static boolean kills(Event.Fired fired, Match match) {
        Side rival = fired.side().rival();
        Weapon weapon = fired.weapon();
        float factor = weapon == null
                ? 1
                : weapon.first().effects().stream()
                        .filter(effect ->
                                effect.kind() == WeaponEffect.Kind.DAMAGE || effect.kind() == WeaponEffect.Kind.BLAST)
                        .filter(effect ->
                                effect.on() == WeaponEffect.Occasion.HIT || effect.on() == WeaponEffect.Occasion.END)
                        .map(WeaponEffect::amount)
                        .reduce(0f, Float::sum);
        return !match.pilot(rival).shielded()
                && match.pilot(rival).hull()
                        <= match.loadout(rival)
                                .afterArmour(Math.round(
                                        factor * match.loadout(fired.side()).shellDamage()));
    }

    private static int ticksOfInterest(Forecast forecast, Match match) {
        return forecast.shot().ending() == ShotRecord.Ending.SPENT
                ? Math.max(
                        90,
                        tickNearest(
                                        forecast,
                                        match.pilot(match.active().rival()).position())
                                + FOLLOW_THROUGH)
                : forecast.shot().ticks() + FOLLOW_THROUGH;
    }

    private static int tickNearest(Forecast forecast, Vec3 rival) {
        return IntStream.range(0, forecast.path().points().size())
                .boxed()
                .min(Comparator.comparingDouble(
                        tick -> forecast.path().points().get(tick).distance(rival)))
                .orElseThrow();
    }
}
