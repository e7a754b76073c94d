package darkstar.client.play;

import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.save.Recording;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import java.util.function.Function;

/** The table of both pilots' figures on the result screen. */
final class ResultStatistics {
    private static final float ROW = 22;
    private static final float NARROWEST_COLUMN = 116;
    private static final float BOTH_COLUMNS = 270;

    private final Recording recording;

    ResultStatistics(Recording recording) {
        this.recording = recording;
    }

    Element layout(Ui ui) {
        Layout names = Layout.row(10).spring();
        for (Side side : Side.values()) {
            names.add(
                    columnWidth(ui, side),
                    Text.small(ui, name(side))
                            .colour(LiveryColours.colour(
                                    side.of(recording.header().players()).livery()))
                            .right());
        }
        return Layout.column(0)
                .add(ROW, names)
                .add(ROW, statistic(ui, "Accuracy", ResultStatistics::accuracy))
                .add(ROW, statistic(ui, hasBlasts() ? "Shells and blasts" : "Shell damage", PilotStatistics::damage))
                .add(ROW, statistic(ui, "Lost to bullets", PilotStatistics::bulletDamage))
                .add(ROW, statistic(ui, "Grazes", PilotStatistics::grazes))
                .add(ROW, statistic(ui, "Scrap mined", PilotStatistics::salvage));
    }

    private Element statistic(Ui ui, String label, Function<PilotStatistics, Object> figure) {
        Layout row = Layout.row(10).fill(Text.small(ui, label));
        for (Side side : Side.values()) {
            Object value = figure.apply(recording.current().start().pilot(side).tally());
            row.add(columnWidth(ui, side), Text.strong(ui, value.toString()).right());
        }
        return row;
    }

    /** A pilot's column is wider for a long name, as far as the labels and the other pilot's column allow. */
    private float columnWidth(Ui ui, Side side) {
        float own = Math.max(NARROWEST_COLUMN, Text.small(ui, name(side)).width());
        float other =
                Math.max(NARROWEST_COLUMN, Text.small(ui, name(side.rival())).width());
        return Math.min(own, BOTH_COLUMNS - Math.min(other, BOTH_COLUMNS / 2));
    }

    private static String accuracy(PilotStatistics statistics) {
        return statistics.shots() == 0
                ? "no shots"
                : Math.round(100f * statistics.hits() / statistics.shots()) + "%  (" + statistics.hits() + "/"
                        + statistics.shots() + ")";
    }

    private String name(Side side) {
        return side.of(recording.header().players()).name();
    }

    private boolean hasBlasts() {
        return recording
                .header()
                .setup()
                .mode()
                .arena()
                .filter(arena -> arena.volatileRocks() > 0)
                .isPresent();
    }
}
