package darkstar.danmaku.source;

import darkstar.danmaku.bulletml.BulletMl;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.paint.PngPicture;
import darkstar.danmaku.paint.Stencil;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Compiles a pattern file with the front end that its name calls for. */
public final class PatternFiles {
    public static final int MOST_BYTES = 256 << 10;
    private static final List<String> EXTENSIONS = List.of("lua", "xml", "txt", "png");

    private PatternFiles() {}

    public static boolean isPattern(String fileName) {
        return EXTENSIONS.contains(extension(fileName));
    }

    /** Reads no more of the stream than a pattern may have, and leaves it open. */
    public static Pattern compile(String fileName, InputStream file) throws IOException, PatternException {
        if (!isPattern(fileName)) {
            throw new PatternException(
                    "not a kind of pattern; end its name in .lua, .xml (BulletML), or .txt or .png (a picture)");
        }
        byte[] bytes = bytes(file, extension(fileName).equals("png") ? "scale it down" : "shorten it");
        return switch (extension(fileName)) {
            case "xml" -> BulletMl.compile(bytes);
            case "png" -> PngPicture.compile(bytes);
            case "lua" -> LuaPattern.compile(text(bytes));
            default -> Stencil.of(text(bytes)).pattern();
        };
    }

    /** A script's text, within the same limit. The stream is left open. */
    public static String text(InputStream file) throws IOException, PatternException {
        return text(bytes(file, "shorten it"));
    }

    private static byte[] bytes(InputStream file, String fix) throws IOException, PatternException {
        byte[] bytes = file.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new PatternException("larger than " + (MOST_BYTES >> 10) + " KB; " + fix);
        }
        return bytes;
    }

    private static String extension(String fileName) {
        return FilenameUtils.getExtension(fileName).toLowerCase(Locale.ROOT);
    }

    private static String text(byte[] bytes) throws IOException, PatternException {
        try (InputStream plain = BOMInputStream.builder().setByteArray(bytes).get()) {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(plain.readAllBytes()))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new PatternException("not UTF-8 text; save it as UTF-8");
        }
    }
}
