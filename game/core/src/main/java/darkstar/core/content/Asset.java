package darkstar.core.content;

import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** One file of a pack. */
public record Asset(Pack pack, String path) {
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
            throw new BadInputException(e.in(label()), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
