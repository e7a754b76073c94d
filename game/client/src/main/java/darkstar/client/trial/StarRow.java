package darkstar.client.trial;

import darkstar.client.ui.Palette;
import darkstar.client.ui.StarShape;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.core.trial.TrialScore;

/** A trial's three stars, of which those earned are filled. */
final class StarRow {
    private StarRow() {}

    static Element layout(Ui ui, int earned, float radius) {
        Element row = box -> {
            for (int star = 0; star < TrialScore.MOST_STARS; star++) {
                StarShape.fill(
                        ui.canvas(),
                        box.centreX() + 2.3f * radius * (star - 1),
                        box.centreY(),
                        radius,
                        star < earned ? Palette.AMBER : 0xFF3A3558);
            }
        };
        return row.withSize(6.6f * radius, 2 * radius);
    }
}
