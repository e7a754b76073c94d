package darkstar.client.export;

import darkstar.client.replay.Lens;
import darkstar.client.replay.Projector;
import darkstar.client.scene.Quality;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Ui;
import darkstar.core.content.Content;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.io.IOException;

/** Films one turn of a recording. It needs a current OpenGL context, and owns all that it draws with. */
public final class Studio implements AutoCloseable {
    /** The last picture is held this long, so that a looping film has an end. */
    private static final float CLOSING_SECONDS = 0.6f;

    private final Scene scene;
    private final Ui ui = Ui.unattended();
    private final Target target;
    private final Projector projector;
    private final int index;

    /** Receives each frame, and how many of the turn's ticks have been played. */
    @FunctionalInterface
    public interface Reel {
        void add(Picture frame, int tick) throws IOException;
    }

    public Studio(Content content, Recording recording, RecordedTurn turn, int width, int height) {
        scene = new Scene(content, Quality.HIGH);
        target = new Target(width, height, 1);
        projector = new Projector(scene, recording);
        index = recording.turns().indexOf(turn);
    }

    public Picture still(int tick) {
        projector.cutTo(index, tick);
        return shoot(0, 0);
    }

    /** From a tick to the end of the turn, paced as the viewer would show it. */
    public void film(int firstTick, int framesASecond, Reel reel) throws IOException {
        projector.cutTo(index, firstTick);
        for (int closing = Math.round(CLOSING_SECONDS * framesASecond);
                closing > 0;
                closing -= projector.isTurnOver() ? 1 : 0) {
            reel.add(shoot(1f / framesASecond, 1), projector.tick());
        }
    }

    @Override
    public void close() {
        target.close();
        ui.close();
        scene.close();
    }

    private Picture shoot(float seconds, float speed) {
        target.capture(() -> ui.frame(target.width(), target.height(), seconds, frame -> {
            projector.play(seconds, speed);
            projector.draw(frame, Lens.AUTO);
            projector.drawScoreboard(frame);
        }));
        return target.read();
    }
}
