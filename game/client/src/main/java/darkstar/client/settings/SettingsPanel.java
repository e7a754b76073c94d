package darkstar.client.settings;

import darkstar.client.input.Action;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.storage.JsonFile;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** Changes the settings, which apply at once. */
public final class SettingsPanel implements Panel {
    private static final List<String> TABS =
            List.of("Display", "Sound", "Comfort", "Pilot 1 controls", "Pilot 2 controls");
    private static final float ROW = 76;

    private final JsonFile<Settings> settings;
    private final Form form = new Form();
    private final List<ControlsPage> controls;

    private int tab;
    private Box row = new Box(0, 0, 0, 0);

    public SettingsPanel(JsonFile<Settings> settings) {
        this.settings = settings;
        controls = Side.both(side -> new ControlsPage(settings, side));
    }

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(900, 668);
        ui.text("Settings", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        tab = form.tabs(ui, room.row(50, 38), TABS, tab);
        Box page = room.row(104, room.height() - 160);
        row = page.row(8, ROW);
        Settings now = settings.get();
        switch (tab) {
            case 0 -> showDisplay(ui, now);
            case 1 -> {
                percent(ui, "Master", "Everything.", "master", now.master(), 0, 100, 10);
                percent(
                        ui,
                        "Music",
                        "It follows the star’s phase, with the drone of the star itself.",
                        "music",
                        now.music(),
                        0,
                        100,
                        10);
                percent(ui, "Effects", "Shots, hits, engines and menus.", "effects", now.effects(), 0, 100, 10);
            }
            case 2 -> {
                toggle(ui, "Shake", "Hits and pulses jolt the camera.", "shake", now.shake());
                toggle(
                        ui,
                        "Flashes",
                        "Even when on, nothing flashes more than three times a second.",
                        "flashes",
                        now.flashes());
                toggle(
                        ui,
                        "Camera motion",
                        "When off, the camera cuts between shots, and menus do not turn.",
                        "camera_motion",
                        now.cameraMotion());
            }
            default -> controls.get(tab - 3).show(ui, form, page);
        }
        Box foot = room.row(room.height() - 44, 44);
        boolean done = form.done(ui, foot);
        form.end(ui);
        controls.forEach(each -> each.listen(ui));
        return !done && !ui.input().take(Action.BACK);
    }

    private void showDisplay(Ui ui, Settings now) {
        toggle(
                ui,
                "Full screen",
                ui.input().label(Action.FULLSCREEN) + " switches it at any time.",
                "fullscreen",
                now.fullscreen());
        toggle(ui, "Vsync", "Waits for the display, so that the picture does not tear.", "vsync", now.vsync());
        percent(
                ui,
                "Interface size",
                "Above 100% only the display in play grows, as menus already fill the window.",
                "ui_scale",
                now.uiScale(),
                Settings.SMALLEST_UI,
                Settings.LARGEST_UI,
                5);
        List<GraphicsQuality> levels = List.of(GraphicsQuality.values());
        int step = stepper(ui, "Quality", now.quality().about(), EnglishText.title(now.quality()));
        set("quality", levels.get(Math.floorMod(levels.indexOf(now.quality()) + step, levels.size())), step);
    }

    private void toggle(Ui ui, String title, String about, String name, boolean on) {
        set(name, !on, form.toggle(ui, nextRow(ui, title, about), on ? "On" : "Off") ? 1 : 0);
    }

    private void percent(Ui ui, String title, String about, String name, int value, int least, int most, int notch) {
        int step = stepper(ui, title, about, value + "%");
        set(name, Math.max(least, Math.min(most, value + notch * step)), step);
    }

    private void set(String name, Object value, int step) {
        if (step != 0) {
            settings.change(old -> old.with(name, value));
        }
    }

    private int stepper(Ui ui, String title, String about, String value) {
        return form.stepper(ui, nextRow(ui, title, about), value, Palette.TEXT);
    }

    /** Writes a setting's words, and returns the place for its widget. */
    private Box nextRow(Ui ui, String title, String about) {
        Box words = row.column(0, row.width() - 240);
        ui.text(title, words.row(0, 24), ui.type().strong(), Align.LEFT, Palette.TEXT);
        ui.text(about, words.row(24, 22), ui.type().small(), Align.LEFT, Palette.MUTED);
        Box widget = row.column(row.width() - 220, 220).row(0, 44);
        row = row.row(ROW, ROW);
        return widget;
    }
}
