package darkstar.client.scene;

import darkstar.core.match.Event;
import darkstar.render3d.motion.Viewpoint;

/** Listens to the scene, so that what is heard keeps step with what is seen. */
public interface Ear {
    Ear DEAF = new Ear() {};

    default void hear(Event event, Moment moment) {}

    /** The star has drawn in, and lets go. */
    default void hearBurst(boolean implosion) {}

    /** Called as each frame is drawn. */
    default void follow(Moment moment, Viewpoint from) {}
}
