package darkstar.core.stage;

import darkstar.danmaku.Body;

/** The limits that {@code verbs.lua} keeps a script to, for a stage that comes from a save. */
final class StageLimits {
    private static final int MOST_ACTS = 50;
    private static final int MOST_BOSS_PHASES = 8;
    private static final int LONGEST_ACT = 600 * Body.TICKS_PER_SECOND;

    private StageLimits() {}

    static boolean allow(Stage stage) {
        return stage.lives() >= 1
                && stage.lives() <= Stage.MOST_LIVES
                && stage.bombs() >= 0
                && stage.bombs() <= Stage.MOST_BOMBS
                && stage.options().stream()
                        .allMatch(option -> option.chosen() >= 0
                                && option.chosen() < option.choices().size())
                && !stage.acts().isEmpty()
                && stage.acts().size() <= MOST_ACTS
                && stage.acts().stream()
                        .allMatch(act -> allow(act, stage.volleys().size()))
                && (stage.practice() == null || stage.parts().contains(stage.practice()));
    }

    private static boolean allow(Stage.Act act, int volleys) {
        return act.health() >= 0
                && act.ticks() <= LONGEST_ACT
                && act.allCues().count() <= Stage.MOST_CUES
                && act.allCues().filter(StageInstruction.Boss.class::isInstance).count()
                        == act.bosses().size()
                && act.allCues().allMatch(cue -> allow(cue, volleys));
    }

    private static boolean allow(StageInstruction cue, int volleys) {
        if (cue instanceof StageInstruction.Drone drone) {
            return drone.volley() < volleys && drone.every() >= Stage.SHORTEST_ROUND && drone.health() > 0;
        } else if (cue instanceof StageInstruction.Attack attack) {
            return attack.volley() >= 0
                    && attack.volley() < volleys
                    && (attack.every() == 0 || attack.every() >= Stage.SHORTEST_ROUND);
        } else if (cue instanceof StageInstruction.Boss boss) {
            return boss.size() > 0
                    && !boss.phases().isEmpty()
                    && boss.phases().size() <= MOST_BOSS_PHASES
                    && boss.phases().stream().allMatch(phase -> phase.health() > 0);
        } else if (cue instanceof StageInstruction.Move move) {
            return move.ticks() > 0;
        }
        return !(cue instanceof StageInstruction.Orbit orbit) || orbit.ticks() > 0;
    }
}
