package darkstar.client.play;

import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.stream.Stream;

/** A chart of both pilots' hulls after each turn, with the pulses marked. */
final class HullChart {
    private HullChart() {}

    static Element layout(Ui ui, Recording recording) {
        return Layout.column(12)
                .add(Widgets.nameAndValue(
                        Text.label(ui, "HULL BY TURN"), Text.small(ui, "pulses").colour(Palette.STAR)))
                .add(118, box -> drawPlot(ui, box, recording));
    }

    private static void drawPlot(Ui ui, Box box, Recording recording) {
        List<Keyframe> frames = Stream.concat(recording.finished().stream(), Stream.of(recording.current()))
                .map(RecordedTurn::start)
                .toList();
        int turns = Math.max(1, recording.current().number() - 1);
        int top = frames.stream()
                .flatMap(frame -> frame.pilots().stream())
                .mapToInt(Pilot::hull)
                .reduce(1, Math::max);
        Box plot = new Box(box.x() + 40, box.y(), box.width() - 44, box.height() - 22);
        ui.canvas().line(1, Palette.LINE, plot.x(), plot.y(), plot.x(), plot.bottom(), plot.right(), plot.bottom());
        ui.canvas().text(String.valueOf(top), plot.x() - 7, plot.y(), ui.type().small(), Align.RIGHT, Palette.MUTED);
        ui.canvas().text("0", plot.x() - 7, plot.bottom(), ui.type().small(), Align.RIGHT, Palette.MUTED);
        ui.text("turn " + turns, plot.row(plot.height() + 5, 16), ui.type().small(), Align.RIGHT, Palette.MUTED);
        for (Keyframe frame : frames) {
            if (frame.recap().pulse() != TurnRecap.Pulse.NONE) {
                float x = plot.x() + plot.width() * (frame.turn() - 1) / turns;
                ui.canvas().line(1, Colours.fade(Palette.STAR, 0.4f), x, plot.y(), x, plot.bottom());
            }
        }
        for (Side side : Side.values()) {
            float[] line = new float[2 * frames.size()];
            for (int i = 0; i < frames.size(); i++) {
                Keyframe frame = frames.get(i);
                Outcome outcome = frame.outcome();
                line[2 * i] = plot.x() + plot.width() * (frame.turn() - 1) / turns;
                line[2 * i + 1] = plot.bottom()
                        - (outcome != null && outcome.implosion()
                                ? 0
                                : plot.height() * frame.pilot(side).hull() / top);
            }
            // The two lines are moved a little apart, so that both show where they coincide.
            for (int i = 1; i < line.length; i += 2) {
                line[i] += side == Side.P1 ? -1.5f : 1.5f;
            }
            int colour =
                    LiveryColours.colour(side.of(recording.header().players()).livery());
            ui.canvas().line(2.5f, colour, line);
            for (int i = 2 * side.index(); i < line.length; i += 2 * Math.max(2, frames.size() / 10 * 2)) {
                Icon.of(side).draw(ui.canvas(), line[i], line[i + 1], 5, colour);
            }
        }
    }
}
