package darkstar.core.highlight;

import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Watches one barrage or flare for the closest that a bullet comes without hitting. */
final class DodgeWatch {
    private static final int TICKS_BEFORE = 100;
    private static final float NARROW = 0.8f;

    /** How near the nearest bullet was to the ship's core after a tick. */
    private record Pass(int tick, float gap, Vec3 ship) {}

    private final Side dodger;
    private final String barrage;
    private final int turn;
    private final int openedTick;
    private final List<Pass> passes = new ArrayList<>();
    private final List<Integer> hitTicks = new ArrayList<>();
    private final int grazesBefore;
    private int grazes;
    private float nearest;

    DodgeWatch(OpenedBarrage opened, Match match) {
        dodger = match.active();
        barrage = (opened.owner() == null ? "the flare " : "")
                + TextSanitiser.oneLine(opened.barrage().name());
        turn = match.keyframe().turn();
        openedTick = match.turnTicks();
        grazesBefore = match.pilot(dodger).tally().grazes();
    }

    void hear(Event event, Match match) {
        if (event instanceof Event.Damaged blow && blow.side() == dodger) {
            hitTicks.add(match.turnTicks());
        }
    }

    void afterTick(Match match) {
        Pilot pilot = match.pilot(dodger);
        Vec3 ship = pilot.position();
        Vec3 move = match.field().lastMove(dodger);
        grazes = pilot.tally().grazes() - grazesBefore;
        nearest = Float.MAX_VALUE;
        match.field()
                .swarm()
                .forEach((x, y, z, vx, vy, vz, radius, look, side, ticksLeft) -> nearest = Math.min(
                        nearest,
                        distanceInTheLastTick(
                                        x - ship.x(),
                                        y - ship.y(),
                                        z - ship.z(),
                                        vx - move.x(),
                                        vy - move.y(),
                                        vz - move.z())
                                - radius));
        float gap = nearest - match.loadout(dodger).coreRadius();
        if (gap > 0 && gap < NARROW && !match.field().isInGrace()) {
            passes.add(new Pass(match.turnTicks(), gap, ship));
        }
    }

    /** The closest pass with no hit near it in time, so that its clip shows a dodge. */
    Optional<Moment> finish(List<String> names) {
        return passes.stream()
                .filter(pass -> hitTicks.stream().noneMatch(hit -> Math.abs(hit - pass.tick()) <= TICKS_BEFORE))
                .min(Comparator.comparingDouble(Pass::gap))
                .map(pass -> new Moment(
                        Moment.Kind.DODGE,
                        dodger,
                        turn,
                        Math.max(openedTick, pass.tick() - TICKS_BEFORE),
                        pass.tick(),
                        pass.tick() + Moment.TICKS_AFTER_THE_PEAK,
                        dodger.of(names) + (hitTicks.isEmpty() ? " slips through " : " slips past a bullet of ")
                                + barrage + " with " + MomentWords.gap(pass.gap()) + " to spare",
                        Math.round(26 * (1 - pass.gap() / NARROW))
                                + Math.min(10, grazes)
                                + (hitTicks.isEmpty() ? 8 : 0),
                        Moment.Figures.ofADodge(pass.gap(), grazes),
                        List.of(),
                        pass.ship()));
    }

    /** The least distance from the origin to a point that has just made a move. */
    private static float distanceInTheLastTick(float x, float y, float z, float dx, float dy, float dz) {
        float back =
                Math.max(0, Math.min(1, (x * dx + y * dy + z * dz) / Math.max(1e-9f, dx * dx + dy * dy + dz * dz)));
        return Vec3.length(x - back * dx, y - back * dy, z - back * dz);
    }
}
