package darkstar.core.content;

import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One file of a pack. */
public record Asset(Pack pack, String path) {
    /** A file outside any pack, of which no more is read than shows that it is too large. {@code wanted} is for a refusal. */
    static Asset ofFile(Path file, int mostBytes, String wanted) throws BadInputException {
        byte[] bytes;
        try (InputStream stream = Files.newInputStream(file)) {
            bytes = stream.readNBytes(mostBytes + 1);
        } catch (IOException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(file + ": can't be read (" + FileErrorText.describe(e) + "); give " + wanted),
                    e);
        }
        Pack alone = new Pack() {
            @Override
            public byte[] read(String path) {
                return bytes;
            }

            @Override
            public String label(String path) {
                return path;
            }
        };
        return new Asset(alone, file.toString());
    }

    public String label() {
        return TextSanitiser.oneLine(pack.label(path));
    }

    public byte[] bytes() throws BadInputException {
        try {
            return pack.read(path);
        } catch (IOException e) {
            throw new BadInputException(
                    label() + ": can't be read (" + FileErrorText.describe(e) + "); put the file in the pack", e);
        }
    }

    void requireAtMost(int mostBytes) throws BadInputException {
        if (bytes().length > mostBytes) {
            throw new BadInputException(label() + ": larger than " + mostBytes / 1024 + " KB; shorten it");
        }
    }

    public String text() throws BadInputException {
        try {
            return PatternFiles.text(new ByteArrayInputStream(bytes()));
        } catch (PatternException e) {
            throw new BadInputException(e.in(label()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Pattern pattern() throws BadInputException {
        try {
            return PatternFiles.compile(path, new ByteArrayInputStream(bytes()));
        } catch (PatternException e) {
            throw new BadInputException(e.withLineIn(label()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
