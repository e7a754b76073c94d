package darkstar.client.play;

import darkstar.client.ui.EnglishText;
import darkstar.core.save.Recording;
import darkstar.core.save.Series;
import darkstar.core.state.Side;

/** Describes the state of a match or a series in words. */
public final class ResultText {
    private ResultText() {}

    /** The state of the match, such as "Ada wins" or "Turn 7, Bo to play". */
    public static String state(Recording recording) {
        return ModeScreens.of(recording.header().setup().mode()).state(recording);
    }

    /** The score of the series, such as "Ada leads 2–1". */
    public static String score(Recording recording) {
        Series series = recording.series();
        String figures = Math.max(series.p1Wins(), series.p2Wins()) + "–" + Math.min(series.p1Wins(), series.p2Wins())
                + (series.draws() == 0 ? "" : ", with " + EnglishText.count(series.draws(), "draw"));
        return series.leader()
                .map(side ->
                        name(recording, side) + (recording.isSettled() ? " takes the series " : " leads ") + figures)
                .orElse((recording.isSettled() ? "The series is tied " : "The score is ") + figures);
    }

    static String name(Recording recording, Side side) {
        return side.of(recording.header().players()).name();
    }
}
