package darkstar.core.pack;

import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.rules.RulesReader;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.danmaku.Body;
import darkstar.danmaku.Figures;
import darkstar.danmaku.pattern.PatternException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers the faults of several checks, so that a pack's author sees them all at once. */
public final class Faults {
    @FunctionalInterface
    public interface Check {
        void run() throws BadInputException;
    }

    private final Set<String> lines = new LinkedHashSet<>();

    /** Returns whether it passed. */
    public boolean check(Check check) {
        try {
            check.run();
            return true;
        } catch (BadInputException e) {
            lines.addAll(String.valueOf(e.getMessage()).lines().toList());
            return false;
        }
    }

    /** The pack's patterns, rules and stages. */
    public void checkPlay(Manifest pack) {
        for (Manifest.Recipe barrage : pack.barrages()) {
            check(() -> rehearse(barrage));
        }
        for (Manifest.Preset preset : pack.presets()) {
            check(() -> new RulesReader(Content.builtIn().withPresetsOf(pack)).read(preset.id()));
        }
        for (Asset stage : pack.stages()) {
            check(() -> compileEachChoice(StageScript.of(stage)));
        }
    }

    public void refuseIfAny() throws BadInputException {
        if (!lines.isEmpty()) {
            throw new BadInputException(String.join("\n", lines));
        }
    }

    /** One option at a time, as every mixture of them could be thousands. */
    private static void compileEachChoice(StageScript script) throws BadInputException {
        List<Stage.Option> options = script.compile(List.of()).options();
        for (int i = 0; i < options.size(); i++) {
            List<Integer> choices =
                    options.stream().map(Stage.Option::chosen).collect(Collectors.toCollection(ArrayList::new));
            for (int choice = 0; choice < options.get(i).choices().size(); choice++) {
                if (choice != options.get(i).chosen()) {
                    choices.set(i, choice);
                    script.compile(choices);
                }
            }
        }
    }

    /** Some faults show only as a pattern plays. */
    private static void rehearse(Manifest.Recipe barrage) throws BadInputException {
        try {
            Figures.of(barrage.file().pattern(), 5 * Body.TICKS_PER_SECOND, 0.5f, OptionalDouble.empty());
        } catch (PatternException e) {
            throw new BadInputException(e.in(barrage.file().label()), e);
        }
    }
}
