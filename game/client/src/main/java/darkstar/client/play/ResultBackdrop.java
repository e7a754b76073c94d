package darkstar.client.play;

import darkstar.client.replay.Footage;
import darkstar.client.replay.Reel;
import darkstar.client.replay.ReelPlayer;
import darkstar.client.replay.ReplayFootage;
import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.core.highlight.MatchMoments;
import darkstar.core.match.Match;
import darkstar.core.save.Recording;
import darkstar.core.state.Side;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** What plays beside a duel's result: the reel of its highlights, on a loop, and until there is one the arena as it was left. */
final class ResultBackdrop {
    /** How far the action is moved right to clear the result's panel, as a share of the picture's height. */
    private static final float SHIFT = 0.3f;

    private final Scene scene;
    private final Recording recording;
    private final MatchMoments moments;
    private final CameraDirector director = new CameraDirector();
    private @Nullable Reel reel;
    private @Nullable ReelPlayer player;

    ResultBackdrop(Scene scene, Recording recording, MatchMoments moments) {
        this.scene = scene;
        this.recording = recording;
        this.moments = moments;
        director.setShift(SHIFT);
    }

    /** Call it first, and again after anything else has used the scene. */
    void enter() {
        if (player != null) {
            player.cutTo(player.index());
        } else {
            scene.show(
                    new Match(recording.header().setup(), recording.current().start()),
                    recording.header().players());
        }
    }

    void draw(Ui ui) {
        if (reel == null && moments.isComplete()) {
            reel = Reel.of(recording, moments.highlights());
            Logger.info("Reel of {} highlights", reel.moments().size());
            if (!reel.moments().isEmpty()) {
                player = reel.start(scene);
                player.setShift(SHIFT);
            }
        }
        if (player != null) {
            player.drawWorld(ui);
            return;
        }
        scene.advance(ui.seconds(), 1, 1, null);
        Side winner = recording.outcome().orElseThrow().winner();
        if (winner == null) {
            director.overview(scene.displayed(), 1.8f, 0, ui.seconds());
        } else {
            director.portrait(scene.displayed(), winner, ui.seconds());
        }
        scene.draw(director, null, ui.pixelsWide(), ui.pixelsHigh());
    }

    Element title(Ui ui) {
        return player == null ? Element.EMPTY : player.title(ui);
    }

    /** Whether there is more than one highlight to move between. */
    boolean hasSeveral() {
        return reel != null && reel.moments().size() > 1;
    }

    void skip(int step) {
        if (player != null) {
            player.cutTo(player.index() + step);
        }
    }

    /** The reel, or the last turn of a match that has no highlights. */
    Footage footage() {
        Reel whole = Reel.of(recording, moments.complete().highlights());
        return whole.moments().isEmpty()
                ? ReplayFootage.ofTurn(
                        recording, recording.turns().get(recording.turns().size() - 1))
                : whole;
    }
}
