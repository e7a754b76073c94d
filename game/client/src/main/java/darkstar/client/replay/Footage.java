package darkstar.client.replay;

import darkstar.client.scene.Scene;
import darkstar.client.ui.Ui;

/** A part of a recording that can be filmed. */
public interface Footage {
    /** What to call its file. */
    String title();

    /** Starts playing it in a scene, which nothing else may use until it is over. */
    Player start(Scene scene);

    /** Footage as it plays. */
    interface Player {
        /** Moves on by {@link Ui#seconds}, and draws. */
        void frame(Ui ui);

        /** From 0 to 1. */
        float progress();

        boolean isOver();
    }
}
