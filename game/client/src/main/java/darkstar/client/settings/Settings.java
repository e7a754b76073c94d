package darkstar.client.settings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import darkstar.client.input.ControlBindings;
import darkstar.client.scene.display.ComfortSettings;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.content.Json;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All of the settings, as {@code settings.json} has them.
 *
 * @param uiScale in percent of what fits the window
 * @param master a volume in percent, as are {@code music} and {@code effects}
 * @param packsOff the file names of installed packs that are switched off
 */
public record Settings(
        boolean fullscreen,
        boolean vsync,
        int uiScale,
        GraphicsQuality quality,
        int master,
        int music,
        int effects,
        boolean shake,
        boolean flashes,
        boolean cameraMotion,
        ControlBindings p1,
        ControlBindings p2,
        List<String> packsOff) {
    public static final Settings USUAL = new Settings(
            false,
            true,
            100,
            GraphicsQuality.AUTO,
            80,
            60,
            100,
            true,
            true,
            true,
            ControlBindings.USUAL,
            ControlBindings.USUAL,
            List.of());

    static final int SMALLEST_UI = 60;
    static final int LARGEST_UI = 115;

    public Settings {
        if (uiScale < SMALLEST_UI || uiScale > LARGEST_UI) {
            throw new IllegalArgumentException("ui_scale must be from " + SMALLEST_UI + " to " + LARGEST_UI);
        }
        if (IntStream.of(master, music, effects).anyMatch(volume -> volume < 0 || volume > 100)) {
            throw new IllegalArgumentException("a volume must be from 0 to 100");
        }
        packsOff = List.copyOf(packsOff);
        Stream.of(quality, p1, p2).forEach(part -> requireNonNull(part, "a setting is null"));
    }

    public ComfortSettings comfort() {
        return new ComfortSettings(shake, flashes, cameraMotion);
    }

    public List<ControlBindings> controls() {
        return List.of(p1, p2);
    }

    /** With one setting changed, by its name in the file. */
    public Settings with(String name, Object value) {
        ObjectNode json = Json.MAPPER.valueToTree(this);
        return Json.MAPPER.convertValue(json.set(name, Json.MAPPER.valueToTree(value)), Settings.class);
    }
}
