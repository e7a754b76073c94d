package darkstar.core.solo;

import static java.util.Objects.requireNonNull;

import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs an act's instructions and those of its bosses, and gives each instruction its meaning. */
final class StageScriptRunner {
    final StageAnnouncements announcements;

    private final StageActState state;
    private final DroneSimulation drones;
    private final BossSimulation bosses;
    private final PickupSimulation pickups;
    private final InstructionSequence script;
    private final List<BossScripts> bossScripts = new ArrayList<>();

    StageScriptRunner(StageActState state, DroneSimulation drones, BossSimulation bosses, PickupSimulation pickups) {
        this.state = state;
        this.drones = drones;
        this.bosses = bosses;
        this.pickups = pickups;
        announcements = new StageAnnouncements(state);
        script = new InstructionSequence(state.act.cues(), new ActPerformer());
    }

    void runDueInstructions() {
        script.run(state.ticks());
        for (int i = 0; i < bossScripts.size(); i++) {
            bossScripts.get(i).run();
        }
    }

    /** Whether every instruction has run, and nothing is left to shoot or to collect. */
    boolean isFinished() {
        return state.ticks() > 0
                && drones.areGone()
                && bosses.alive.isEmpty()
                && pickups.table.size() == 0
                && script.isFinished();
    }

    /** Attacks come from the star. */
    private class ActPerformer implements InstructionSequence.Performer {
        @Override
        public boolean isReady(StageInstruction cue) {
            if (cue instanceof StageInstruction.AwaitHealth await) {
                return state.health() <= await.share() * state.act.health();
            } else if (cue instanceof StageInstruction.Boss) {
                return bosses.alive.size() < BossSimulation.MOST_AT_ONCE;
            }
            return !(cue instanceof StageInstruction.AwaitClear) || (drones.areGone() && bosses.alive.isEmpty());
        }

        @Override
        public void perform(StageInstruction cue) {
            if (cue instanceof StageInstruction.Drone drone) {
                drones.launch(drone);
            } else if (cue instanceof StageInstruction.Boss boss) {
                bosses.launch(boss).map(BossScripts::new).ifPresent(bossScripts::add);
            } else if (cue instanceof StageInstruction.Attack attack) {
                state.fire(attack.volley(), new Vec3(attack.x(), attack.y(), StageLane.MUZZLES));
            } else if (cue instanceof StageInstruction.Drop drop) {
                pickups.drop(drop.kind(), new Vec3(drop.x(), drop.y(), StageLane.DRONES));
            } else {
                announcements.announce(cue);
            }
        }

        @Override
        public int occurrences(StageInstruction.Reaction reaction) {
            return switch (reaction.event()) {
                case BOSS_DOWN -> bosses.deaths(reaction.boss());
                case DRONE_DOWN -> state.drones;
                case LIFE_LOST -> state.livesLost();
                case BOMB -> state.bombsUsed;
            };
        }
    }

    /** A boss's two lists, for its life and for its phase. Attacks come from the boss, and the health is its own. */
    private final class BossScripts extends ActPerformer {
        private final ActiveBoss boss;
        private @Nullable InstructionSequence life;
        private @Nullable InstructionSequence phase;
        private int phaseIndex;

        /** Whether the list now running is the phase's. */
        private boolean inPhase;

        /** The orbit that the boss goes back to when a phase ends. */
        private StageInstruction.Orbit lifeOrbit = BossPath.NO_ORBIT;

        BossScripts(ActiveBoss boss) {
            this.boss = boss;
        }

        void run() {
            if (!bosses.alive.contains(boss)) {
                return;
            }
            if (life == null) {
                life = new InstructionSequence(boss.plan.cues(), this);
            }
            if (phase == null || phaseIndex != boss.get(ActiveBoss.PHASE)) {
                phaseIndex = boss.get(ActiveBoss.PHASE);
                phase = new InstructionSequence(boss.phase().cues(), this);
                boss.path.circle(lifeOrbit);
            }
            inPhase = false;
            life.run(state.ticks());
            inPhase = true;
            if (boss.get(ActiveBoss.SHIELD) == 0) {
                phase.run(state.ticks());
            }
        }

        @Override
        public boolean isReady(StageInstruction cue) {
            if (cue instanceof StageInstruction.AwaitHealth await) {
                return boss.healthShare() <= await.share();
            } else if (cue instanceof StageInstruction.Attack) {
                return boss.get(ActiveBoss.SHIELD) == 0;
            }
            return !(cue instanceof StageInstruction.AwaitClear) || drones.areGone();
        }

        @Override
        public void perform(StageInstruction cue) {
            if (cue instanceof StageInstruction.Attack attack) {
                if (boss.get(ActiveBoss.SHIELD) == 0) {
                    state.fire(
                            attack.volley(),
                            boss.position().plus(new Vec3(attack.x(), attack.y(), boss.plan.size() / 2)));
                }
            } else if (cue instanceof StageInstruction.Move move) {
                bosses.move(boss, move);
            } else if (cue instanceof StageInstruction.Orbit orbit) {
                boss.path.circle(orbit);
                lifeOrbit = inPhase ? lifeOrbit : orbit;
            } else if (cue instanceof StageInstruction.Cease && !inPhase) {
                requireNonNull(phase).cease();
            } else {
                super.perform(cue);
            }
        }
    }
}
