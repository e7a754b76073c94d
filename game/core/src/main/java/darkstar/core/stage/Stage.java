package darkstar.core.stage;

import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.Body;
import darkstar.danmaku.pattern.Pattern;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A run of waves and phases against the star.
 *
 * @param rank the difficulty that its patterns read
 * @param options the script's options, with the choices made
 * @param volleys its patterns, which instructions refer to by index
 */
public record Stage(
        String name, String about, int lives, float rank, List<Option> options, List<Pattern> volleys, List<Act> acts) {
    public static final int MOST_LIVES = 9;

    private static final int MOST_ACTS = 50;
    private static final int MOST_CUES = 2000;
    private static final int LONGEST_ACT = 600 * Body.TICKS_PER_SECOND;
    private static final int SHORTEST_ROUND = 12;

    /** {@code chosen} is an index into the choices. */
    public record Option(String name, List<String> choices, int chosen) {
        public String choice() {
            return choices.get(chosen);
        }
    }

    /**
     * A wave, which ends when its instructions have run and its drones are gone, or a phase, which ends when its health is
     * gone.
     *
     * @param health the star's health in a phase, or 0 for a wave
     * @param ticks the time limit
     */
    public record Act(String name, int health, int ticks, List<StageInstruction> cues) {
        public boolean isPhase() {
            return health > 0;
        }
    }

    /** A title such as "The Gauntlet (Hard)". */
    public String title() {
        String choices = options.stream().map(Option::choice).collect(Collectors.joining(", "));
        return TextSanitiser.oneLine(choices.isEmpty() ? name : name + " (" + choices + ")");
    }

    /** The act that a turn plays, or the last act once the stage is over. */
    public Act act(int turn) {
        return acts.get(Math.min(turn, acts.size()) - 1);
    }

    /** Whether the stage can be played without a crash or a hang. A stage from a damaged save may fail this. */
    public boolean isSound() {
        return lives >= 1
                && lives <= MOST_LIVES
                && options.stream()
                        .allMatch(option -> option.chosen() >= 0
                                && option.chosen() < option.choices().size())
                && !acts.isEmpty()
                && acts.size() <= MOST_ACTS
                && acts.stream()
                        .allMatch(act -> act.health() >= 0
                                && act.ticks() <= LONGEST_ACT
                                && act.cues().size() <= MOST_CUES
                                && act.cues().stream().allMatch(this::isSound));
    }

    private boolean isSound(StageInstruction cue) {
        if (cue instanceof StageInstruction.Drone drone) {
            return drone.volley() < volleys.size() && drone.every() >= SHORTEST_ROUND && drone.health() > 0;
        }
        return !(cue instanceof StageInstruction.Attack attack)
                || (attack.volley() >= 0
                        && attack.volley() < volleys.size()
                        && (attack.every() == 0 || attack.every() >= SHORTEST_ROUND));
    }
}
