package darkstar.client.scene.shots;

import darkstar.client.scene.display.BodyOcclusion;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.ShotRecord;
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
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** Draws the shells in flight, armed carriers, and the source of an open barrage. */
public final class ShellView {
    private static final int STRANDS = 5;
    private static final int STRAND_PIECES = 14;

    private final SharedBatches batches;
    private final Solids carriers;
    private final ShellTrails trails = new ShellTrails();
    private final TrailView trailView;
    private final ShellBodyView bodyView;
    private final EffectPreview effectPreview;
    private final Transform transform = new Transform();

    public ShellView(Renderer renderer, SharedBatches batches) {
        this.batches = batches;
        BatchShapes strokes = new BatchShapes(batches);
        trailView = new TrailView(strokes);
        bodyView = new ShellBodyView(renderer, strokes);
        effectPreview = new EffectPreview(strokes);
        carriers = renderer.solids(
                Material.plain(Material.Layer.OPAQUE),
                Stream.of(12, 32).map(segments -> Primitives.torus(0.16f, segments)));
    }

    public void hear(Event event, DisplayedMatch displayed) {
        trails.hear(event, displayed);
    }

    public void advance(DisplayedMatch displayed, float seconds) {
        trails.advance(displayed, seconds);
    }

    /** Forgets the trails, as for another match or a jump in time. */
    public void clear() {
        trails.clear();
    }

    public void draw(DisplayedMatch displayed, Camera camera, float clock) {
        trails.fading().forEach(trail -> trailView.draw(trail, VectorConversions.of(camera.eye()), clock));
        displayed.match().field().shells().forEach(shell -> drawShell(shell, displayed, camera, clock));
        Match match = displayed.match();
        for (Side victim : Side.values()) {
            for (ArmedCarrier carrier : displayed.isShowingPulse() || match.phase() == Phase.OVER
                    ? List.<ArmedCarrier>of()
                    : match.pilot(victim).carriers()) {
                Vec3 place = carrier.place(
                        VectorConversions.of(displayed.ship(victim)),
                        match.setup().rules().barrage().range(),
                        displayed.starRadius(),
                        match.keyframe().bodies());
                int colour = displayed.colour(victim.rival());
                drawCarrier(VectorConversions.of(place), 3, colour, clock);
                batches.lines()
                        .add(
                                VectorConversions.of(place),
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
                        drawProminence(opened.origin(), displayed, clock);
                    } else {
                        drawCarrier(VectorConversions.of(opened.origin()), 2, displayed.colour(opened), clock);
                    }
                });
    }

    private void drawShell(FlyingShell flying, DisplayedMatch displayed, Camera camera, float clock) {
        Vec3 at = displayed.placeOf(flying);
        Vector3fc shell = VectorConversions.of(at);
        Vec3 eye = VectorConversions.of(camera.eye());
        Vec3 way = flying.velocity().unitOr(Vec3.UP);
        ShellTrail trail = trails.of(flying, displayed);
        trailView.draw(trail, eye, clock);
        // The glow has a minimum size on screen, so that the shell is visible from far away.
        float radius = Math.max(1.4f + flying.radius(), 0.012f / camera.shareOfHeight(shell, 1));
        Optional<Weapon> weapon = displayed.match().setup().weaponOf(flying);
        if (weapon.isPresent()) {
            ShellPlan plan = weapon.get().shells().get(flying.part());
            if (plan.effects().stream().anyMatch(effect -> effect.perLap() > 0)) {
                radius *= Math.min(3, 0.7f + trail.swept() / 240);
            }
            if (plan.trigger().press() && displayed.match().awaitsPress()) {
                effectPreview.draw(weapon.get(), plan, ShotRecord.Ending.PRESSED, at, way, displayed, eye);
            }
        }
        bodyView.draw(trail.style, at, way, radius, trail.colour, clock);
        if (BodyOcclusion.isHidden(shell, camera.eye(), displayed)
                && (weapon.isPresent() || !displayed.planets().isEmpty())) {
            batches.ringsOnTop().add(shell, 0.8f * radius, trail.colour, 0.3f);
        }
        if (flying.carrier()) {
            drawCarrier(shell, 2, trail.colour, clock);
        }
    }

    private void drawCarrier(Vector3fc at, float radius, int colour, float clock) {
        transform.position.set(at);
        for (int ring = 0; ring < 2; ring++) {
            transform.scale.set(radius * (1 - 0.3f * ring));
            transform.rotation.rotationXYZ(clock * (1.5f - 3 * ring), 0, clock + 1.5f * ring);
            carriers.add(transform, colour, Colours.mix(0, colour, 0.5f));
        }
        batches.glows().add(at, radius * 1.3f, colour, 0);
    }

    /** Draws strands of fire from the star's surface to the flare's origin. */
    private void drawProminence(Vec3 tip, DisplayedMatch displayed, float clock) {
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
                        .add(
                                VectorConversions.of(place),
                                3.2f - 1.8f * share,
                                Colours.fade(displayed.starColour(), 0.2f),
                                0);
            }
        }
        batches.glows().add(VectorConversions.of(tip), 4, colour, 0);
    }
}
