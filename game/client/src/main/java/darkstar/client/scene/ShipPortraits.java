package darkstar.client.scene;

import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.scene.ships.ShipModelCache;
import darkstar.client.scene.ships.ThrusterView;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Target;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a ship alone and close up, outside a match. It shares the scene's renderer. */
public final class ShipPortraits {
    private static final int CARD_WIDTH = 584;
    private static final int CARD_HEIGHT = 320;
    private static final float DEGREES_A_SECOND = 28;

    /** The light is at the origin, so the ship stands off from there, to be lit from above and in front. */
    private static final Vector3fc STAND = new Vector3f(-14, -30, -22);

    private final Renderer renderer;
    private final SharedBatches batches;
    private final ShipModelCache models;
    private final Runnable backdrop;
    private final Map<LoadedModel, ThrusterView> flames = new HashMap<>();

    /** A canvas reads its pictures only as the frame ends, so each side needs its own. */
    private final Map<Side, Target> cards = new EnumMap<>(Side.class);

    private final Viewpoint viewpoint = new Viewpoint();
    private final Transform pose = new Transform();

    ShipPortraits(Renderer renderer, SharedBatches batches, ShipModelCache models, Runnable backdrop) {
        this.renderer = renderer;
        this.batches = batches;
        this.models = models;
        this.backdrop = backdrop;
        viewpoint.fieldOfView = 24;
    }

    /** The height of a {@link #card} that is drawn this wide. */
    public static float cardHeight(float width) {
        return width * CARD_HEIGHT / CARD_WIDTH;
    }

    /** A picture of the ship as it turns, which is valid until the next call for this side. */
    public Target card(Side side, ShipType type, int livery, float seconds) {
        Target card = cards.computeIfAbsent(side, key -> new Target(CARD_WIDTH, CARD_HEIGHT, 1));
        card.capture(() -> {
            begin(3.9f, CARD_WIDTH, CARD_HEIGHT);
            // The two start facing each other, and turn opposite ways.
            float heading = (side == Side.P1 ? 1 : -1) * (235 + DEGREES_A_SECOND * seconds);
            add(models.take(side, type), livery, new Vector3f(0, 0.06f, 0), 1, 28, heading, seconds);
            finish(seconds);
        });
        return card;
    }

    /** Fills the bound target with the ship seen from ahead, from above with its nose up, and from below and behind. */
    public void drawThreeViews(ShipType type, int livery, int width, int height) {
        LoadedModel model = models.take(Side.P1, type);
        begin(5.4f, width, height);
        add(model, livery, new Vector3f(-0.7f, 0, 0), 1.1f, 28, 145, 0);
        add(model, livery, new Vector3f(1.3f, 0.52f, 0), 0.52f, 90, 0, 0);
        add(model, livery, new Vector3f(1.3f, -0.62f, 0), 0.52f, -30, 35, 0);
        finish(0);
    }

    void close() {
        cards.values().forEach(Target::close);
    }

    private void begin(float distance, int width, int height) {
        viewpoint.focus.set(STAND);
        viewpoint.eye.set(STAND).add(0, 0, distance);
        renderer.begin(viewpoint, width, height);
        backdrop.run();
    }

    /** {@code tilt} turns its top towards the eye, and {@code heading} its nose to the left, both in degrees. */
    private void add(
            LoadedModel model, int livery, Vector3fc place, float size, float tilt, float heading, float seconds) {
        pose.position.set(STAND).add(place);
        pose.scale.set(size);
        pose.rotation.rotationX((float) Math.toRadians(tilt)).rotateY((float) Math.toRadians(heading));
        model.draw(pose, livery, 0, 0);
        flames.computeIfAbsent(model, key -> new ThrusterView(key.model)).draw(pose, livery, batches, seconds);
    }

    private void finish(float seconds) {
        renderer.render(SceneLights.ofStar(0xFFFFF0E0, 0.6f), seconds);
    }
}
