package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Star;
import darkstar.render3d.scene.Colours;

/** The countdown to the next pulse and to the implosion. */
public final class PulseCountdown {
    private static final float WIDTH = 300;
    private static final int MOST_PIPS = 16;

    private PulseCountdown() {}

    /** The countdown in words, such as "Pulse in 2 turns". */
    public static String nextPulse(Rules.Star rules, Star star) {
        int turns = rules.pulseEvery() - star.quietTurns();
        String event = star.pulses() + 1 == rules.pulsesToImplosion() ? "Implosion" : "Pulse";
        return event + (turns == 1 ? " after this turn" : " in " + turns + " turns");
    }

    static Element layout(Ui ui, DisplayedMatch displayed) {
        Rules.Star rules = displayed.match().setup().rules().star();
        Keyframe frame = displayed.beforeBurst().orElse(displayed.match().keyframe());
        if (displayed.match().keyframe().outcome() != null) {
            return Element.EMPTY;
        }
        Star star = frame.star();

        boolean imminent = star.quietTurns() + 1 == rules.pulseEvery();
        int colour = imminent ? Colours.mix(Palette.TEXT, Palette.DANGER, 0.4f + 0.6f * ui.throb()) : Palette.TEXT;

        int total = rules.pulsesToImplosion();
        int pips = Math.min(total, MOST_PIPS);
        Layout bars = Layout.row(4).padding(12, 0);
        for (int pip = 0; pip < pips; pip++) {
            float progress = (star.pulses() + (float) star.quietTurns() / rules.pulseEvery()) * pips / total - pip;
            bars.fill(Widgets.bar(ui, 5, progress, Palette.STAR));
        }
        String line = "Turn " + frame.turn() + "  ·  implosion in " + EnglishText.count(total - star.pulses(), "pulse");
        return Layout.column(6)
                .padding(12, 9)
                .background(PanelFrames.glass(ui))
                .add(Text.strong(ui, nextPulse(rules, star)).colour(colour).centred())
                .add(bars)
                .add(Text.small(ui, line).centred())
                .withWidth(WIDTH);
    }
}
