package darkstar.core.stage;

import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.pattern.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run of waves and phases against the star.
 *
 * @param rank the difficulty that its patterns read
 * @param options the script's options, with the choices made
 * @param volleys its patterns, which instructions refer to by index
 * @param bombs how many the pilot starts with, and has again after losing a life
 * @param ownGuns whether each ship fires its own kind of shot, and not the plain one
 * @param practice the only part that is played, or null for a whole run
 */
public record Stage(
        String name,
        String about,
        int lives,
        float rank,
        List<Option> options,
        List<Pattern> volleys,
        List<Act> acts,
        @AbsentInOlderSaves int bombs,
        @AbsentInOlderSaves boolean ownGuns,
        @AbsentInOlderSaves @Nullable Part practice) {
    public static final int MOST_LIVES = 9;

    public static final int MOST_BOMBS = 9;
    public static final int MOST_CUES = 2000;

    /** The fewest ticks from one round of a repeating attack or a loop to the next. */
    public static final int SHORTEST_ROUND = 12;

    /** {@code chosen} is an index into the choices. */
    public record Option(String name, List<String> choices, int chosen) {
        public String choice() {
            return choices.get(chosen);
        }
    }

    /**
     * A wave, which ends when its instructions have run and its drones and bosses are gone, or a phase, which ends when its health is
     * gone.
     *
     * @param health the star's health in a phase, or 0 for a wave
     * @param ticks the time limit
     */
    public record Act(String name, int health, int ticks, List<StageInstruction> cues) {
        public boolean isPhase() {
            return health > 0;
        }

        public List<StageInstruction.Boss> bosses() {
            return cues.stream()
                    .filter(StageInstruction.Boss.class::isInstance)
                    .map(StageInstruction.Boss.class::cast)
                    .toList();
        }

        /** Its bosses, parted wherever it waits until the field is clear. */
        public List<List<StageInstruction.Boss>> bossGroups() {
            List<List<StageInstruction.Boss>> groups = new ArrayList<>();
            boolean cleared = true;
            for (StageInstruction cue : cues) {
                cleared |= cue instanceof StageInstruction.AwaitClear;
                if (cue instanceof StageInstruction.Boss boss) {
                    if (cleared) {
                        groups.add(new ArrayList<>());
                    }
                    groups.get(groups.size() - 1).add(boss);
                    cleared = false;
                }
            }
            return groups;
        }

        /** Its instructions at every depth. */
        public Stream<StageInstruction> allCues() {
            return cues.stream().flatMap(Act::withNested);
        }

        private static Stream<StageInstruction> withNested(StageInstruction cue) {
            return Stream.concat(Stream.of(cue), cue.nested().stream().flatMap(Act::withNested));
        }
    }

    /** A place at which practice can start: the indices of an act, of a group of its bosses, and of the phase that they start in. */
    public record Part(int act, int bossGroup, int bossPhase) {}

    /** A title such as "The Gauntlet (Hard)". */
    public String title() {
        String choices = Stream.concat(
                        options.stream().map(Option::choice),
                        Stream.ofNullable(practice).map(part -> "practice"))
                .collect(Collectors.joining(", "));
        return TextSanitiser.oneLine(choices.isEmpty() ? name : name + " (" + choices + ")");
    }

    /** How many turns a run lasts. */
    public int turns() {
        return practice == null ? acts.size() : 1;
    }

    /** The index of the act that a turn plays, or of the last one played once the run is over. */
    public int actIndex(int turn) {
        return practice == null ? Math.min(turn, acts.size()) - 1 : practice.act();
    }

    public Act act(int turn) {
        return acts.get(actIndex(turn));
    }

    /** Every part, in the order of play. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        for (int act = 0; act < acts.size(); act++) {
            List<List<StageInstruction.Boss>> groups = acts.get(act).bossGroups();
            if (groups.isEmpty()) {
                parts.add(new Part(act, 0, 0));
            }
            for (int group = 0; group < groups.size(); group++) {
                int phases = groups.get(group).stream()
                        .mapToInt(boss -> boss.phases().size())
                        .max()
                        .orElseThrow();
                for (int phase = 0; phase < phases; phase++) {
                    parts.add(new Part(act, group, phase));
                }
            }
        }
        return parts;
    }

    /** Such as "Gates", or "The Warden: Charge". */
    public String nameOf(Part part) {
        Act act = acts.get(part.act());
        return TextSanitiser.oneLine(act.bossGroups().stream()
                .skip(part.bossGroup())
                .flatMap(List::stream)
                .filter(boss -> part.bossPhase() < boss.phases().size())
                .map(boss ->
                        act.name() + ": " + boss.phases().get(part.bossPhase()).name())
                .findFirst()
                .orElse(act.name()));
    }

    public Stage practising(Part part) {
        return new Stage(name, about, lives, rank, options, volleys, acts, bombs, ownGuns, part);
    }

    /** Whether the stage can be played without a crash or a hang. A stage from a damaged save may fail this. */
    public boolean isSound() {
        return StageLimits.allow(this);
    }
}
