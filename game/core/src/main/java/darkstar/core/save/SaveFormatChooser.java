package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.danmaku.pattern.Pattern;
import java.util.List;
import java.util.stream.Stream;

/** Chooses the oldest format that holds a match, so that an older game opens what it can play and refuses the rest. */
final class SaveFormatChooser {
    /** The first format whose games know {@link darkstar.core.match.Command.Concede}. */
    static final int WITH_A_CONCESSION = 2;

    private SaveFormatChooser() {}

    static int of(Setup setup) {
        boolean needsFormat2 = setup.start() != null
                || setup.mode().arena().isPresent()
                || RuleValues.of(setup.rules()).saveFormat() > 1
                || setup.perPatternLimits()
                || (setup.mode() instanceof SoloMode solo && needsFormat2(solo.stage()))
                || patterns(setup).anyMatch(pattern -> pattern.format() > 1);
        return needsFormat2 ? 2 : 1;
    }

    /**
     * Gives a new match the limits of 1.0.0 if all its patterns are built in. Those never reach a limit, so play is the same and
     * the save can stay in format 1. Whether any other pattern reaches one depends on play, which a header cannot foresee.
     */
    static Setup withOldestLimits(Setup setup) {
        boolean builtIn = barrages(setup).allMatch(SaveFormatChooser::isBuiltIn)
                && (!(setup.mode() instanceof SoloMode solo) || isBuiltIn(solo.stage()));
        Setup fieldWide = setup.withPerPatternLimits(false);
        return builtIn && of(fieldWide) == 1 ? fieldWide : setup;
    }

    /** Only the built-in stage matters here, since any other has {@code perPatternLimits}. It has bombs whenever it has bosses. */
    private static boolean needsFormat2(Stage stage) {
        return stage.bombs() > 0 || stage.practice() != null;
    }

    private static boolean isBuiltIn(Barrage barrage) {
        Manifest own = Content.builtIn().ownManifest();
        return Stream.concat(own.barrages().stream(), own.flares().stream())
                .anyMatch(recipe -> recipe.id().equals(barrage.id()));
    }

    /** A stage has no id, so the built-in one is compiled with the same choices and compared. */
    private static boolean isBuiltIn(Stage stage) {
        List<Integer> choices =
                stage.options().stream().map(Stage.Option::chosen).toList();
        try {
            return StageScript.of(Content.builtIn()).compile(choices).equals(stage);
        } catch (BadInputException choicesOfAnotherStage) {
            return false;
        }
    }

    private static Stream<Barrage> barrages(Setup setup) {
        return Stream.concat(setup.barrages().stream(), setup.flares().stream());
    }

    private static Stream<Pattern> patterns(Setup setup) {
        return Stream.concat(
                barrages(setup).map(Barrage::pattern),
                setup.mode() instanceof SoloMode solo ? solo.stage().volleys().stream() : Stream.empty());
    }
}
