package darkstar.client.export;

import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.scene.Scene;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.ui.Ui;
import darkstar.core.content.Content;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.io.IOException;

/** Renders the frames of one turn of a recording. It needs a current OpenGL context, and owns its GPU resources. */
public final class TurnFrameRenderer implements AutoCloseable {
    /** The last picture is held this long, so that a looping video has an end. */
    private static final float CLOSING_SECONDS = 0.6f;

    private final Scene scene;
    private final Ui ui = Ui.unattended();
    private final Target target;
    private final ReplayPlayer replayPlayer;
    private final int index;

    /** Receives each frame, and how many of the turn's ticks have been played. */
    @FunctionalInterface
    public interface FrameSink {
        void add(Picture frame, int tick) throws IOException;
    }

    public TurnFrameRenderer(Content content, Recording recording, RecordedTurn turn, int width, int height) {
        scene = new Scene(content, GraphicsQuality.HIGH);
        target = new Target(width, height, 1);
        replayPlayer = new ReplayPlayer(scene, recording);
        index = recording.turns().indexOf(turn);
    }

    public Picture still(int tick) {
        replayPlayer.cutTo(index, tick);
        return renderFrame(0, 0);
    }

    /** Renders every frame from a tick to the end of the turn, paced as the viewer would show it. */
    public void film(int firstTick, int framesASecond, FrameSink sink) throws IOException {
        replayPlayer.cutTo(index, firstTick);
        for (int closing = Math.round(CLOSING_SECONDS * framesASecond);
                closing > 0;
                closing -= replayPlayer.isTurnOver() ? 1 : 0) {
            sink.add(renderFrame(1f / framesASecond, 1), replayPlayer.tick());
        }
    }

    @Override
    public void close() {
        target.close();
        ui.close();
        scene.close();
    }

    private Picture renderFrame(float seconds, float speed) {
        target.capture(() -> ui.frame(target.width(), target.height(), seconds, frame -> {
            replayPlayer.play(seconds, speed);
            replayPlayer.draw(frame, ReplayCameraMode.AUTO);
            replayPlayer.drawScoreboard(frame);
        }));
        return target.read();
    }
}
