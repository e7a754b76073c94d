package darkstar.client.scene.shots;

import darkstar.client.scene.display.BodyOcclusion;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.Vectors;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the shells in flight, armed carriers, and the source of an open barrage. */
public final class ShellView {
    private static final int STRANDS = 5;
    private static final int STRAND_PIECES = 14;
    private static final int RIBBON_TICKS = 90;

    private final Solids carriers;
    private final Transform transform = new Transform();
    private final Vector3f older = new Vector3f();

    public ShellView(Renderer renderer) {
        carriers = renderer.solids(
                Material.plain(Material.Layer.OPAQUE),
                Stream.of(12, 32).map(segments -> Primitives.torus(0.16f, segments)));
    }

    public void draw(DisplayedMatch displayed, Camera camera, SharedBatches batches, float clock) {
        displayed.match().field().shells().forEach(shell -> drawShell(shell, displayed, camera, batches, clock));
        Match match = displayed.match();
        for (Side victim : Side.values()) {
            for (ArmedCarrier carrier : displayed.isShowingPulse() || match.phase() == Phase.OVER
                    ? List.<ArmedCarrier>of()
                    : match.pilot(victim).carriers()) {
                Vec3 place = carrier.place(
                        Vectors.of(displayed.ship(victim)),
                        match.setup().rules().barrage().range(),
                        displayed.starRadius(),
                        match.keyframe().bodies());
                int colour = displayed.colour(victim.rival());
                drawCarrier(Vectors.of(place), 3, colour, batches, clock);
                batches.lines()
                        .add(
                                Vectors.of(place),
                                displayed.ship(victim),
                                1.5f,
                                Colours.fade(colour, 0.7f),
                                Colours.fade(colour, 0));
            }
        }
        match.field()
                .openedBarrage()
                .filter(opened -> match.field().swarm().isFiring())
                .ifPresent(opened -> {
                    if (opened.owner() == null) {
                        drawProminence(opened.origin(), displayed, batches, clock);
                    } else {
                        drawCarrier(Vectors.of(opened.origin()), 2, displayed.colour(opened), batches, clock);
                    }
                });
    }

    private void drawShell(
            FlyingShell flying, DisplayedMatch displayed, Camera camera, SharedBatches batches, float clock) {
        Vector3fc shell = Vectors.of(displayed.placeOf(flying));
        int colour = displayed.colour(flying.owner());
        FlightPath flown = displayed.match().field().gravity().pathOf(flying);
        List<Vec3> path = flown.points();
        for (int tick = 0; tick < path.size(); tick++) {
            int age = path.size() - 1 - tick;
            Vectors.put(path.get(tick), older);
            float left = 1 - (float) age / RIBBON_TICKS;
            if (left > 0 && flown.fliesFrom(tick)) {
                Vector3fc end = age == 0 ? shell : Vectors.of(path.get(tick + 1));
                int faded = Colours.fade(colour, (left - 1f / RIBBON_TICKS) * left);
                batches.ribbons()
                        .addBeam(older, end, 0.15f + 0.6f * left * left, faded, Colours.fade(colour, left * left));
                batches.lines().add(older, end, 1.2f, Colours.fade(colour, 0.6f * left));
            }
        }
        // The glow has a minimum size on screen, so that the shell is visible from far away.
        float radius = Math.max(1.4f + flying.radius(), 0.012f / camera.shareOfHeight(shell, 1));
        batches.glows().add(shell, radius * 1.6f, Colours.fade(colour, 0.6f), 0);
        batches.glows().add(shell, radius * 0.7f, -1, 0);
        if (!displayed.planets().isEmpty() && BodyOcclusion.isHidden(shell, camera.eye(), displayed)) {
            batches.ringsOnTop().add(shell, 0.8f * radius, colour, 0.3f);
        }
        if (flying.carrier()) {
            drawCarrier(shell, 2, colour, batches, clock);
        }
    }

    private void drawCarrier(Vector3fc at, float radius, int colour, SharedBatches batches, float clock) {
        transform.position.set(at);
        for (int ring = 0; ring < 2; ring++) {
            transform.scale.set(radius * (1 - 0.3f * ring));
            transform.rotation.rotationXYZ(clock * (1.5f - 3 * ring), 0, clock + 1.5f * ring);
            carriers.add(transform, colour, Colours.mix(0, colour, 0.5f));
        }
        batches.glows().add(at, radius * 1.3f, colour, 0);
    }

    /** Draws strands of fire from the star's surface to the flare's origin. */
    private static void drawProminence(Vec3 tip, DisplayedMatch displayed, SharedBatches batches, float clock) {
        Vec3 outwards = tip.unitOr(Vec3.UP);
        int colour = displayed.flareColour();
        for (int strand = 0; strand < STRANDS; strand++) {
            float angle = 360f * strand / STRANDS + 25 * clock;
            Vec3 aside =
                    outwards.right().times(Trig.cos(angle)).plus(outwards.cross(outwards.right()), Trig.sin(angle));
            Vec3 root = outwards.plus(aside, 0.6f).unitOr(outwards).times(displayed.starRadius());
            for (int piece = 0; piece <= STRAND_PIECES; piece++) {
                float share = (piece + clock * 4 % 1) / (STRAND_PIECES + 1);
                Vec3 place = root.plus(tip.minus(root), share).plus(aside, 5 * Trig.sin(180 * share));
                batches.glows()
                        .add(Vectors.of(place), 3.2f - 1.8f * share, Colours.fade(displayed.starColour(), 0.2f), 0);
            }
        }
        batches.glows().add(Vectors.of(tip), 4, colour, 0);
    }
}
