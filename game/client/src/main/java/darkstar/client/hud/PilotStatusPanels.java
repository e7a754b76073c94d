package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.Rules;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Ease;

/** The panels in the top corners, with each pilot's name, hull, fuel and scrap. */
final class PilotStatusPanels {
    private static final float WIDTH = 320;
    private static final float PADDING = 12;

    /** Each pilot's share of full hull a moment ago, by side, so that a loss shows as a shrinking white bar. */
    private final float[] laggingHull = new float[2];

    /** Call it once a frame for each side, since it also moves the lagging bar. */
    Element layout(Ui ui, DisplayedMatch displayed, Side side) {
        Match match = displayed.match();
        Pilot pilot = displayed.beforeBurst().map(before -> before.pilot(side)).orElseGet(() -> match.pilot(side));
        boolean active = side == match.commander() && match.phase() != Phase.OVER && !displayed.isShowingPulse();
        int colour = displayed.colour(side);
        Rules rules = match.setup().rules();
        Outcome outcome = match.keyframe().outcome();
        int hull = outcome != null
                        && outcome.implosion()
                        && displayed.beforeBurst().isEmpty()
                ? 0
                : pilot.hull();
        float fuelShare = pilot.fuel() / Math.max(1, match.loadout(side).tank());
        Layout heading = Layout.row(8)
                .add(Widgets.icon(ui, Icon.of(side), 7, colour))
                .fill(box -> drawName(ui, box, displayed.player(side).name(), colour))
                .add(Text.strong(ui, pilot.scrap() + " scrap").colour(Palette.SCRAP));
        Layout gauges = Layout.column(0)
                .add(gauge(
                        ui,
                        "HULL",
                        hull,
                        hullBar(ui, side, (float) hull / match.loadout(side).hull(), colour)))
                .add(Layout.row(20)
                        .fill(gauge(
                                ui,
                                "FUEL",
                                (int) Math.ceil(pilot.fuel()),
                                Widgets.bar(ui, 5, fuelShare, Palette.MUTED)))
                        .addIf(rules.barrage().bombGrazes() > 0, bombGauge(ui, pilot, rules)));
        Element holdings = HoldingsRow.layout(ui, match.setup(), pilot, colour, WIDTH - 2 * PADDING);
        return Layout.column(6)
                .padding(PADDING, 11)
                .background(active ? box -> drawActiveBackground(ui, box, colour) : PanelFrames.glass(ui))
                .add(heading)
                .add(gauges)
                .addIf(holdings.width() > 0, holdings)
                .withWidth(WIDTH)
                .aligned(Anchor.TOP);
    }

    private static Element bombGauge(Ui ui, Pilot pilot, Rules rules) {
        boolean ready = pilot.hasBomb(rules);
        float share = (float) pilot.bombCharge() / rules.barrage().bombGrazes();
        return Layout.row(6)
                .add(Text.label(ui, "BOMB").colour(ready ? Palette.SAFE : Palette.MUTED))
                .add(
                        48,
                        ready ? Text.label(ui, "READY").colour(Palette.SAFE) : Widgets.bar(ui, 5, share, Palette.SAFE));
    }

    private static void drawName(Ui ui, Box box, String name, int colour) {
        Text large = Text.heading(ui, name);
        (large.width() <= box.width() ? large : Text.strong(ui, name))
                .colour(colour)
                .draw(box);
    }

    private static void drawActiveBackground(Ui ui, Box panel, int colour) {
        PanelFrames.glass(ui).draw(panel);
        ui.canvas().outline(panel, 10, 2, colour);
        Box badge = Box.centred(panel.centreX(), panel.bottom(), 56, 17);
        ui.canvas().fill(badge, 9, colour);
        Text.label(ui, "TURN").colour(Palette.INK).centred().draw(badge);
    }

    private Element hullBar(Ui ui, Side side, float share, int colour) {
        float lag = Math.max(0, laggingHull[side.index()] - share) * (1 - Ease.damping(ui.seconds(), 0.4f));
        laggingHull[side.index()] = share + lag;
        Element bar = box -> {
            ui.bar(box, lag > 0.005f ? share + lag : 0, Palette.TEXT);
            if (share > 0) {
                ui.canvas().fill(box.column(0, box.width() * share), 2, share <= 0.25f ? Palette.DANGER : colour);
            }
        };
        return bar.withHeight(10).aligned(Anchor.CENTRE);
    }

    private static Element gauge(Ui ui, String label, int value, Element bar) {
        return Layout.row(0)
                .add(44, Text.label(ui, label))
                .fill(bar)
                .add(
                        value > 999 ? 56 : 38,
                        Text.strong(ui, String.valueOf(value)).right());
    }
}
