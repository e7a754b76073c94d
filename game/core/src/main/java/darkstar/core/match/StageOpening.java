package darkstar.core.match;

import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.stage.Stage;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/** How a solo stage begins. */
final class StageOpening {
    private StageOpening() {}

    /** Some duel's rules, with what a stage needs changed. */
    static Rules rules(Rules duel, Stage stage) {
        long phases = stage.acts().stream().filter(Stage.Act::isPhase).count();
        return RuleValues.of(duel)
                .set("ship.hull", stage.lives())
                .set("ship.speed", 22)
                .set("ship.core_radius", 0.7)
                .set("star.radius", 32)
                .set("star.pulses_to_implosion", (double) Math.max(1, phases))
                .set("barrage.grace", 2.5)
                .set("barrage.graze_scrap", 0)
                .toRules("Solo", "");
    }

    static Keyframe of(Rules rules) {
        return new Keyframe(
                Match.SIMULATION,
                1,
                Side.P1,
                0,
                new Star(rules.star().radius(), rules.arena().radius(), 0, 0),
                Side.both(side -> new Pilot(
                        side == Side.P1 ? Lane.AHEAD.times(-Lane.SHIP) : Vec3.ZERO,
                        new Aim(0, 0, rules.shell().maxPower()),
                        rules.ship().hull(),
                        rules.ship().fuel(),
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        PilotStatistics.NONE)),
                List.of(),
                List.of(),
                Arena.FIRST_FREE_SERIAL,
                TurnRecap.NONE,
                null,
                StageProgress.START);
    }
}
