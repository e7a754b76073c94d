package darkstar.core.content;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import darkstar.danmaku.Pattern;
import darkstar.danmaku.PatternException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tomlj.Toml;
import org.tomlj.TomlTable;

/**
 * What a pack offers.
 *
 * @param presets names of files in the pack's {@code rules} folder, without {@code .toml}
 * @param shipModels paths within the pack
 */
public record Content(Pack pack, List<String> presets, List<Barrage> barrages, List<String> shipModels) {
    /** The game's own content. A fault in it is a broken build, not bad input. */
    public static Content builtIn() {
        try {
            return read(Pack.builtIn());
        } catch (IOException | PatternException e) {
            throw new IllegalStateException("The built-in pack is damaged", e);
        }
    }

    private static Content read(Pack pack) throws IOException, PatternException {
        TomlTable manifest = Toml.parse(pack.text("pack.toml"));
        List<Barrage> barrages = new ArrayList<>();
        for (TomlTable entry : list(manifest, "barrage", TomlTable.class)) {
            Pattern pattern = Pattern.fromJson(new ObjectMapper().readTree(pack.read(text(entry, "pattern"))));
            barrages.add(new Barrage(text(entry, "id"), text(entry, "name"), text(entry, "about"), pattern));
        }
        List<String> models = list(manifest, "ship", TomlTable.class).stream()
                .map(ship -> text(ship, "model"))
                .toList();
        return new Content(pack, list(manifest, "presets", String.class), List.copyOf(barrages), models);
    }

    private static <T> List<T> list(TomlTable table, String key, Class<T> type) {
        return table.getArrayOrEmpty(key).toList().stream().map(type::cast).toList();
    }

    private static String text(TomlTable table, String key) {
        return requireNonNull(table.getString(key), key);
    }
}
