package darkstar.client.play;

import static java.util.Objects.requireNonNull;

import darkstar.client.ui.EnglishText;
import darkstar.core.content.PlainText;
import darkstar.core.save.Recording;
import darkstar.core.save.Series;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;

/** Results in words. */
public final class ResultText {
    private ResultText() {}

    /** Such as "Ada wins", or "Turn 7, Bo to play". */
    public static String state(Recording recording) {
        Keyframe last = recording.current().start();
        Outcome outcome = last.outcome();
        Stage stage = recording.header().setup().stage();
        if (stage != null) {
            String score =
                    ", with " + EnglishText.number(requireNonNull(last.run()).score()) + " points";
            return (outcome == null
                            ? "At " + PlainText.oneLine(stage.act(last.turn()).name())
                            : outcome.winner() == Side.P1 ? "Won" : "Lost")
                    + score;
        }
        if (outcome == null) {
            return "Turn " + last.turn() + ", " + name(recording, last.active()) + " to play";
        }
        return outcome.winner() == null ? "A draw" : name(recording, outcome.winner()) + " wins";
    }

    /** Such as "Ada leads 2–1". */
    public static String score(Recording recording) {
        Series series = recording.series();
        String figures = Math.max(series.p1Wins(), series.p2Wins()) + "–" + Math.min(series.p1Wins(), series.p2Wins())
                + (series.draws() == 0 ? "" : ", with " + EnglishText.count(series.draws(), "draw"));
        return series.leader()
                .map(side ->
                        name(recording, side) + (recording.isSettled() ? " takes the series " : " leads ") + figures)
                .orElse((recording.isSettled() ? "The series is tied " : "The score is ") + figures);
    }

    private static String name(Recording recording, Side side) {
        return side.of(recording.header().players()).name();
    }
}
