package darkstar.core.save;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Which file is open and what it holds, by which another program's change is noticed. Times are no part of it, since
 * network drives change those by themselves.
 *
 * @param key the system's identity for the file, or null on Windows, where Java gives none
 */
record FileFingerprint(@Nullable Object key, long size, long checksum) {
    private static final int BLOCK_BYTES = 64 << 10;

    static FileFingerprint of(Path path, FileChannel open) throws IOException {
        return new FileFingerprint(
                Files.readAttributes(path, BasicFileAttributes.class).fileKey(), open.size(), checksumOf(open));
    }

    FileFingerprint withContentOf(FileChannel open) throws IOException {
        return new FileFingerprint(key, open.size(), checksumOf(open));
    }

    /** Whether the path still leads to the open file, and that is unchanged. With no key, the sizes must do. */
    boolean matches(Path path, FileChannel open) throws IOException {
        try {
            BasicFileAttributes named = Files.readAttributes(path, BasicFileAttributes.class);
            return (key == null ? named.size() == size : key.equals(named.fileKey()))
                    && open.size() == size
                    && checksumOf(open) == checksum;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private static long checksumOf(FileChannel open) throws IOException {
        CRC32 checksum = new CRC32();
        ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
        for (long at = 0; open.read(block.clear(), at) > 0; at += block.limit()) {
            checksum.update(block.flip());
        }
        return checksum.getValue();
    }
}
