package darkstar.core.pack;

import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.rules.RulesReader;
import darkstar.core.stage.StageScript;
import darkstar.danmaku.Body;
import darkstar.danmaku.Figures;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Finds the faults in a pack's patterns, weapons, rules, arenas and stages. */
public final class PackGameplayChecks {
    private PackGameplayChecks() {}

    public static void run(Manifest pack, FaultList faults) {
        for (Manifest.Recipe barrage : pack.barrages()) {
            faults.check(() -> checkByRunning(barrage.file().pattern(), barrage.file()));
        }
        for (Weapon weapon : pack.weapons()) {
            faults.check(() -> checkBarrageIds(weapon, pack));
        }
        for (Manifest.Preset preset : pack.presets()) {
            faults.check(() -> new RulesReader(Content.builtIn().withPresetsOf(pack)).read(preset.id()));
        }
        for (Manifest.Arena arena : pack.arenas()) {
            faults.check(arena::read);
        }
        for (Manifest.Face face : pack.faces()) {
            face.trials()
                    .forEach(trial ->
                            faults.check(() -> trial.read(Content.builtIn().withPresetsOf(pack))));
        }
        for (Asset stage : pack.stages()) {
            faults.check(() -> checkStage(stage));
        }
    }

    /** Another pack's barrage cannot be checked, since that pack may be installed later. */
    private static void checkBarrageIds(Weapon weapon, Manifest pack) throws BadInputException {
        List<String> known = Stream.concat(Content.builtIn().all(Manifest::barrages).stream(), pack.barrages().stream())
                .map(Manifest.Recipe::id)
                .toList();
        Optional<String> unknown = weapon.shells().stream()
                .flatMap(shell -> shell.effects().stream())
                .filter(effect -> effect.kind() == WeaponEffect.Kind.BARRAGE)
                .map(WeaponEffect::barrage)
                .filter(id -> !known.contains(id) && (!id.contains("/") || id.startsWith(pack.id() + "/")))
                .findFirst();
        if (unknown.isPresent()) {
            throw new BadInputException(TextSanitiser.oneLine("pack.toml: the weapon " + weapon.id()
                            + " names the barrage \"" + unknown.get() + "\", which is not one of ")
                    + String.join(", ", known));
        }
    }

    private static void checkStage(Asset file) throws BadInputException {
        for (Pattern volley : StageScript.of(file).compileEachChoice().get(0).volleys()) {
            checkByRunning(volley, file);
        }
    }

    /** Some faults show only as a pattern plays. */
    private static void checkByRunning(Pattern pattern, Asset file) throws BadInputException {
        try {
            Figures.of(pattern, 5 * Body.TICKS_PER_SECOND, 0.5f, OptionalDouble.empty());
        } catch (PatternException e) {
            throw new BadInputException(e.in(file.label()), e);
        }
    }
}
