package darkstar.core.content;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlTable;

/** What a pack offers. */
public final class Content {
    private final Pack pack;
    private final TomlTable manifest;
    private @Nullable Arsenal arsenal;

    private Content(Pack pack) throws IOException {
        this.pack = pack;
        manifest = Toml.parse(pack.text("pack.toml"));
    }

    /** The game's own content. A fault in it is a broken build, not bad input. */
    public static Content builtIn() {
        try {
            return new Content(Pack.builtIn());
        } catch (IOException e) {
            throw new IllegalStateException("The built-in pack is damaged", e);
        }
    }

    public Pack pack() {
        return pack;
    }

    /** Names of files in the pack's {@code rules} folder, without {@code .toml}. */
    public List<String> presets() {
        return list("presets", String.class).toList();
    }

    /** Paths within the pack. */
    public List<String> shipModels() {
        return list("ship", TomlTable.class).map(ship -> text(ship, "model")).toList();
    }

    /** Paths within the pack. */
    public List<String> stages() {
        return list("stages", String.class).toList();
    }

    /** Compiled on first use, since menus and replays need none of it. */
    public synchronized Arsenal arsenal() {
        if (arsenal == null) {
            arsenal = new Arsenal(
                    list("barrage", TomlTable.class).map(this::compile).toList(),
                    list("flare", TomlTable.class).map(this::compile).toList());
        }
        return arsenal;
    }

    private Barrage compile(TomlTable entry) {
    return new Barrage(text(entry, "id"), text(entry, "name"), text(entry, "about"), (float) entry.getDouble("cost", () -> 1), pattern(text(entry, "pattern")));
}

public Pattern pattern(String path) {
    try {
        return PatternFiles.compile(path, new ByteArrayInputStream(pack.read(path)));
    } catch (PatternException e) {
            throw new IllegalStateException("The built-in pack is damaged: " + e.in(path), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <T> Stream<T> list(String key, Class<T> type) {
        return manifest.getArrayOrEmpty(key).toList().stream().map(type::cast);
    }

    private static String text(TomlTable table, String key) {
        return requireNonNull(table.getString(key), key);
    }
}
