package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Star;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;

/** The countdown to the next pulse and to the implosion. */
public final class PulseCountdown {
    private static final float WIDTH = 300;
    private static final int MOST_PIPS = 16;

    private PulseCountdown() {}

    /** Such as "Pulse in 2 turns". */
    public static String nextPulse(Rules.Star rules, Star star) {
        int turns = rules.pulseEvery() - star.quietTurns();
        String event = star.pulses() + 1 == rules.pulsesToImplosion() ? "Implosion" : "Pulse";
        return event + (turns == 1 ? " after this turn" : " in " + turns + " turns");
    }

    static void draw(Ui ui, DisplayedMatch displayed) {
        Rules.Star rules = displayed.match().setup().rules().star();
        Keyframe frame = displayed.beforeBurst().orElse(displayed.match().keyframe());
        if (displayed.match().keyframe().outcome() != null) {
            return;
        }
        Star star = frame.star();
        Box box = new Box(ui.bounds().centreX() - WIDTH / 2, Hud.MARGIN, WIDTH, 72);
        ui.canvas().fill(box, 10, Palette.GLASS);
        boolean imminent = star.quietTurns() + 1 == rules.pulseEvery();
        int colour = imminent ? Colours.mix(Palette.TEXT, Palette.DANGER, 0.4f + 0.6f * ui.throb()) : Palette.TEXT;
        ui.text(nextPulse(rules, star), box.row(9, 20), ui.type().strong(), Align.CENTRE, colour);

        int total = rules.pulsesToImplosion();
        int pips = Math.min(total, MOST_PIPS);
        float pitch = (WIDTH - 44) / pips;
        for (int pip = 0; pip < pips; pip++) {
            float progress = (star.pulses() + (float) star.quietTurns() / rules.pulseEvery()) * pips / total - pip;
            ui.bar(new Box(box.x() + 24 + pip * pitch, box.y() + 35, pitch - 4, 5), progress, Palette.STAR);
        }
        String line = "Turn " + frame.turn() + "  ·  implosion in " + EnglishText.count(total - star.pulses(), "pulse");
        ui.text(line, box.row(47, 16), ui.type().small(), Align.CENTRE, Palette.MUTED);
    }
}
