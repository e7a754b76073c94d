package darkstar.client.hud;

import darkstar.client.scene.Profile;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Words;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Locale;

/** Frame time by part, and what the frame holds. */
public final class ProfilePanel {
    private static final float ROW = 21;
    private static final List<Profile.Part> PARTS = List.of(Profile.Part.values());

    private ProfilePanel() {}

    public static void draw(Ui ui, Profile profile) {
        Box panel = new Box(ui.bounds().right() - Hud.MARGIN - 250, 116, 250, 34 + (PARTS.size() + 5) * ROW);
        ui.canvas().fill(panel, 10, Palette.PANEL);
        Box row = panel.inset(12).row(0, ROW);
        float total = (float) PARTS.stream().mapToDouble(profile::milliseconds).sum();
        ui.text(
                Words.count(Math.round(1000 / total), "frame") + " a second",
                row,
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        for (Profile.Part part : PARTS) {
            row = row.row(ROW, ROW);
            ui.bar(row.column(84, 76).row(8, 5), profile.milliseconds(part) / total, Palette.STAR);
            figure(
                    ui,
                    row,
                    Words.title(part.name().toLowerCase(Locale.ROOT)),
                    Words.tenths(profile.milliseconds(part)) + " ms");
        }
        figure(ui, row.row(ROW + 10, ROW), "Bullets", Words.number(profile.bullets()));
        figure(ui, row.row(2 * ROW + 10, ROW), "Other bodies", Words.number(profile.bodies()));
        figure(ui, row.row(3 * ROW + 10, ROW), "Decorations", Words.number(profile.decorations()));
        figure(ui, row.row(4 * ROW + 10, ROW), "3D draw calls", Words.number(profile.drawCalls()));
    }

    private static void figure(Ui ui, Box row, String name, String value) {
        ui.text(name, row, ui.type().small(), Align.LEFT, Palette.MUTED);
        ui.text(value, row, ui.type().small(), Align.RIGHT, Palette.TEXT);
    }
}
