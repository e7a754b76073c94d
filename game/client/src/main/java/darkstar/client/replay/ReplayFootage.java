package darkstar.client.replay;

import darkstar.client.scene.Scene;
import darkstar.client.ui.Ui;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a recording as the viewer would show it.
 *
 * @param freeView where the free camera stands, or null to leave it where it starts
 */
public record ReplayFootage(
        Recording recording,
        ReplayPosition from,
        ReplayPosition to,
        ReplayCameraMode camera,
        @Nullable Viewpoint freeView)
        implements Footage {
    /** The last picture is held this long, so that a looping video has an end. */
    private static final float CLOSING_SECONDS = 0.6f;

    public static ReplayFootage ofTurn(Recording recording, RecordedTurn turn) {
        ReplayPosition start = new ReplayPosition(recording.turns().indexOf(turn), 0);
        return new ReplayFootage(recording, start, start.turnEnd(), ReplayCameraMode.AUTO, null);
    }

    @Override
    public String title() {
        return recording.header().title() + ", turn "
                + recording.turns().get(from.turnIndex()).number();
    }

    @Override
    public Footage.Player start(Scene scene) {
        return new Playing(new ReplayPlayer(scene, recording));
    }

    private final class Playing implements Footage.Player {
        private final ReplayPlayer replayPlayer;
        private float closingSecondsLeft = CLOSING_SECONDS;
        private float secondsPastTheEnd;

        Playing(ReplayPlayer replayPlayer) {
            this.replayPlayer = replayPlayer;
            replayPlayer.holdFreeCamera(freeView);
            replayPlayer.cutTo(from.turnIndex(), from.tick());
        }

        @Override
        public void frame(Ui ui) {
            if (replayPlayer.isTurnOver() && replayPlayer.index() < to.turnIndex()) {
                replayPlayer.seek(replayPlayer.index() + 1, 0);
            }
            if (replayPlayer.index() == to.turnIndex()) {
                replayPlayer.stopAt(to.tick());
                secondsPastTheEnd += replayPlayer.isPlayedOut() || replayPlayer.tick() >= to.tick() ? ui.seconds() : 0;
                closingSecondsLeft -= replayPlayer.isTurnOver() ? ui.seconds() : 0;
            }
            replayPlayer.play(ui.seconds(), ui.seconds() > 0 ? 1 : 0);
            replayPlayer.draw(ui, camera);
            replayPlayer.drawScoreboard(ui);
        }

        @Override
        public float progress() {
            int index = replayPlayer.index();
            int first = index == from.turnIndex() ? from.tick() : 0;
            int last = Math.min(
                    replayPlayer.summary(index).ticks(), index == to.turnIndex() ? to.tick() : Integer.MAX_VALUE);
            float ofTurn = (float) (replayPlayer.tick() - first) / Math.max(1, last - first);
            // The rest is for what follows the last tick, such as a pulse, whose length is not known.
            return 0.7f * (index - from.turnIndex() + ofTurn) / (to.turnIndex() - from.turnIndex() + 1)
                    + 0.3f * Ease.damping(secondsPastTheEnd, 2);
        }

        @Override
        public boolean isOver() {
            return closingSecondsLeft <= 1e-4f;
        }
    }
}
