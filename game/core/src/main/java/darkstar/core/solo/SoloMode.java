package darkstar.core.solo;

import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Mode;
import darkstar.core.match.Setup;
import darkstar.core.match.Turn;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.ship.ShipEntities;
import darkstar.core.stage.Pickup;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.core.turn.TurnWorld;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.function.Consumer;

/** A run of a stage. The first pilot plays every turn, and each turn is one wave or phase. */
public record SoloMode(Stage stage) implements Mode {
    /** Rules that a stage does not set, such as the width of a graze, come from a duel's rules. */
    public static Setup setup(Rules duel, long seed, Stage stage) {
        long phases = stage.acts().stream().filter(Stage.Act::isPhase).count();
        Rules rules = RuleValues.of(duel)
                .set("ship.hull", stage.lives())
                .set("ship.speed", 22)
                .set("ship.core_radius", 0.7)
                .set("star.radius", 32)
                .set("star.pulses_to_implosion", (double) Math.max(1, phases))
                .set("barrage.grace", 2.5)
                .set("barrage.graze_scrap", 0)
                .toRules("Solo", "");
        return new Setup(new SoloMode(stage), rules, seed, Side.P1, List.of(), List.of());
    }

    /** The same run, with the same ship, cut down to one part. */
    public static Setup practice(Setup run, Stage.Part part) {
        return run.inMode(new SoloMode(stageOf(run).practising(part)));
    }

    /** The stage of a setup that is known to be of this mode. */
    public static Stage stageOf(Setup setup) {
        return ((SoloMode) setup.mode()).stage();
    }

    @Override
    public Keyframe opening(Setup setup) {
        Rules rules = setup.rules();
        // Practice starts with the star and the gun as a good run would have left them.
        List<Stage.Act> skipped = stage.acts().subList(0, stage.actIndex(1));
        long power = skipped.stream()
                .flatMap(Stage.Act::allCues)
                .filter(SoloMode::dropsPower)
                .limit(StageProgress.MOST_POWER)
                .count();
        return new Keyframe(
                Match.SIMULATION,
                1,
                Side.P1,
                0,
                new Star(
                        rules.star().radius(),
                        rules.arena().radius(),
                        (int) skipped.stream().filter(Stage.Act::isPhase).count(),
                        0),
                Side.both(side -> new Pilot(
                        side == Side.P1 ? StageLane.AHEAD.times(-StageLane.SHIP) : Vec3.ZERO,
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
                ShipEntities.FIRST_FREE_SERIAL,
                TurnRecap.NONE,
                null,
                new StageProgress(0, (int) power, 0, 0, stage.bombs()));
    }

    private static boolean dropsPower(StageInstruction cue) {
        return (cue instanceof StageInstruction.Drone drone && drone.drops() == Pickup.POWER)
                || (cue instanceof StageInstruction.Drop drop && drop.kind() == Pickup.POWER);
    }

    @Override
    public boolean usesShipGuns() {
        return stage.ownGuns();
    }

    @Override
    public Turn startTurn(Setup setup, Keyframe start, Consumer<Event> events) {
        return new StageWaveTurn(new TurnWorld(setup, start, List.of(Side.P1), events), stage);
    }

    @Override
    public Side firstInRematch(Side first) {
        return first;
    }

    @Override
    public boolean allows(Keyframe keyframe) {
        StageProgress run = keyframe.run();
        return run != null
                && run.power() >= 0
                && run.power() <= StageProgress.MOST_POWER
                && run.bombs() >= 0
                && run.bombs() <= Stage.MOST_BOMBS
                && keyframe.active() == Side.P1
                && keyframe.turn() <= stage.turns() + (keyframe.outcome() == null ? 0 : 1);
    }

    @Override
    public String title(List<String> names) {
        return stage.title();
    }
}
