package darkstar.client.scene;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.core.match.Event;
import darkstar.render3d.motion.Viewpoint;

/** Listens to the scene, so that what is heard keeps step with what is seen. */
public interface SceneListener {
    SceneListener DEAF = new SceneListener() {};

    default void hear(Event event, DisplayedMatch displayed) {}

    /** The star has drawn in, and lets go. */
    default void hearBurst(boolean implosion) {}

    /** Called as each frame is drawn. */
    default void follow(DisplayedMatch displayed, Viewpoint from) {}
}
