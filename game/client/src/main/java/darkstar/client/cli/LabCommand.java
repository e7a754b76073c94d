package darkstar.client.cli;

import darkstar.client.lab.BulletStressScreen;
import darkstar.client.lab.LabScreen;
import darkstar.client.lab.WeaponLabScreen;
import darkstar.client.menu.RandomSeeds;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.source.PatternFiles;
import darkstar.render3d.display.NoGraphicsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "lab", description = "Opens the Pattern Lab, or the Weapon Lab.")
final class LabCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A pattern file, which is read again whenever it is saved.")
    private @Nullable Path file;

    @Option(names = "--stress", paramLabel = "N", description = "Opens its stress scene, with N bullets.")
    private @Nullable Integer stress;

    @Option(names = "--weapon", paramLabel = "ID", description = "Opens the Weapon Lab on this weapon.")
    private @Nullable String weapon;

    @Option(
            names = "--arena",
            paramLabel = "A",
            description = "Opens the Weapon Lab in an arena, given by its id or its file.")
    private @Nullable String arena;

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        if (weapon != null || arena != null) {
            return openWeaponLab();
        }
        if (stress != null && file != null) {
            throw new BadInputException("The stress scene shows no file; give FILE or --stress, but not both");
        } else if (stress != null) {
            int count = stress;
            PatternCommand.requireBetween("--stress", count, BulletStressScreen.FEWEST, BulletStressScreen.MOST);
            return WindowLauncher.overTheMenu(
                    context -> new BulletStressScreen(context, new RulesReader(context.content()).classic(), count));
        }
        // A fault within the file is for the lab to show, but a wrong path can't be mended from there.
        if (file != null && !(Files.isRegularFile(file) && PatternFiles.isPattern(file.toString()))) {
            throw new BadInputException(TextSanitiser.oneLine(file.toString())
                    + ": no such pattern file; give the path of a .lua, .xml, .txt or .png file");
        }
        return WindowLauncher.overTheMenu(context ->
                new LabScreen(context, new RulesReader(context.content()).read(RulesReader.ROOT_PRESET), file));
    }

    private int openWeaponLab() throws BadInputException, NoGraphicsException {
        if (file != null || stress != null) {
            throw new BadInputException(
                    "--weapon and --arena open the Weapon Lab, which takes no FILE and no --stress; leave one or the other out");
        }
        Content content = MatchOptions.contentBeforeAWindow();
        List<String> ids = content.arsenal().weapons().stream().map(Weapon::id).toList();
        if (weapon != null && !ids.contains(weapon)) {
            throw new BadInputException(
                    TextSanitiser.oneLine("--weapon is \"" + weapon + "\", which is no weapon; use one of: ")
                            + String.join(", ", ids));
        }
        Rules rules = new RulesReader(content).classic();
        ArenaOption.Choice chosen = arena == null
                ? new ArenaOption.Choice(rules, content.arsenal())
                : ArenaOption.choose(arena, rules, content);
        List<ArenaPlan> arenas = chosen.arsenal().arenas();
        String first = ArenaPlan.RANDOM.equals(arena)
                ? arenas.get(Math.floorMod(RandomSeeds.fresh(), arenas.size())).id()
                : chosen.rules().arena().kind();
        return WindowLauncher.overTheMenu(context -> new WeaponLabScreen(context, chosen.arsenal(), weapon, first));
    }
}
