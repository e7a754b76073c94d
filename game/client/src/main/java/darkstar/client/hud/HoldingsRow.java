package darkstar.client.hud;

import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Icon;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Munition;
import darkstar.core.match.Setup;
import darkstar.core.state.Pilot;
import darkstar.core.state.Upgrade;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;

/** The icons in a pilot's status panel: their shield, weapons, barrages and upgrades. Pointing at one names it. */
final class HoldingsRow {
    private static final float ICON = 18;
    private static final float GAP = 7;
    private static final int MOST_LINES = 3;

    private HoldingsRow() {}

    /** The icons go on to further lines where they are wider than {@code width}. It is empty if there are none. */
    static Element layout(Ui ui, Setup setup, Pilot pilot, int colour, float width) {
        List<Element> items = new ArrayList<>();
        if (pilot.shielded()) {
            items.add(item(ui, Text.label(ui, "SHIELDED").colour(Palette.SAFE), 1, "A shield takes the next blow"));
        }
        for (Munition munition : MunitionDisplay.heldBy(pilot, setup)) {
            items.add(item(
                    ui,
                    MunitionDisplay.icon(ui, munition, ICON),
                    pilot.rounds(munition),
                    MunitionDisplay.name(munition)));
        }
        for (Upgrade upgrade : Upgrade.values()) {
            if (upgrade != Upgrade.REPAIR && pilot.level(upgrade) > 0) {
                Element icon = Widgets.icon(ui, Icon.of(upgrade), 7, colour);
                items.add(item(ui, icon, pilot.level(upgrade), EnglishText.title(upgrade)));
            }
        }
        List<Layout> lines = new ArrayList<>();
        for (Element item : items) {
            if (lines.isEmpty() || lines.get(lines.size() - 1).width() + GAP + item.width() > width) {
                lines.add(Layout.row(GAP));
            }
            lines.get(lines.size() - 1).add(item);
        }
        return Layout.column(3).addAll(lines.subList(0, Math.min(MOST_LINES, lines.size())));
    }

    private static Element item(Ui ui, Element icon, int count, String name) {
        Layout item = Layout.row(2).add(icon).addIf(count > 1, Text.label(ui, String.valueOf(count)));
        return item.withHeight(ICON).drawnBy(box -> {
            item.draw(box);
            if (box.contains(ui.pointerX(), ui.pointerY())) {
                // It goes above the icon, where no later line covers it.
                Element tag = Layout.row(0)
                        .padding(8, 3)
                        .background(pill -> ui.canvas().fill(pill, 6, Palette.TEXT))
                        .add(Text.small(ui, name).colour(Palette.INK));
                float x = Math.min(box.x(), ui.bounds().right() - tag.width());
                tag.draw(new Box(x, box.y() - 27, tag.width(), tag.height(tag.width())));
            }
        });
    }
}
