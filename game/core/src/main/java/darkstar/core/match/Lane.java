package darkstar.core.match;

import darkstar.core.rules.RuleSheet;
import darkstar.core.rules.Rules;
import darkstar.core.stage.Stage;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Recap;
import darkstar.core.state.Run;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.Tally;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/** Where a solo stage is played. The ship faces the star along -z, and flies in an upright window. */
public final class Lane {
    public static final Vec3 AHEAD = new Vec3(0, 0, -1);
    public static final float HALF_WIDTH = 24;
    public static final float HALF_HEIGHT = 14;

    /** The z of the ship, of drones and of the star's muzzles. */
    public static final float SHIP = 84;

    public static final float DRONES = 44;
    static final float MUZZLES = 36;

    private Lane() {}

    public static boolean contains(Vec3 place) {
        return Math.abs(place.x()) <= HALF_WIDTH + 0.01f && Math.abs(place.y()) <= HALF_HEIGHT + 0.01f;
    }

    /** Some duel's rules, with what a stage needs changed. */
    static Rules rules(Rules duel, Stage stage) {
        long phases = stage.acts().stream().filter(Stage.Act::isPhase).count();
        return RuleSheet.of(duel)
                .set("ship.hull", stage.lives())
                .set("ship.speed", 22)
                .set("ship.core_radius", 0.7)
                .set("star.radius", 32)
                .set("star.pulses_to_implosion", (double) Math.max(1, phases))
                .set("barrage.grace", 2.5)
                .set("barrage.graze_scrap", 0)
                .toRules("Solo", "");
    }

    static Keyframe opening(Rules rules) {
        return new Keyframe(
                Match.SIMULATION,
                1,
                Side.P1,
                0,
                new Star(rules.star().radius(), rules.arena().radius(), 0, 0),
                Side.both(side -> new Pilot(
                        side == Side.P1 ? AHEAD.times(-SHIP) : Vec3.ZERO,
                        new Aim(0, 0, rules.shell().maxPower()),
                        rules.ship().hull(),
                        rules.ship().fuel(),
                        0,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        Tally.NONE)),
                List.of(),
                List.of(),
                Arena.FIRST_FREE_SERIAL,
                Recap.NONE,
                null,
                Run.START);
    }
}
