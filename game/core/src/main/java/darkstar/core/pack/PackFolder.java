package darkstar.core.pack;

import darkstar.core.content.BadInputException;
import darkstar.core.content.FolderListing;
import darkstar.core.content.Manifest;
import darkstar.core.content.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Where packs are installed. Each folder or zip in it is one. */
public record PackFolder(Path folder) {
    /** So that the same files always give the same zip. */
    private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** By name. A folder that is missing or unreadable has none. */
    public List<Path> packs() {
        return FolderListing.list(
                folder,
                path -> !String.valueOf(path.getFileName()).startsWith(".")
                        && (Files.isDirectory(path) || FolderListing.isFile(path, ".zip")));
    }

    /** As a zip named after its id, in place of any earlier one. A copy under another name may be its author's, and is left alone. */
    public Path install(StoredPack pack, Manifest manifest) throws IOException, BadInputException {
        Path file = PlainText.fileIn(Files.createDirectories(folder), manifest.id(), ".zip");
        for (Path other : packs()) {
            if (!other.equals(file) && hasId(other, manifest.id())) {
                throw new BadInputException(PlainText.oneLine(other + ": is installed already, with the id \""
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

    /** An older file is replaced only by a whole one. */
    public static Path zip(StoredPack pack, Path file) throws IOException {
        return FolderListing.replace(file, draft -> {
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
