package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.solo.StageLane;
import darkstar.core.solo.StageView;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;

/** Plays a solo stage: it holds the trigger, and dodges its way towards whatever is most worth lining up with. */
final class StageBot {
    private static final int FORESIGHT = 120;

    private StageBot() {}

    static Command decide(Match match) {
        StageView stage = StageView.of(match);
        if (match.phase() == Phase.HAND_OVER) {
            return new Command.Begin();
        }
        if (!stage.isTriggerHeld()) {
            return new Command.Trigger(true);
        }
        Vec3 ship = match.pilot(Side.P1).position();
        Comparator<Vec3> nearest = Comparator.comparingDouble(ship::distance);
        Vec3 goal = stage.pickups().stream()
                .map(StageView.Dropped::position)
                .min(nearest)
                .or(() -> stage.drones().stream()
                        .map(drone -> drone.position().plus(drone.move(), 20))
                        .filter(StageLane::contains)
                        .min(nearest))
                .or(() -> stage.bosses().stream()
                        .map(boss -> boss.position().plus(boss.move(), 20))
                        .min(nearest))
                .or(stage::eye)
                .orElse(Vec3.ZERO);
        return new DodgePlanner(match, FORESIGHT).towards(new Vec3(goal.x(), goal.y(), ship.z()));
    }
}
