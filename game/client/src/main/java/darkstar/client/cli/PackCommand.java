package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.export.MissingRequirementException;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.scene.PackGraphicsChecks;
import darkstar.client.ui.EnglishText;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.Manifest;
import darkstar.core.content.Pack;
import darkstar.core.content.TextSanitiser;
import darkstar.core.pack.ExamplePack;
import darkstar.core.pack.PackInstallFolder;
import darkstar.core.pack.StoredPack;
import darkstar.render3d.display.NoGraphicsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "pack",
        description = "Makes, checks, zips and installs content packs.",
        subcommands = {PackCommand.New.class, PackCommand.Check.class, PackCommand.Zip.class, PackCommand.Install.class
        })
final class PackCommand {
    private PackCommand() {}

    abstract static class OnAPack extends ReportingCommand {
        @Parameters(paramLabel = "PACK", description = "A pack's folder, or the zip of one that exists.")
        Path path = Path.of("");

        /** The fields of the JSON answer. */
        final Map<String, Object> answer = new TreeMap<>();

        /** Returns the file or folder that it made or checked. */
        abstract Path work() throws Exception;

        @Override
        public final Integer call() throws Exception {
            try {
                answer.put("path", work().toString());
                answer.put("ok", true);
                report(answer);
                return ExitCode.DONE;
            } catch (IOException e) {
                throw new MissingRequirementException(
                        TextSanitiser.oneLine(path + ": could not be written out (" + FileErrorText.describe(e)
                                + "); check the folder's permissions and room"),
                        e);
            }
        }

        /** Checks the pack alone, and then together with the game's own content. It warns of all that the game will ignore. */
        final Manifest check(Pack pack) throws Exception {
            Manifest manifest = checkAlone(pack);
            Content.builtIn().with(manifest);
            List<String> warnings = new ArrayList<>(new PatternWarnings().of(manifest));
            warnings.addAll(PackGraphicsChecks.warnings(manifest));
            warnings.forEach(warning -> complain("Warning: " + warning));
            answer.put("warnings", warnings);
            return manifest;
        }

        /** With no OpenGL, all but the shaders are checked, and a warning says so. */
        private static Manifest checkAlone(Pack pack) throws Exception {
            if (!PackGraphicsChecks.hasShaders(Manifest.of(pack))) {
                return PackCheckLevel.FILES.check(pack);
            }
            try {
                AutoCloseable context = OffscreenContext.open();
                try (context) {
                    return PackCheckLevel.EVERYTHING.check(pack);
                }
            } catch (NoGraphicsException e) {
                Logger.warn("Its shaders are not checked. {}", e.getMessage());
                return PackCheckLevel.FILES.check(pack);
            }
        }
    }

    @Command(name = "new", description = "Writes a small working pack to start from, in a new folder.")
    static final class New extends OnAPack {
        @Override
        Path work() throws Exception {
            ExamplePack.write(path);
            tell(TextSanitiser.oneLine(path
                    + ": a new pack. Edit its pack.toml, then try darkstar pack check and darkstar pack install."));
            return path;
        }
    }

    @Command(name = "check", description = "Lists a pack's faults, and exits with 2 if there are any.")
    static final class Check extends OnAPack {
        @Option(names = "--pictures", paramLabel = "FOLDER", description = "Draws each ship there, as ID-preview.png.")
        private @Nullable Path pictures;

        @Override
        Path work() throws Exception {
            Manifest manifest = check(StoredPack.open(path));
            if (pictures != null) {
                List<String> files = ShipPictures.write(manifest, pictures).stream()
                        .map(Path::toString)
                        .toList();
                files.forEach(file -> tell(TextSanitiser.oneLine(file)));
                answer.put("pictures", files);
            }
            tell(TextSanitiser.oneLine(
                    path + ": no faults in \"" + manifest.name() + "\", which has " + EnglishText.contents(manifest)));
            return path;
        }
    }

    @Command(name = "zip", description = "Checks a pack's folder, and writes it as a zip of the same name beside it.")
    static final class Zip extends OnAPack {
        @Override
        Path work() throws Exception {
            StoredPack pack = StoredPack.open(path);
            check(pack);
            if (!Files.isDirectory(path)) {
                throw new BadInputException(TextSanitiser.oneLine(path + ": is a zip already; give a pack's folder"));
            }
            Path zip = PackInstallFolder.zip(pack, Path.of(path.toAbsolutePath().normalize() + ".zip"));
            tell(TextSanitiser.oneLine(zip.toString()));
            return zip;
        }
    }

    @Command(
            name = "install",
            description = "Checks a pack, and copies it into the game's folder in place of any earlier version.")
    static final class Install extends OnAPack {
        @Override
        Path work() throws Exception {
            StoredPack pack = StoredPack.open(path);
            Manifest manifest = check(pack);
            UserFolders folders = UserFolders.find();
            Path installed = folders.packs().install(pack, manifest);
            boolean off = folders.packsOff().contains(String.valueOf(installed.getFileName()));
            tell(TextSanitiser.oneLine("\"" + manifest.name() + "\" is installed as " + installed
                    + (off ? ", but is switched off; switch it on under Packs, in the main menu" : "")));
            return installed;
        }
    }
}
