package darkstar.client.settings;

import static java.util.Objects.requireNonNull;

import darkstar.client.export.FilmFormat;
import darkstar.client.input.ControlBindings;
import darkstar.client.scene.display.ComfortSettings;
import darkstar.client.scene.materials.GraphicsQuality;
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
        List<String> packsOff,
        boolean story,
        FilmFormat clipFormat) {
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
            List.of(),
            true,
            FilmFormat.MP4);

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
        Stream.of(quality, p1, p2, clipFormat).forEach(part -> requireNonNull(part, "a setting is null"));
    }

    public ComfortSettings comfort() {
        return new ComfortSettings(shake, flashes, cameraMotion);
    }

    public List<ControlBindings> controls() {
        return List.of(p1, p2);
    }

    /** A copy with one setting changed. */
    public <T> Settings with(Setting<T> setting, T value) {
        return new Settings(
                Setting.FULLSCREEN.after(this, setting, value),
                Setting.VSYNC.after(this, setting, value),
                Setting.UI_SCALE.after(this, setting, value),
                Setting.QUALITY.after(this, setting, value),
                Setting.MASTER_VOLUME.after(this, setting, value),
                Setting.MUSIC_VOLUME.after(this, setting, value),
                Setting.EFFECTS_VOLUME.after(this, setting, value),
                Setting.SHAKE.after(this, setting, value),
                Setting.FLASHES.after(this, setting, value),
                Setting.CAMERA_MOTION.after(this, setting, value),
                Setting.P1_CONTROLS.after(this, setting, value),
                Setting.P2_CONTROLS.after(this, setting, value),
                Setting.PACKS_OFF.after(this, setting, value),
                Setting.STORY.after(this, setting, value),
                Setting.CLIP_FORMAT.after(this, setting, value));
    }
}
