package darkstar.core.solo;

import darkstar.core.components.PilotState;
import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out an act's instructions as their times come, and keeps the attacks and texts that they leave running. */
final class StageScriptRunner {
    private static final int BANNER_TICKS = 150;

    private record RepeatingAttack(StageInstruction.Attack attack, int since) {}

    private final StageActState state;
    private final DroneSimulation drones;
    private final PickupSimulation pickups;
    private final List<StageInstruction> cues;
    private final List<RepeatingAttack> attacks = new ArrayList<>();

    private int next;
    private int waited;
    private StageInstruction.@Nullable Say speech;
    private int speechEnds;
    private String banner = "";
    private int bannerEnds;
    private StageInstruction.@Nullable Counter counter;
    private int countedBefore;

    StageScriptRunner(StageActState state, DroneSimulation drones, PickupSimulation pickups) {
        this.state = state;
        this.drones = drones;
        this.pickups = pickups;
        cues = state.act.cues();
    }

    void runDueInstructions() {
        for (; next < cues.size() && isDue(cues.get(next)); next++) {
            carryOut(cues.get(next));
            waited = 0;
        }
        waited++;
        for (int i = 0; i < attacks.size(); i++) {
            RepeatingAttack repeating = attacks.get(i);
            int age = state.ticks() - repeating.since();
            if (age > 0 && age % repeating.attack().every() == 0) {
                fire(repeating.attack());
            }
        }
    }

    /** Whether every instruction has run, and nothing is left to shoot or to collect. */
    boolean isFinished() {
        return state.ticks() > 0 && next == cues.size() && drones.areGone() && pickups.table.size() == 0;
    }

    Optional<StageInstruction.Say> speech() {
        return Optional.ofNullable(speech).filter(said -> state.ticks() < speechEnds);
    }

    Optional<String> banner() {
        return Optional.of(banner).filter(text -> state.ticks() < bannerEnds);
    }

    Optional<StageView.Count> count() {
        return Optional.ofNullable(counter)
                .map(shown -> new StageView.Count(shown.label(), total(shown.of()) - countedBefore, shown.goal()));
    }

    private boolean isDue(StageInstruction cue) {
        if (cue instanceof StageInstruction.Wait wait) {
            return waited >= wait.ticks();
        } else if (cue instanceof StageInstruction.AwaitHealth await) {
            return state.health() <= await.share() * state.act.health();
        }
        return !(cue instanceof StageInstruction.AwaitClear) || drones.areGone();
    }

    private void carryOut(StageInstruction cue) {
        if (cue instanceof StageInstruction.Drone drone) {
            drones.launch(drone, next);
        } else if (cue instanceof StageInstruction.Attack attack) {
            fire(attack);
            if (attack.every() > 0) {
                attacks.add(new RepeatingAttack(attack, state.ticks()));
            }
        } else if (cue instanceof StageInstruction.Cease) {
            attacks.clear();
        } else if (cue instanceof StageInstruction.Drop drop) {
            pickups.drop(drop.kind(), new Vec3(drop.x(), drop.y(), StageLane.DRONES));
        } else if (cue instanceof StageInstruction.Say say) {
            speech = say;
            speechEnds = state.ticks() + say.ticks();
        } else if (cue instanceof StageInstruction.Banner shown) {
            banner = shown.text();
            bannerEnds = state.ticks() + BANNER_TICKS;
        } else if (cue instanceof StageInstruction.Counter shown) {
            counter = shown;
            countedBefore = total(shown.of());
        }
    }

    private void fire(StageInstruction.Attack attack) {
        state.fire(attack.volley(), new Vec3(attack.x(), attack.y(), StageLane.MUZZLES));
    }

    private int total(StageInstruction.Counted what) {
        return switch (what) {
            case DRONES -> state.drones;
            case GRAZES -> state.ship.get(PilotState.GRAZES);
            case PICKUPS -> state.pickups;
        };
    }
}
