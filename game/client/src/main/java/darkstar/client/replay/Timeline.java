package darkstar.client.replay;

import darkstar.client.input.MouseState;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.save.HashedKeyframe;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.TurnSummary;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.List;

/** A match as a strip, with a cell of equal width for each turn. Hits are marked with their victim's emblem, and pulses between cells. */
final class Timeline {
    /** Cells narrower than this go without their number. */
    private static final float ROOM_FOR_A_NUMBER = 26;

    private final ReplayPlayer replayPlayer;
    private final List<Player> players;
    private boolean grabbed;

    /** Where the strip was last drawn. */
    private Box strip = new Box(0, 0, 0, 0);

    Timeline(ReplayPlayer replayPlayer, List<Player> players) {
        this.replayPlayer = replayPlayer;
        this.players = players;
    }

    /** Seeks to wherever it is being dragged, and says whether it is. */
    boolean drag(MouseState pointer) {
        boolean pressed = pointer.isPressedIn(strip.inset(-8));
        grabbed = pressed || (grabbed && pointer.isLeftHeld());
        if (pressed || (grabbed && pointer.hasMoved())) {
            int count = replayPlayer.turns().size();
            float place = Math.max(0, Math.min(count, (pointer.x() - strip.x()) / strip.width() * count));
            int index = Math.min(count - 1, (int) place);
            replayPlayer.seek(
                    index,
                    Math.round((place - index) * replayPlayer.summary(index).ticks()));
        }
        return grabbed;
    }

    /** The strip, with room above it for the turns' numbers and below it for the playhead. */
    Element layout(Ui ui) {
        return Layout.column(0)
                .space(20)
                .add(26, box -> {
                    strip = box;
                    draw(ui);
                })
                .space(10);
    }

    /** Says what the marks on the strip mean. */
    static Element legend(Ui ui) {
        Layout legend = Layout.row(4);
        for (Side side : Side.values()) {
            legend.add(Widgets.icon(ui, Icon.of(side), 4.6f, Palette.MUTED));
        }
        return legend.add(Text.small(ui, "a ship is hit"))
                .space(24)
                .add(12, box -> drawPulse(ui, box.centreX(), box.centreY(), 7))
                .add(Text.small(ui, "pulse"));
    }

    private void draw(Ui ui) {
        List<RecordedTurn> turns = replayPlayer.turns();
        float width = strip.width() / turns.size();
        int numberEvery = (int) Math.ceil(ROOM_FOR_A_NUMBER / width);
        // In a very long match several turns share a pixel, and one stands for them.
        for (int i = 0; i < turns.size(); i += (int) Math.ceil(2 / width)) {
            RecordedTurn turn = turns.get(i);
            Box cell = strip.column(i * width, Math.max(1, width - 2));
            ui.canvas()
                    .fill(
                            cell,
                            Math.min(4, width / 4),
                            Colours.mix(
                                    Palette.INK,
                                    colour(turn.start().active()),
                                    i == replayPlayer.index() ? 0.42f : 0.2f));
            if (i % numberEvery == 0) {
                ui.canvas()
                        .text(
                                String.valueOf(turn.number()),
                                cell.centreX(),
                                strip.y() - 10,
                                ui.type().small(),
                                Align.CENTRE,
                                i == replayPlayer.index() ? Palette.TEXT : Palette.MUTED);
            }
            replayPlayer.summaryIfMade(i).ifPresent(summary -> drawHits(ui, cell, summary));
        }
        for (int i = 0; i < turns.size(); i++) {
            HashedKeyframe end = turns.get(i).end();
            if (end != null && end.keyframe().recap().pulse() != TurnRecap.Pulse.NONE) {
                drawPulse(ui, strip.x() + (i + 1) * width - 1, strip.centreY(), Math.min(8, Math.max(3, width)));
            }
        }
        float share = (float) replayPlayer.tick()
                / Math.max(1, replayPlayer.summary(replayPlayer.index()).ticks());
        float x = strip.x() + (replayPlayer.index() + share) * width;
        ui.canvas().line(2, Palette.TEXT, x, strip.y() - 2, x, strip.bottom() + 4);
        ui.canvas().polygon(Palette.TEXT, x, strip.bottom(), x + 6, strip.bottom() + 8, x - 6, strip.bottom() + 8);
    }

    private static void drawPulse(Ui ui, float x, float y, float size) {
        ui.canvas().polygon(Palette.STAR, x, y - size, x + 0.7f * size, y, x, y + size, x - 0.7f * size, y);
    }

    private void drawHits(Ui ui, Box cell, TurnSummary summary) {
        for (TurnSummary.Hit hit : summary.hits()) {
            float x = cell.x() + cell.width() * hit.tick() / Math.max(1, summary.ticks());
            Icon.of(hit.victim())
                    .draw(
                            ui.canvas(),
                            x,
                            cell.y() + (hit.victim() == Side.P1 ? 6 : cell.height() - 6),
                            hit.harm().isBullet() ? 2.6f : 4.6f,
                            colour(hit.victim()));
        }
    }

    private int colour(Side side) {
        return LiveryColours.colour(side.of(players).livery());
    }
}
