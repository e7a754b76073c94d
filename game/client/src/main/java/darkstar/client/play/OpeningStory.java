package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** A line or two of the story of Dark-52, over the draft or the first hand-over card. Play never waits for it. */
final class OpeningStory {
    private static final float SECONDS = 14;
    private static final float WIDTH = 760;

    /** The seed chooses one. {@code %1$s} is the pilot who moves first, and {@code %2$s} the other. */
    private static final List<String> TELLINGS = List.of(
            "Two nations each sent one pilot to claim Dark-52. Neither had checked whether the star would last.",
            "Dark-52 has burned for nine billion years. %1$s and %2$s have arrived on its last evening.",
            "There is fuel enough in this system to get one ship home. %1$s has done the sum, and so has %2$s.",
            "The Meridian League calls Dark-52 its oldest colony. The Free Reach calls it a navigation hazard. Both sent guns.",
            "A peace treaty was signed eleven years ago. The news is travelling here at the speed of light, and is four years out.",
            "Nothing flies straight near Dark-52: not light, not shells, and not the orders that brought %1$s and %2$s.",
            "Fifty-one dark stars were surveyed without incident. Then both nations surveyed the same one.",
            "The last survey crew left one line in the log: “It has a heartbeat.” %1$s is about to feel it.",
            "Whoever holds Dark-52 when it falls will own the only new gate in a century. %2$s intends to be holding it.",
            "The rocks here were planets once, and the planets have noticed. Every pulse pulls them a little closer.",
            "%1$s and %2$s trained at the same academy, before the border moved. They still remember each other’s bad habits.",
            "Rescue has been dispatched, say both capitals. It has room for one.");

    private final String text;
    private float age;

    OpeningStory(SaveHeader header) {
        Side first = header.setup().first();
        text = TELLINGS.get(Math.floorMod(header.setup().seed(), TELLINGS.size()))
                .formatted(
                        first.of(header.players()).name(),
                        first.rival().of(header.players()).name());
    }

    /** Draws it at the top of an area, until it has been skipped or has had its time. */
    void show(Ui ui, Box area) {
        if (age >= SECONDS) {
            return;
        }
        age = ui.input().take(Action.WAIT) ? SECONDS : age + ui.seconds();
        ui.canvas().setOpacity(Math.max(0, Math.min(1, Math.min(2 * age, SECONDS - age))));
        Layout.row(16)
                .padding(18, 10)
                .background(PanelFrames.glass(ui))
                .fill(Text.body(ui, text).wrapped())
                .add(Widgets.clickablePrompt(ui, Text.small(ui, "Skip"), Action.WAIT)
                        .aligned(Anchor.CENTRE))
                .withWidth(WIDTH)
                .drawIn(area, Anchor.TOP);
        ui.canvas().setOpacity(1);
    }
}
