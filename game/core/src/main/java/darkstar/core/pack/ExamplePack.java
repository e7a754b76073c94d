package darkstar.core.pack;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Pack;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import org.apache.commons.io.file.PathUtils;

/** The small pack that authors start from. */
public final class ExamplePack {
    private static final List<String> FILES = List.of(
            Pack.MANIFEST,
            "models/dart.obj",
            "models/dart.mtl",
            "patterns/halo.lua",
            "rules/sprint.toml",
            "shaders/stripes.frag",
            "sounds/zap.wav");

    private ExamplePack() {}

    /** Writes the pack into a new or empty folder. The pack's id comes from the folder's name. */
    public static void write(Path folder) throws BadInputException, IOException {
        if (Files.exists(folder) && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
            throw new BadInputException(TextSanitiser.oneLine(folder.toString())
                    + ": already exists, and nothing is overwritten; choose another name");
        }
        Pack example = Pack.inTheJar("/darkstar/example-pack/");
        for (String path : FILES) {
            byte[] bytes = example.read(path);
            if (path.equals(Pack.MANIFEST)) {
                bytes = new String(bytes, StandardCharsets.UTF_8)
                        .replace("\"example\"", "\"" + idFor(folder) + "\"")
                        .getBytes(StandardCharsets.UTF_8);
            }
            Files.createDirectories(
                    requireNonNull(folder.toAbsolutePath().resolve(path).getParent()));
            Files.write(folder.resolve(path), bytes, StandardOpenOption.CREATE_NEW);
        }
    }

    /** A name that an id cannot spell whole gets a checksum of itself, so that two such names give two ids. */
    private static String idFor(Path folder) {
        String name = Normalizer.normalize(
                        String.valueOf(folder.toAbsolutePath().normalize().getFileName()), Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT);
        String plain = name.replace(' ', '-').replaceAll("\\p{M}", "");
        if (plain.matches("[a-z0-9_-]{1,40}") && !plain.matches("-*|darkstar|own")) {
            return plain;
        }
        String stem = plain.replaceAll("[^a-z0-9_]+", "-").replaceAll("^-|-$", "");
        CRC32 checksum = new CRC32();
        checksum.update(name.getBytes(StandardCharsets.UTF_8));
        return (stem.isEmpty() ? "pack" : TextSanitiser.shorten(stem, 31)) + "-"
                + HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
