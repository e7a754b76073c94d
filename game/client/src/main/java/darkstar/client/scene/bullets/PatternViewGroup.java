package darkstar.client.scene.bullets;

import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.danmaku.Swarm;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Renderer;
import org.jspecify.annotations.Nullable;

/** The views that draw a pattern, in a match or out of one. */
public record PatternViewGroup(BulletView bullets, LaserView lasers, ThreatView threats) {
    public static PatternViewGroup make(Renderer renderer, MaterialLibrary materials, SharedBatches batches) {
        return new PatternViewGroup(
                new BulletView(renderer, materials),
                new LaserView(renderer, materials, batches),
                new ThreatView(batches));
    }

    public void draw(Swarm swarm, int owner, float lag, Camera camera, @Nullable IncomingWave front) {
        bullets.draw(swarm, owner, lag, front);
        lasers.draw(swarm, owner, lag, camera.eye(), front);
    }

    /** Does the slow work that the first bullet would otherwise wait for. */
    public void warmUp() {
        bullets.bakeAtlasOnce();
    }
}
