package darkstar.client.settings;

import darkstar.client.export.FilmFormat;
import darkstar.client.input.Action;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.storage.JsonFile;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.state.Side;
import java.util.List;

/** The dialog in which settings are changed. A change applies at once. */
public final class SettingsPanel implements Dialog {
    private static final float ROW_GAP = 30;
    private static final float CONTROL_WIDTH = 220;

    /** Every tab is this tall, so that the row of tabs holds still under the pointer. */
    private static final float PAGE_HEIGHT = 500;

    private final JsonFile<Settings> settings;
    private final Form form = new Form();
    private final List<ControlsPage> controls;
    private final List<String> tabs;
    private int tab;

    public SettingsPanel(JsonFile<Settings> settings, SeatControls seats) {
        this.settings = settings;
        tabs = List.of("Display", "Sound", "Comfort", seats.title(Side.P1), seats.title(Side.P2));
        controls = Side.both(side -> new ControlsPage(seats, side));
    }

    @Override
    public boolean show(Ui ui) {
        Button done = Button.done(ui, form);
        PanelFrames.dialog(
                ui,
                900,
                Layout.column(14)
                        .add(Text.title(ui, "Settings"))
                        .add(Widgets.tabs(ui, form, tabs, tab, chosen -> tab = chosen))
                        .add(PAGE_HEIGHT, box -> page(ui, done).draw(box)));
        form.end(ui);
        controls.forEach(each -> each.updateRebinding(ui));
        return !done.wasPressed() && !ui.input().take(Action.BACK);
    }

    private Element page(Ui ui, Button done) {
        return switch (tab) {
            case 0 -> withFooter(display(ui), done);
            case 1 -> withFooter(sound(ui), done);
            case 2 -> withFooter(comfort(ui), done);
            default -> controls.get(tab - 3).layout(ui, form, done);
        };
    }

    private static Element withFooter(List<Element> rows, Button done) {
        return Layout.column(10)
                .space(0)
                .fill(Layout.column(ROW_GAP).addAll(rows))
                .add(done.aligned(Anchor.RIGHT));
    }

    private List<Element> display(Ui ui) {
        GraphicsQuality quality = settings.get().quality();
        FilmFormat format = settings.get().clipFormat();
        List<GraphicsQuality> levels = List.of(GraphicsQuality.values());
        Element qualityStepper = Widgets.stepper(
                ui,
                form,
                EnglishText.title(quality),
                Palette.TEXT,
                step -> set(Setting.QUALITY, levels.get(Math.floorMod(levels.indexOf(quality) + step, levels.size()))));
        return List.of(
                row(
                        ui,
                        "Full screen",
                        ui.input().keyLabels(Action.FULLSCREEN) + " switches it at any time.",
                        toggle(ui, Setting.FULLSCREEN)),
                row(
                        ui,
                        "Vsync",
                        "Waits for the display, so that the picture does not tear.",
                        toggle(ui, Setting.VSYNC)),
                row(
                        ui,
                        "Interface size",
                        "Above 100% only the display in play grows, as menus already fill the window.",
                        percent(ui, Setting.UI_SCALE, Settings.SMALLEST_UI, Settings.LARGEST_UI, 5)),
                row(ui, "Quality", quality.about(), qualityStepper),
                row(
                        ui,
                        "Clips",
                        ui.input().label(Action.CLIP)
                                + " saves one. An MP4 is sharper, and has sound if ffmpeg is installed.",
                        Widgets.toggle(
                                ui,
                                form,
                                format.name(),
                                () -> set(
                                        Setting.CLIP_FORMAT,
                                        format == FilmFormat.GIF ? FilmFormat.MP4 : FilmFormat.GIF))));
    }

    private List<Element> sound(Ui ui) {
        return List.of(
                row(ui, "Master", "Everything.", volume(ui, Setting.MASTER_VOLUME)),
                row(
                        ui,
                        "Music",
                        "It follows the star’s phase, with the drone of the star itself.",
                        volume(ui, Setting.MUSIC_VOLUME)),
                row(ui, "Effects", "Shots, hits, engines and menus.", volume(ui, Setting.EFFECTS_VOLUME)));
    }

    private List<Element> comfort(Ui ui) {
        return List.of(
                row(ui, "Shake", "Hits and pulses jolt the camera.", toggle(ui, Setting.SHAKE)),
                row(
                        ui,
                        "Flashes",
                        "Even when on, nothing flashes more than three times a second.",
                        toggle(ui, Setting.FLASHES)),
                row(
                        ui,
                        "Camera motion",
                        "When off, the camera cuts between shots, and menus do not turn.",
                        toggle(ui, Setting.CAMERA_MOTION)),
                row(
                        ui,
                        "Story and remarks",
                        "A few lines open each match, and the game remarks on feats and blunders.",
                        toggle(ui, Setting.STORY)));
    }

    private static Element row(Ui ui, String title, String about, Element control) {
        return Layout.row(20)
                .fill(Layout.column(0).fill(Text.strong(ui, title)).fill(Text.small(ui, about)))
                .add(CONTROL_WIDTH, control);
    }

    private Element toggle(Ui ui, Setting<Boolean> setting) {
        boolean on = setting.in(settings.get());
        return Widgets.toggle(ui, form, on ? "On" : "Off", () -> set(setting, !on));
    }

    private Element volume(Ui ui, Setting<Integer> setting) {
        return percent(ui, setting, 0, 100, 10);
    }

    private Element percent(Ui ui, Setting<Integer> setting, int least, int most, int notch) {
        int value = setting.in(settings.get());
        return Widgets.stepper(
                ui,
                form,
                value + "%",
                Palette.TEXT,
                step -> set(setting, Math.max(least, Math.min(most, value + notch * step))));
    }

    private <T> void set(Setting<T> setting, T value) {
        settings.change(old -> old.with(setting, value));
    }
}
