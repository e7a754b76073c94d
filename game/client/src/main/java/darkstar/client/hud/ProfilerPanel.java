package darkstar.client.hud;

import darkstar.client.scene.FrameProfiler;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import java.util.List;
import java.util.Locale;

/** Shows how long each part of a frame takes, and how many things the frame draws. */
public final class ProfilerPanel {
    private static final float WIDTH = 250;

    /** The height left free above the panel, since it is drawn over any screen and a match has its scoreboard there. */
    private static final float HEADROOM = 100;

    private static final List<FrameProfiler.Part> PARTS = List.of(FrameProfiler.Part.values());

    private ProfilerPanel() {}

    public static void draw(Ui ui, FrameProfiler profile) {
        float total = (float) PARTS.stream().mapToDouble(profile::milliseconds).sum();
        Layout panel = Layout.column(4)
                .padding(12)
                .background(box -> ui.canvas().fill(box, 10, Palette.PANEL))
                .add(Text.strong(ui, EnglishText.count(Math.round(1000 / total), "frame") + " a second"));
        for (FrameProfiler.Part part : PARTS) {
            panel.add(Layout.row(0)
                    .add(84, Text.small(ui, EnglishText.title(part.name().toLowerCase(Locale.ROOT))))
                    .add(76, Widgets.bar(ui, 5, profile.milliseconds(part) / total, Palette.STAR))
                    .fill(value(ui, EnglishText.tenths(profile.milliseconds(part)) + " ms")));
        }
        panel.space(6)
                .add(count(ui, "Bullets", profile.bullets()))
                .add(count(ui, "Other bodies", profile.bodies()))
                .add(count(ui, "Decorations", profile.effects()))
                .add(count(ui, "3D draw calls", profile.drawCalls()));
        Layout.column(0).space(HEADROOM).add(panel).withWidth(WIDTH).drawIn(Hud.area(ui), Anchor.TOP_RIGHT);
    }

    private static Element count(Ui ui, String name, long count) {
        return Widgets.nameAndValue(Text.small(ui, name), value(ui, EnglishText.number(count)));
    }

    private static Element value(Ui ui, String text) {
        return Text.small(ui, text).colour(Palette.TEXT).right();
    }
}
