package darkstar.client.hud;

import darkstar.client.scene.FrameProfiler;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Locale;

/** Frame time by part, and what the frame holds. */
public final class ProfilerPanel {
    private static final float ROW = 21;
    private static final List<FrameProfiler.Part> PARTS = List.of(FrameProfiler.Part.values());

    private ProfilerPanel() {}

    public static void draw(Ui ui, FrameProfiler profile) {
        Box panel = new Box(ui.bounds().right() - Hud.MARGIN - 250, 116, 250, 34 + (PARTS.size() + 5) * ROW);
        ui.canvas().fill(panel, 10, Palette.PANEL);
        Box row = panel.inset(12).row(0, ROW);
        float total = (float) PARTS.stream().mapToDouble(profile::milliseconds).sum();
        ui.text(
                EnglishText.count(Math.round(1000 / total), "frame") + " a second",
                row,
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        for (FrameProfiler.Part part : PARTS) {
            row = row.row(ROW, ROW);
            ui.bar(row.column(84, 76).row(8, 5), profile.milliseconds(part) / total, Palette.STAR);
            figure(
                    ui,
                    row,
                    EnglishText.title(part.name().toLowerCase(Locale.ROOT)),
                    EnglishText.tenths(profile.milliseconds(part)) + " ms");
        }
        figure(ui, row.row(ROW + 10, ROW), "Bullets", EnglishText.number(profile.bullets()));
        figure(ui, row.row(2 * ROW + 10, ROW), "Other bodies", EnglishText.number(profile.bodies()));
        figure(ui, row.row(3 * ROW + 10, ROW), "Decorations", EnglishText.number(profile.effects()));
        figure(ui, row.row(4 * ROW + 10, ROW), "3D draw calls", EnglishText.number(profile.drawCalls()));
    }

    private static void figure(Ui ui, Box row, String name, String value) {
        ui.text(name, row, ui.type().small(), Align.LEFT, Palette.MUTED);
        ui.text(value, row, ui.type().small(), Align.RIGHT, Palette.TEXT);
    }
}
