package darkstar.client.cli;

import darkstar.client.scene.PatternScene;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.rules.RulesReader;
import darkstar.core.stage.StageScript;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The warnings of patterns and stages: those of compiling them, and the limit on bullets, which shows only as they play. */
final class PatternWarnings {
    private final Rehearsal.Conditions conditions;

    /** Patterns are played as barrages under the classic rules, at this rank. */
    PatternWarnings(float rank) {
        conditions = PatternScene.conditions(new RulesReader(Content.builtIn()).classic(), rank, 0);
    }

    /** Plays patterns at the highest rank, at which they mostly fire the most. */
    PatternWarnings() {
        this(1);
    }

    List<String> of(Pattern pattern, String label) {
        return Stream.concat(pattern.warnings(label).stream(), ofPlaying(pattern, label).stream())
                .toList();
    }

    List<String> ofPlaying(Pattern pattern, String label) {
        Rehearsal rehearsal = new Rehearsal(pattern, conditions);
        while (rehearsal.ticks() < conditions.ticks()
                && rehearsal.field().isLive()
                && rehearsal.limitWarning().isEmpty()) {
            rehearsal.tick(Vec3.ZERO);
        }
        return rehearsal.limitWarning().map(warning -> warning.in(label)).stream()
                .toList();
    }

    List<String> of(StageScript stage) throws BadInputException {
        return stage.warnings(volley -> of(volley, stage.label()));
    }

    List<String> of(Manifest pack) throws BadInputException {
        List<String> warnings = new ArrayList<>();
        for (Manifest.Recipe barrage : pack.barrages()) {
            warnings.addAll(of(barrage.file().pattern(), barrage.file().label()));
        }
        for (Asset stage : pack.stages()) {
            warnings.addAll(of(StageScript.of(stage)));
        }
        return warnings;
    }
}
