package darkstar.core.pack;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.Pack;
import darkstar.core.content.TextSanitiser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A folder or a zip. Its files are listed once, and only those can be read, so no path can lead out of it and names are as
 * case-sensitive on every system. Links and hidden files are left off the list. Each file is read once and then kept, so what was
 * checked is what is used, whatever its author saves in the meantime.
 */
public final class StoredPack implements Pack {
    private static final int DEEPEST = 16;

    /** The zip format's default charset, for names that are not marked as UTF-8. */
    private static final Charset ZIP_NAMES = Charset.forName("IBM437");

    /** {@code name} is the spelling in the folder or the zip, before it is normalised. */
    private record Entry(String name, long size) {}

    private final Path location;
    private final boolean zipped;
    private final Map<String, Entry> entries = new TreeMap<>();
    private final Map<Entry, byte[]> kept = new HashMap<>();

    /** The folder within that holds the manifest, with its slash, or empty if that is at the top. */
    private String root = "";

    private StoredPack(Path location) {
        this.location = location;
        zipped = !Files.isDirectory(location);
    }

    public static StoredPack open(Path location) throws BadInputException {
        StoredPack pack = new StoredPack(location);
        String label = TextSanitiser.oneLine(location.toString());
        List<Entry> found;
        try {
            found = pack.zipped ? listZip(location) : listFolder(location);
        } catch (ZipException | IllegalArgumentException e) {
            throw new BadInputException(
                    label
                            + ": neither a folder nor a zip that can be read; give a pack's folder, or zip it again with darkstar pack zip",
                    e);
        } catch (IOException | UncheckedIOException e) {
            IOException cause =
                    e instanceof UncheckedIOException wrapped ? requireNonNull(wrapped.getCause()) : (IOException) e;
            throw new BadInputException(
                    label + ": can't be read (" + FileErrorText.describe(cause) + "); give a pack's folder or zip", e);
        }
        if (found.size() > MOST_FILES
                || found.stream().mapToDouble(entry -> Math.abs(entry.size())).sum() > MOST_BYTES) {
            throw new BadInputException(label + ": a pack holds at most " + MOST_FILES + " files, and "
                    + (MOST_BYTES >> 20) + " MB unpacked; take some out");
        }
        for (Entry entry : found) {
            if (entry.size() < 0 || entry.size() > MOST_BYTES_A_FILE) {
                throw new BadInputException(
                        TextSanitiser.oneLine(pack.label(entry.name())) + ": it is over " + (MOST_BYTES_A_FILE >> 20)
                                + " MB; take it out of the pack or, if it is a sound, make it an Ogg");
            }
        }
        String root = pack.findRoot(found, label);
        pack.root = root;
        found.stream()
                .filter(entry -> normalise(entry.name()).startsWith(root))
                .forEach(entry -> pack.entries.put(normalise(entry.name()).substring(root.length()), entry));
        return pack;
    }

    /** A folder that was zipped whole has everything one level down, and so has what that zip unpacks to. */
    private String findRoot(List<Entry> found, String label) throws BadInputException {
        List<String> roots = found.stream()
                .map(entry -> normalise(entry.name()))
                .filter(name -> name.matches("([^/]+/)?pack\\.toml"))
                .map(name -> name.substring(0, name.length() - MANIFEST.length()))
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        if (roots.isEmpty()) {
            throw new BadInputException(
                    label + ": has no " + MANIFEST + "; darkstar pack new makes a pack to start from");
        }
        if (!zipped && roots.size() > 1 && !roots.contains("")) {
            throw new BadInputException(label + ": holds " + roots.size() + " packs; use the folder of each by itself");
        }
        return roots.get(0);
    }

    /** Every file's path, sorted. */
    Set<String> paths() {
        return entries.keySet();
    }

    @Override
    public synchronized byte[] read(String path) throws IOException {
        Entry entry = entries.get(normalise(path));
        if (entry == null) {
            throw new NoSuchFileException(path);
        }
        byte[] bytes = kept.get(entry);
        if (bytes == null) {
            bytes = fetch(entry);
            kept.put(entry, bytes);
        }
        return bytes.clone();
    }

    private byte[] fetch(Entry entry) throws IOException {
        if (!zipped) {
            try (InputStream file = Files.newInputStream(location.resolve(entry.name()), LinkOption.NOFOLLOW_LINKS)) {
                return file.readNBytes(MOST_BYTES_A_FILE);
            }
        }
        try (ZipFile zip = new ZipFile(location.toFile(), ZIP_NAMES)) {
            ZipEntry stored = zip.getEntry(entry.name());
            // Reads no more than the declared size, since only that was counted against the limit.
            byte[] bytes =
                    stored == null ? new byte[0] : zip.getInputStream(stored).readNBytes((int) entry.size() + 1);
            if (bytes.length != entry.size()) {
                throw new ZipException("the zip is damaged");
            }
            return bytes;
        }
    }

    @Override
    public String label(String path) {
        String within = "/" + root + path;
        return location + (zipped ? within : within.replace('/', File.separatorChar));
    }

    /** Some tools on Windows write backslashes or a leading dot, and macOS splits accents from their letters. */
    private static String normalise(String name) {
        return Normalizer.normalize(name.replace('\\', '/').replaceFirst("^\\./", ""), Normalizer.Form.NFC);
    }

    private static boolean isVisible(String name) {
        return !normalise(name).matches("(?s)(.*/)?(\\.|__MACOSX).*|/.*");
    }

    private static List<Entry> listZip(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), ZIP_NAMES)) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory() && isVisible(entry.getName()))
                    .limit(MOST_FILES + 1L)
                    .map(entry -> new Entry(entry.getName(), entry.getSize()))
                    .toList();
        }
    }

    private static List<Entry> listFolder(Path folder) throws IOException {
        Path real = folder.toRealPath();
        try (Stream<Path> files = Files.find(real, DEEPEST, (file, attributes) -> attributes.isRegularFile())) {
            return files.map(file -> new Entry(
                            real.relativize(file).toString(), file.toFile().length()))
                    .filter(entry -> isVisible(entry.name()))
                    .limit(MOST_FILES + 1L)
                    .toList();
        }
    }
}
