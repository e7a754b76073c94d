package darkstar.client.settings;

import darkstar.client.export.FilmFormat;
import darkstar.client.input.ControlBindings;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.state.Side;
import java.util.List;
import java.util.function.Function;

/** A typed key for one component of {@link Settings}, so that the compiler checks both the setting and its value. */
public final class Setting<T> {
    public static final Setting<Boolean> FULLSCREEN = new Setting<>(Settings::fullscreen);
    public static final Setting<Boolean> VSYNC = new Setting<>(Settings::vsync);
    public static final Setting<Integer> UI_SCALE = new Setting<>(Settings::uiScale);
    public static final Setting<GraphicsQuality> QUALITY = new Setting<>(Settings::quality);
    public static final Setting<Integer> MASTER_VOLUME = new Setting<>(Settings::master);
    public static final Setting<Integer> MUSIC_VOLUME = new Setting<>(Settings::music);
    public static final Setting<Integer> EFFECTS_VOLUME = new Setting<>(Settings::effects);
    public static final Setting<Boolean> SHAKE = new Setting<>(Settings::shake);
    public static final Setting<Boolean> FLASHES = new Setting<>(Settings::flashes);
    public static final Setting<Boolean> CAMERA_MOTION = new Setting<>(Settings::cameraMotion);
    public static final Setting<ControlBindings> P1_CONTROLS = new Setting<>(Settings::p1);
    public static final Setting<ControlBindings> P2_CONTROLS = new Setting<>(Settings::p2);
    public static final Setting<List<String>> PACKS_OFF = new Setting<>(Settings::packsOff);

    public static final Setting<Boolean> STORY = new Setting<>(Settings::story);
    public static final Setting<FilmFormat> CLIP_FORMAT = new Setting<>(Settings::clipFormat);

    private final Function<Settings, T> reader;

    private Setting(Function<Settings, T> reader) {
        this.reader = reader;
    }

    static Setting<ControlBindings> controlsOf(Side side) {
        return side == Side.P1 ? P1_CONTROLS : P2_CONTROLS;
    }

    T in(Settings settings) {
        return reader.apply(settings);
    }

    /** This setting's value once {@code changed}, which may be another setting, has been given a new value. */
    @SuppressWarnings("unchecked") // If the two keys are one object, T and V are one type.
    <V> T after(Settings settings, Setting<V> changed, V value) {
        return equals(changed) ? (T) value : in(settings);
    }
}
