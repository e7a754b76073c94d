package darkstar.client.replay;

import darkstar.client.input.MouseState;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.StarShape;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.highlight.Moment;
import darkstar.core.save.HashedKeyframe;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.TurnSummary;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A match as a strip, with a cell of equal width for each turn. Hits are marked with their victim's emblem, pulses between cells,
 * and highlights with a star. A long match shows a page of turns, under a thin strip of the whole.
 */
final class Timeline {
    private static final int HIGHLIGHT = 0xFFFFF09A;
    private static final int MOST_TURNS_IN_VIEW = 30;

    /** A strip's place on screen, and the turns that it spans. */
    private record Strip(Box box, int first, int count) {
        float x(float place) {
            return box.x() + box.width() * Math.max(0, Math.min(1, (place - first) / count));
        }

        boolean shows(int index) {
            return index >= first && index < first + count;
        }
    }

    private final ReplayPlayer replayPlayer;
    private final List<Player> players;
    private final List<RecordedTurn> turns;

    /** The strips as they were last drawn. */
    private Strip page = new Strip(new Box(0, 0, 0, 0), 0, 1);

    private Strip whole = page;
    private @Nullable Strip grabbed;

    Timeline(ReplayPlayer replayPlayer, List<Player> players) {
        this.replayPlayer = replayPlayer;
        this.players = players;
        turns = replayPlayer.turns();
    }

    /** Seeks to wherever it is being dragged, and says whether it is. */
    boolean drag(MouseState pointer) {
        Strip pressed = Stream.of(page, whole)
                .filter(strip -> strip.box().width() > 0
                        && pointer.isPressedIn(strip.box().inset(-8)))
                .findFirst()
                .orElse(null);
        Strip strip = pressed != null ? pressed : pointer.isLeftHeld() ? grabbed : null;
        grabbed = strip;
        if (strip != null && (pressed != null || pointer.hasMoved())) {
            float place = strip.count()
                    * Math.max(
                            0,
                            Math.min(
                                    1,
                                    (pointer.x() - strip.box().x())
                                            / strip.box().width()));
            int cell = Math.min(strip.count() - 1, (int) place);
            int index = strip.first() + cell;
            replayPlayer.seek(
                    index,
                    Math.round((place - cell) * replayPlayer.summary(index).ticks()));
        }
        return strip != null;
    }

    /** The strips, with room above for the turns' numbers and below for the playhead. */
    Element layout(Ui ui, List<Moment> highlights, Optional<ClipMarks.Span> clip) {
        Element overview = box -> {
            whole = new Strip(box, 0, turns.size());
            drawWhole(ui, highlights, clip);
        };
        return Layout.column(0)
                .addIf(
                        turns.size() > MOST_TURNS_IN_VIEW,
                        Layout.column(0).space(8).add(8, overview).space(4))
                .space(20)
                .add(26, box -> {
                    page = new Strip(box, firstInView(), Math.min(MOST_TURNS_IN_VIEW, turns.size()));
                    drawPage(ui, highlights, clip);
                })
                .space(10);
    }

    /** Says what the marks on the strip mean. */
    static Element legend(Ui ui) {
        Layout legend = Layout.row(4)
                .add(16, box -> drawStar(ui, box.centreX(), box.centreY(), 7))
                .add(Text.small(ui, "highlight"))
                .space(8);
        for (Side side : Side.values()) {
            legend.add(Widgets.icon(ui, Icon.of(side), 4.6f, Palette.MUTED));
        }
        return legend.add(Text.small(ui, "a ship is hit"))
                .space(8)
                .add(12, box -> drawPulse(ui, box.centreX(), box.centreY(), 7))
                .add(Text.small(ui, "pulse"));
    }

    /** The page holds still until the playhead leaves it. */
    private int firstInView() {
        int index = replayPlayer.index();
        int first = page.shows(index) ? page.first() : index - MOST_TURNS_IN_VIEW / 4;
        return Math.max(0, Math.min(first, turns.size() - MOST_TURNS_IN_VIEW));
    }

    private void drawWhole(Ui ui, List<Moment> highlights, Optional<ClipMarks.Span> clip) {
        Box box = whole.box();
        ui.canvas().fill(box, 4, Palette.WELL);
        ui.canvas()
                .fill(between(whole, page.first(), page.first() + page.count()), 4, Colours.fade(Palette.TEXT, 0.35f));
        drawMarks(ui, whole, highlights, clip, 5.5f);
    }

    private void drawPage(Ui ui, List<Moment> highlights, Optional<ClipMarks.Span> clip) {
        Box strip = page.box();
        for (int i = page.first(); page.shows(i); i++) {
            RecordedTurn turn = turns.get(i);
            boolean current = i == replayPlayer.index();
            Box cell = between(page, i, i + 1).column(0, strip.width() / page.count() - 2);
            ui.canvas()
                    .fill(cell, 4, Colours.mix(Palette.INK, colour(turn.start().active()), current ? 0.42f : 0.2f));
            ui.canvas()
                    .text(
                            String.valueOf(turn.number()),
                            cell.centreX(),
                            strip.y() - 10,
                            ui.type().small(),
                            Align.CENTRE,
                            current ? Palette.TEXT : Palette.MUTED);
            replayPlayer.summaryIfMade(i).ifPresent(summary -> drawHits(ui, cell, summary));
        }
        for (int i = page.first(); page.shows(i); i++) {
            HashedKeyframe end = turns.get(i).end();
            if (end != null && end.keyframe().recap().pulse() != TurnRecap.Pulse.NONE) {
                drawPulse(ui, page.x(i + 1f) - 1, strip.centreY(), 8);
            }
        }
        drawMarks(ui, page, highlights, clip, 8);
        float x = page.x(place(replayPlayer.position()));
        ui.canvas().line(2, Palette.TEXT, x, strip.y() - 2, x, strip.bottom() + 4);
        ui.canvas().polygon(Palette.TEXT, x, strip.bottom(), x + 6, strip.bottom() + 8, x - 6, strip.bottom() + 8);
    }

    private void drawMarks(Ui ui, Strip strip, List<Moment> highlights, Optional<ClipMarks.Span> clip, float starSize) {
        clip.filter(span -> span.to().turnIndex() >= strip.first()
                        && span.from().turnIndex() < strip.first() + strip.count())
                .map(span ->
                        between(strip, place(span.from()), place(span.to())).inset(-2))
                .ifPresent(box -> {
                    ui.canvas().fill(box, 3, Colours.fade(Palette.SAFE, 0.25f));
                    ui.canvas().outline(box, 3, 1.5f, Palette.SAFE);
                });
        for (Moment moment : highlights) {
            int index = ReplayPosition.indexOfTurn(moment.turn(), turns);
            if (strip.shows(index)) {
                drawStar(
                        ui,
                        strip.x(place(new ReplayPosition(index, moment.peakTick()))),
                        strip.box().centreY(),
                        starSize);
            }
        }
    }

    /** A position in turns, such as 3.5 for the middle of the fourth. */
    private float place(ReplayPosition position) {
        int ticks = replayPlayer.summary(position.turnIndex()).ticks();
        return position.turnIndex() + Math.min(1, (float) position.tick() / Math.max(1, ticks));
    }

    private static Box between(Strip strip, float from, float to) {
        return new Box(
                strip.x(from),
                strip.box().y(),
                strip.x(to) - strip.x(from),
                strip.box().height());
    }

    private static void drawStar(Ui ui, float x, float y, float size) {
        ui.canvas().disc(x, y, size, Colours.fade(Palette.INK, 0.8f));
        StarShape.fill(ui.canvas(), x, y, size, HIGHLIGHT);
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
