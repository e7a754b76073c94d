package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.TextStyles;
import darkstar.client.ui.Ui;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Ease;

/** Each pilot's name, hull, fuel and scrap, in the top corners. */
final class PilotStatusPanels {
    private static final float WIDTH = 320;
    private static final float HEIGHT = 88;

    /** Each hull as it was a moment ago, so that a loss shows as a shrinking white bar. */
    private final float[] lagging = new float[2];

    void draw(Ui ui, DisplayedMatch displayed) {
        for (Side side : Side.values()) {
            float x = side == Side.P1 ? Hud.MARGIN : ui.bounds().right() - Hud.MARGIN - WIDTH;
            draw(ui, displayed, side, new Box(x, Hud.MARGIN, WIDTH, HEIGHT));
        }
    }

    private void draw(Ui ui, DisplayedMatch displayed, Side side, Box plate) {
        Match match = displayed.match();
        Pilot pilot = displayed.beforeBurst().map(before -> before.pilot(side)).orElseGet(() -> match.pilot(side));
        boolean active = side == match.active() && match.phase() != Phase.OVER && !displayed.isShowingPulse();
        int colour = displayed.colour(side);
        TextStyles type = ui.type();
        ui.canvas().fill(plate, 10, Palette.GLASS);
        Box room = plate.inset(12);
        String scrap = pilot.scrap() + " scrap";
        Box label = room.row(0, 20).column(22, room.width() - 30 - ui.canvas().width(scrap, type.strong()));
        String name = displayed.player(side).name();
        boolean tight = ui.canvas().width(name, type.heading()) > label.width();
        Icon.of(side).draw(ui.canvas(), room.x() + 7, room.y() + 10, 7, colour);
        ui.text(name, label, tight ? type.strong() : type.heading(), Align.LEFT, colour);
        ui.text(scrap, room.row(0, 20), type.strong(), Align.RIGHT, Palette.SCRAP);
        if (active) {
            ui.canvas().outline(plate, 10, 2, colour);
            Box badge = Box.centred(plate.centreX(), plate.bottom(), 56, 17);
            ui.canvas().fill(badge, 9, colour);
            ui.text("TURN", badge, type.label(), Align.CENTRE, Palette.INK);
        }

        Outcome outcome = match.keyframe().outcome();
        int points = outcome != null
                        && outcome.implosion()
                        && displayed.beforeBurst().isEmpty()
                ? 0
                : pilot.hull();
        float hull = (float) points / match.loadout(side).hull();
        lagging[side.index()] =
                hull + Math.max(0, lagging[side.index()] - hull) * (1 - Ease.damping(ui.seconds(), 0.4f));
        Box bar = gauge(ui, room.row(28, 16), "HULL", points, 10);
        ui.bar(bar, lagging[side.index()] > hull + 0.005f ? lagging[side.index()] : 0, Palette.TEXT);
        if (points > 0) {
            ui.canvas().fill(bar.column(0, bar.width() * hull), 2, hull <= 0.25f ? Palette.DANGER : colour);
        }
        ui.bar(
                gauge(ui, room.row(48, 16), "FUEL", (int) Math.ceil(pilot.fuel()), 5),
                pilot.fuel() / Math.max(1, match.loadout(side).tank()),
                Palette.MUTED);
    }

    /** Writes a row's label and number, and returns the place for its bar. */
    private static Box gauge(Ui ui, Box row, String label, int value, float thickness) {
        ui.text(label, row, ui.type().label(), Align.LEFT, Palette.MUTED);
        ui.text(String.valueOf(value), row, ui.type().strong(), Align.RIGHT, Palette.TEXT);
        return new Box(row.x() + 44, row.centreY() - thickness / 2, row.width() - (value > 999 ? 100 : 82), thickness);
    }
}
