package darkstar.client.packs;

import darkstar.client.sound.SoundLibrary;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.pack.FaultList;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.core.stage.StageScript;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks that the models, sounds and music that a stage names are in some pack. */
public final class StageAssetCheck {
    private StageAssetCheck() {}

    public static void check(StageScript script, Content content) throws BadInputException {
        check(script, content, name -> true);
    }

    /** Another pack's names are left alone, since that pack may be installed later. */
    static void check(Manifest pack, FaultList faults) {
        for (Asset file : pack.stages()) {
            faults.check(() -> check(
                    StageScript.of(file),
                    Content.builtIn().withPresetsOf(pack),
                    name -> !name.contains("/") || name.startsWith(pack.id() + "/")));
        }
    }

    private static void check(StageScript script, Content content, Predicate<String> mustBeKnown)
            throws BadInputException {
        List<String> models =
                content.all(Manifest::bosses).stream().map(Manifest.Boss::id).toList();
        List<String> sounds = SoundLibrary.effectNames(content);
        List<String> tracks = SoundLibrary.trackNames(content);
        FaultList faults = new FaultList();
        script.compileEachChoice().stream()
                .flatMap(stage -> stage.acts().stream())
                .flatMap(Stage.Act::allCues)
                .forEach(cue -> faults.check(() -> {
                    if (cue instanceof StageInstruction.Boss boss && mustBeKnown.test(boss.model())) {
                        require(script, "model", boss.model(), models);
                    } else if (cue instanceof StageInstruction.Sound sound && mustBeKnown.test(sound.name())) {
                        require(script, "sound", sound.name(), sounds);
                    } else if (cue instanceof StageInstruction.Music music
                            && !music.name().isEmpty()
                            && mustBeKnown.test(music.name())) {
                        require(script, "music", music.name(), tracks);
                    }
                }));
        faults.refuseIfAny();
    }

    /** The compiled stage has no line numbers, so the place is the first line that quotes the name. */
    private static void require(StageScript script, String kind, String name, List<String> known)
            throws BadInputException {
        if (known.contains(name)) {
            return;
        }
        Matcher quoted =
                Pattern.compile("[\"']" + Pattern.quote(name) + "[\"']").matcher(script.source());
        String place = quoted.find()
                ? ":" + script.source().substring(0, quoted.end()).lines().count()
                : "";
        throw new BadInputException(
                TextSanitiser.oneLine(script.label() + place + ": no pack has the " + kind + " \"" + name + "\"")
                        + "; install its pack, or use one of " + String.join(", ", known));
    }
}
