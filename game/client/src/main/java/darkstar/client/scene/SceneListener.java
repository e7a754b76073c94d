package darkstar.client.scene;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.core.match.Event;
import darkstar.render3d.motion.Viewpoint;

/** Listens to the scene, so that what is heard keeps step with what is seen. */
public interface SceneListener {
    SceneListener NONE = new SceneListener() {};

    default void hear(Event event, DisplayedMatch displayed) {}

    /** Called when the star bursts, after contracting for a pulse or the implosion. */
    default void hearBurst(boolean implosion) {}

    /** Called when a body falls into the star. */
    default void hearSwallow() {}

    /** Called as each frame is drawn. */
    default void follow(DisplayedMatch displayed, Viewpoint from) {}
}
