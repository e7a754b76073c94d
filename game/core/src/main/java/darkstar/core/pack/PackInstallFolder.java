package darkstar.core.pack;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Where packs are installed. Each folder or zip in it is one. */
public record PackInstallFolder(Path folder) {
    /** The date of every zip entry, fixed so that the same files always give the same zip. */
    private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** The installed packs, sorted by name. The list is empty if the folder is missing or unreadable. */
    public List<Path> packs() {
        return FolderFiles.list(
                folder,
                path -> !String.valueOf(path.getFileName()).startsWith(".")
                        && (Files.isDirectory(path) || FolderFiles.isFile(path, ".zip")));
    }

    /**
     * Installs a pack as a zip named after its id, replacing any earlier version. It refuses if the id is installed under
     * another name, since that may be the author's working copy.
     */
    public Path install(StoredPack pack, Manifest manifest) throws IOException, BadInputException {
        Path file = TextSanitiser.fileIn(Files.createDirectories(folder), manifest.id(), ".zip");
        for (Path other : packs()) {
            if (!other.equals(file) && hasId(other, manifest.id())) {
                throw new BadInputException(TextSanitiser.oneLine(other + ": is installed already, with the id \""
                        + manifest.id() + "\"; edit it there, or move it away first"));
            }
        }
        return zip(pack, file);
    }

    private static boolean hasId(Path pack, String id) {
        try {
            return Manifest.of(StoredPack.open(pack)).id().equals(id);
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Zips a pack. It replaces only a zip with the same id, and a failed write leaves that intact. */
    public static Path zip(StoredPack pack, Path file) throws IOException, BadInputException {
        String id = Manifest.of(pack).id();
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !(Files.isRegularFile(file) && hasId(file, id))) {
            throw new BadInputException(
                    TextSanitiser.oneLine(file + ": already exists, and is not a version of the pack \"" + id
                            + "\", so it is not replaced; rename it or move it away first"));
        }
        return FolderFiles.replace(file, draft -> {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(draft))) {
                for (String path : pack.paths()) {
                    ZipEntry entry = new ZipEntry(path);
                    entry.setTimeLocal(STAMP);
                    zip.putNextEntry(entry);
                    zip.write(pack.read(path));
                }
            }
        });
    }
}
