package darkstar.client.scene.solo;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.content.Content;
import darkstar.core.match.Phase;
import darkstar.core.solo.StageLane;
import darkstar.core.solo.StageView;
import darkstar.core.stage.Pickup;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What a solo stage adds to the scene: the ship's window and sight, drones, bosses, bolts, pick-ups and the star's eye. */
public final class SoloStageView {
    private static final int DRONE = 0xFF6A6480;
    private static final int ENEMY = 0xFFFF6A4A;
    private static final float TICKS_TO_OPEN_THE_EYE = 40;
    private static final int SPIKES = 3;

    private final SharedBatches batches;
    private final Solids hulls;
    private final Solids hoops;
    private final Solids spikes;
    private final Solids gems;
    private final Sprites eyes;
    private final BossView bosses;
    private final BoltView bolts;
    private final Transform pose = new Transform();

    public SoloStageView(Content content, Renderer renderer, MaterialLibrary materials, SharedBatches batches) {
        bosses = new BossView(content, renderer, materials, batches);
        bolts = new BoltView(batches);
        eyes = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "eye.frag"));
        this.batches = batches;
        Material solid = Material.plain(Material.Layer.OPAQUE);
        hulls = renderer.solids(solid, List.of(Primitives.sphere(16)));
        hoops = renderer.solids(solid, List.of(Primitives.torus(0.14f, 24)));
        spikes = renderer.solids(solid, List.of(Primitives.cone(6)));
        gems = renderer.solids(solid, List.of(Primitives.cube(1)));
    }

    public static int colour(Pickup kind) {
        return switch (kind) {
            case GEM -> Palette.SCRAP;
            case POWER -> Palette.AMBER;
            case LIFE -> Palette.CYAN;
            case BOMB -> Palette.DANGER;
        };
    }

    /** Draws nothing unless the match is a solo stage. */
    public void draw(DisplayedMatch displayed, float clock) {
        if (!(displayed.match().field() instanceof StageView view)) {
            return;
        }
        float lag = displayed.lag();
        Vector3fc ship = displayed.ship(Side.P1);
        int livery = displayed.colour(Side.P1);
        view.drones().forEach(drone -> drawDrone(drone, lag, clock));
        view.pickups().forEach(pickup -> drawPickup(pickup, lag, clock));
        bosses.draw(view.bosses(), ship, lag);
        bolts.draw(view, ship, livery, lag);
        if (displayed.match().phase() == Phase.ACTING) {
            view.eye()
                    .ifPresent(eye -> drawEye(eye, view, ship, displayed.match().turnTicks()));

            drawWindow(ship);
            drawSight(view, ship, livery);
        }
    }

    private void drawDrone(StageView.Drone drone, float lag, float clock) {
        Vector3f at = VectorConversions.of(drone.position().plus(drone.move(), -lag));
        float radius = drone.radius();
        float spin = 1.6f * clock + drone.serial();
        int glow = Colours.mix(0xFFFFF0C0, ENEMY, drone.health());
        pose.position.set(at);
        pose.rotation.rotationZ(spin).rotateX((float) Math.PI / 2);
        pose.scale.set(0.48f * radius);
        hulls.add(pose, DRONE, 0);
        pose.scale.set(0.8f * radius);
        hoops.add(pose, DRONE, Colours.mix(0, glow, 0.7f));
        for (int spike = 0; spike < SPIKES; spike++) {
            pose.rotation.rotationZ(spin + spike * 2 * (float) Math.PI / SPIKES);
            pose.rotation.transform(pose.position.set(0, 0.85f * radius, 0)).add(at);
            pose.scale.set(0.3f * radius, 0.5f * radius, 0.3f * radius);
            spikes.add(pose, 0xFFB8B2CC, 0xFF201828);
        }
        batches.glows().add(at.add(0, 0, 0.6f * radius), 0.6f * radius, glow, 0);
    }

    private void drawPickup(StageView.Dropped pickup, float lag, float clock) {
        int colour = colour(pickup.kind());
        pose.position.set(VectorConversions.of(pickup.position().plus(pickup.move(), -lag)));
        pose.rotation.rotationY(2.5f * clock).rotateXYZ(0.62f, 0, 0.79f);
        pose.scale.set(0.75f);
        gems.add(pose, colour, Colours.mix(0, colour, 0.55f));
        batches.rings().add(pose.position, 2.3f, colour, 0.1f);
    }

    private void drawEye(Vec3 eye, StageView view, Vector3fc ship, int ticks) {
        Vec3 gaze = VectorConversions.of(ship).minus(eye).unitOr(Vec3.UP);
        eyes.setParams(
                2 * gaze.x(),
                2 * gaze.y(),
                Math.max(0, Math.min(1, 2 - view.ticksSinceEyeStruck() / 20f)),
                Ease.QUAD.out().at(ticks / TICKS_TO_OPEN_THE_EYE));
        eyes.add(eye.x(), eye.y(), eye.z() + 5, 1.4f * StageView.EYE_RADIUS, Palette.TEXT, 0);
    }

    /** Each edge of the window appears as the ship nears it. */
    private void drawWindow(Vector3fc ship) {
        float wide = StageLane.HALF_WIDTH + 2.5f;
        float high = StageLane.HALF_HEIGHT + 1.5f;
        for (int side = -1; side <= 1; side += 2) {
            edge(
                    new Vector3f(side * wide, -high, StageLane.SHIP),
                    new Vector3f(side * wide, high, StageLane.SHIP),
                    wide - side * ship.x());
            edge(
                    new Vector3f(-wide, side * high, StageLane.SHIP),
                    new Vector3f(wide, side * high, StageLane.SHIP),
                    high - side * ship.y());
        }
    }

    private void edge(Vector3fc from, Vector3fc to, float gap) {
        batches.lines().add(from, to, 2, Colours.fade(Palette.STAR, Math.max(0, 0.8f - gap / 12)));
    }

    /** The sight marks where bolts will cross the drones' plane, and tightens when they will hit something. */
    private void drawSight(StageView view, Vector3fc ship, int livery) {
        Vec3 sight = new Vec3(ship.x(), ship.y(), StageLane.DRONES);
        boolean locked = view.drones().stream()
                        .anyMatch(drone -> drone.position().distance(sight) < drone.radius() + 1)
                || view.bosses().stream()
                        .anyMatch(boss -> Vec3.length(
                                        boss.position().x() - ship.x(),
                                        boss.position().y() - ship.y(),
                                        0)
                                < boss.plan().size())
                || view.eye()
                        .filter(eye -> Vec3.length(eye.x() - ship.x(), eye.y() - ship.y(), 0) < StageView.EYE_RADIUS)
                        .isPresent();
        batches.linesOnTop()
                .add(ship, VectorConversions.of(sight), 1.5f, Colours.fade(livery, 0.05f), Colours.fade(livery, 0.5f));
        batches.ringsOnTop()
                .add(
                        VectorConversions.of(sight),
                        locked ? 1.3f : 1.9f,
                        locked ? Palette.TEXT : livery,
                        locked ? 0.3f : 0.14f);
    }
}
