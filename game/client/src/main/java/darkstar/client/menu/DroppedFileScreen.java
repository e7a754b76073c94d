package darkstar.client.menu;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.lab.LabScreen;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.Manifest;
import darkstar.core.content.Pack;
import darkstar.core.content.TextSanitiser;
import darkstar.core.pack.StoredPack;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.SaveFolder;
import darkstar.danmaku.source.PatternFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.tinylog.Logger;

/** Deals with a file that was dropped on the window: a save is watched, a pattern opens in the Lab, and rules or a pack are offered for install. */
final class DroppedFileScreen implements Screen {
    private static final String LEAVES =
            " Any match that is open is closed, and is lost if it warns that it is not saving.";

    @FunctionalInterface
    private interface Step {
        void run() throws BadInputException, IOException;
    }

    private final ScreenContext context;
    private final MainMenu menu;
    private final String name;
    private final boolean overTheMenu;
    private final DialogSlot dialog = new DialogSlot();
    private boolean entered;
    private boolean closed;

    DroppedFileScreen(ScreenContext context, MainMenu menu, String name) {
        this.context = context;
        this.menu = menu;
        this.name = name;
        overTheMenu = context.screens().isAtTheFirst();
    }

    @Override
    public void frame(Ui ui) {
        ui.clear();
        if (!entered) {
            entered = true;
            Logger.info("Dropped: {}", TextSanitiser.oneLine(name));
            attempt(this::offer);
        } else if (!dialog.show(ui) && !closed) {
            context.screens().back();
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private void offer() throws BadInputException {
        Path path = Path.of(name);
        if (FolderFiles.isFile(path, ".jsonl")) {
            offerSave(path);
        } else if (path.endsWith(Pack.MANIFEST)) {
            offerPack(requireNonNull(path.toAbsolutePath().getParent()));
        } else if (FolderFiles.isFile(path, ".toml")) {
            offerRules(path);
        } else if (Files.isDirectory(path) || FolderFiles.isFile(path, ".zip")) {
            offerPack(path);
        } else if (Files.isRegularFile(path) && PatternFiles.isPattern(name)) {
            offerPattern(path);
        } else {
            throw new BadInputException(
                    TextSanitiser.oneLine(
                            name
                                    + ": not a kind of file that the game opens; drop a save (.jsonl), rules (.toml), a pattern (.lua, .xml, .txt or .png), or a pack's folder or zip"));
        }
    }

    /** Other screens close before the save is read, since reading one that is being played would drop its lock. */
    private void offerSave(Path path) {
        Step watch = () -> {
            context.screens().backToFirst();
            LoadedSave save = LoadedSave.read(path);
            context.screens()
                    .open(context.viewer(
                            save.recording(), save.recording().turns().get(0), save.notices()));
        };
        if (overTheMenu) {
            attempt(watch);
        } else {
            ask("Watch this save?", SaveFolder.nameOf(path) + "." + LEAVES, "Watch", watch);
        }
    }

    /** The Lab follows the file where it is, and shows any fault in it. */
    private void offerPattern(Path path) {
        Step open = () -> {
            context.screens().backToFirst();
            context.screens().open(new LabScreen(context, new RulesReader(context.content()).classic(), path));
        };
        if (overTheMenu) {
            attempt(open);
        } else {
            ask(
                    "Open this pattern in the Lab?",
                    TextSanitiser.oneLine(path.getFileName() + "." + LEAVES),
                    "Open",
                    open);
        }
    }

    private void offerRules(Path path) throws BadInputException {
        Rules rules = new RulesReader(context.content()).read(path.toString());
        String title = TextSanitiser.oneLine(rules.name());
        if (context.rules().files().contains(path)) {
            ask(
                    "Play with “" + title + "”?",
                    "You have these rules already." + leaves(),
                    "Set up a match",
                    () -> menu.openSetupWith(path));
            return;
        }
        // They are written out afresh, since a copy would lose any file that they extend.
        boolean replaces = Files.exists(context.rules().pathFor(rules.name()));
        ask(
                "Install the rules “" + title + "”?",
                (replaces ? "They will replace your rules of that name." : "They will be among your presets.")
                        + leaves(),
                replaces ? "Replace" : "Install",
                () -> menu.openSetupWith(context.rules().save(rules, context.content())));
    }

    private void offerPack(Path path) throws BadInputException {
        StoredPack pack = StoredPack.open(path);
        Manifest manifest = PackCheckLevel.EVERYTHING.check(pack);
        Content.builtIn().with(manifest);
        boolean replaces = context.packs().entries().stream()
                .anyMatch(entry ->
                        entry.manifest() != null && entry.manifest().id().equals(manifest.id()));
        ask(
                "Install the pack “" + TextSanitiser.oneLine(manifest.name()) + "”?",
                "It has " + EnglishText.contents(manifest) + "."
                        + (replaces ? " It will replace the version that you have." : "") + leaves(),
                "Install",
                () -> {
                    Logger.info(
                            "Installed {}",
                            TextSanitiser.oneLine(context.packs()
                                    .folder()
                                    .install(pack, manifest)
                                    .toString()));
                    context.screens().startOver();
                });
    }

    private String leaves() {
        return overTheMenu ? "" : LEAVES;
    }

    private void ask(String title, String detail, String label, Step step) {
        dialog.open(new ConfirmDialog(title, detail, label, Action.CONFIRM, () -> attempt(step)));
    }

    private void attempt(Step step) {
        try {
            step.run();
        } catch (BadInputException e) {
            refuse(e.faults());
        } catch (IOException e) {
            refuse(List.of(
                    "It could not be copied (" + FileErrorText.describe(e) + "). Check that the disk has room."));
        } catch (InvalidPathException e) {
            refuse(List.of(
                    TextSanitiser.oneLine(name) + ": its name cannot be spelled in this system's language; rename it"));
        }
    }

    private void refuse(List<String> lines) {
        Logger.info("The dropped file is refused: {}", lines.get(0));
        dialog.open(new NoticeDialog("This file cannot be opened", lines));
        if (closed) {
            closed = false;
            context.screens().open(this);
        }
    }
}
