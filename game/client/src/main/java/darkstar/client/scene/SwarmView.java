package darkstar.client.scene;

import darkstar.danmaku.Swarm;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Renderer;
import org.jspecify.annotations.Nullable;

/** All that shows a pattern, in a match or out of one. */
record SwarmView(BulletView bullets, LaserView lasers, ThreatView threats) {
    static SwarmView make(Renderer renderer, Looks looks, Brushes brushes) {
        return new SwarmView(
                new BulletView(renderer, looks), new LaserView(renderer, looks, brushes), new ThreatView(brushes));
    }

    void draw(Swarm swarm, int owner, float lag, Camera camera, @Nullable Front front) {
        bullets.draw(swarm, owner, lag, camera.eye(), front);
        lasers.draw(swarm, owner, lag, camera.eye(), front);
    }
}
