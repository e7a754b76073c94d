package darkstar.core.save;

import com.fasterxml.jackson.core.JsonParser;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A save that is open for appending, and locked against other games until it is closed. POSIX drops a process's lock when it
 * closes any handle on the file, so while this is open the file must be read through it alone.
 */
final class LockedSaveFile implements AutoCloseable {
    /** Another program has replaced, changed, moved or deleted the file, so nothing more may be written to it. */
    static final class ChangedException extends IOException {
        private static final long serialVersionUID = 1;

        ChangedException() {
            super("another program has changed it");
        }
    }

    private final Path path;
    private final FileChannel channel;

    /** Lines not yet on disk. They wait here while the disk is full, and go out once it has room. */
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();

    private long length;

    /** The file as this game last left it, or null while it is new and empty. */
    private @Nullable FileFingerprint left;

    private LockedSaveFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Makes a file that must not exist yet. */
    static LockedSaveFile create(Path path) throws IOException, BadInputException {
        return lock(
                path,
                FileChannel.open(
                        path, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE));
    }

    static LockedSaveFile open(Path path) throws IOException, BadInputException {
        return lock(path, FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE));
    }

    /** Reads the file and cuts off a torn last line, so that appending can go on. */
    LoadedSave readAndTruncate() throws IOException, BadInputException {
        LoadedSave save = LoadedSave.read(path.toString(), Channels.newInputStream(channel));
        length = save.intactBytes();
        channel.truncate(length);
        ByteBuffer last = ByteBuffer.allocate(1);
        channel.read(last, length - 1);
        if (last.get(0) != '\n') {
            pending.write('\n');
        }
        left = FileFingerprint.of(path, channel);
        return save;
    }

    /**
     * Raises the header's format in place, for a command that no header can foresee. It is the only write that is not an
     * append, and changes one digit.
     */
    void raiseFormatTo(int format) throws IOException {
        flush(false);
        try (JsonParser header =
                Json.MAPPER.createParser(CloseShieldInputStream.wrap(Channels.newInputStream(channel.position(0))))) {
            header.nextToken();
            for (String key = header.nextFieldName(); key != null; key = header.nextFieldName()) {
                header.nextToken();
                if (key.equals("format") && header.getTextLength() == 1 && header.getValueAsInt() < format) {
                    channel.write(
                            ByteBuffer.wrap(new byte[] {(byte) ('0' + format)}),
                            header.currentTokenLocation().getByteOffset());
                }
                header.skipChildren();
            }
        } finally {
            noteOwnWrite();
        }
    }

    void append(Object line) {
        pending.writeBytes((Json.write(line) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Hands the waiting lines to the system, which is enough to outlast a kill. {@code durable} also syncs them to the disk, to outlast a power cut. */
    void flush(boolean durable) throws IOException {
        if (left != null && !left.matches(path, channel)) {
            throw new ChangedException();
        }
        if (length + pending.size() > SaveLineReader.MAX_FILE_BYTES) {
            throw new IOException("it has reached 64 MB");
        }
        // Always from the end of the last whole line, so that a retry covers what a failed write left.
        ByteBuffer bytes = ByteBuffer.wrap(pending.toByteArray());
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes, length + bytes.position());
            }
        } finally {
            if (bytes.position() > 0) {
                noteOwnWrite();
            }
        }
        length += pending.size();
        pending.reset();
        if (durable) {
            channel.force(false);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void noteOwnWrite() throws IOException {
        left = left == null ? FileFingerprint.of(path, channel) : left.withContentOf(channel);
    }

    private static LockedSaveFile lock(Path path, FileChannel channel) throws IOException, BadInputException {
        boolean locked = false;
        try {
            // A byte far past the end, since Windows would keep others from even reading locked bytes.
            locked = channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
            if (!locked) {
                throw inUse(path);
            }
            return new LockedSaveFile(path, channel);
        } catch (OverlappingFileLockException e) {
            throw inUse(path);
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    private static BadInputException inUse(Path path) {
        return new BadInputException(TextSanitiser.oneLine(path.toString())
                + ": another running game is playing this save; leave the match there first");
    }
}
