package darkstar.client.scene;

import darkstar.client.scene.bullets.PatternViewGroup;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.ModePresentation;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.display.WaveFinder;
import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Body;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Target;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws a pattern outside a match: a rehearsal in empty space, with a ship for its target. */
public final class PatternScene {
    /** A tick at which most patterns make a good picture. */
    public static final int PICTURE_TICK = 130;

    private static final Vec3 AXIS = new Vec3(0, 0, -1);
    private static final float SHIP_SIZE = 2.5f;
    private static final float FLOOR = -32;
    private static final int PREVIEW_WIDTH = 480;
    private static final int PREVIEW_HEIGHT = 360;

    /**
     * A camera position for viewing a pattern.
     *
     * @param seated whether to use the defender's view, as in a match, which ignores the other components
     * @param bearing degrees round the pattern; 0 looks from the target at the emitter
     */
    public record Vantage(boolean seated, float bearing, float elevation, float distance) {
        public static final Vantage WINGS = new Vantage(false, -38, -14, 82);

        public Vantage seated(boolean now) {
            return new Vantage(now, bearing, elevation, distance);
        }

        /** Returns this view turned by some degrees, and zoomed in by some steps. */
        public Vantage moved(float right, float up, float closer) {
            return new Vantage(
                    seated,
                    Trig.wrap(bearing + right),
                    Math.max(-88, Math.min(88, elevation + up)),
                    Math.max(15, Math.min(500, distance * (float) Math.pow(0.9, closer))));
        }
    }

    private final Renderer renderer;
    private final SharedBatches batches;
    private final PatternViewGroup patternView;
    private final LoadedModel ship;
    private final FrameProfiler profile;
    private final Runnable backdrop;
    private final Viewpoint viewpoint = new Viewpoint();
    private final WaveFinder waveFinder = new WaveFinder();
    private final Transform pose = new Transform();
    private @Nullable Target preview;
    private float clock;

    PatternScene(
            Renderer renderer,
            SharedBatches batches,
            PatternViewGroup patternView,
            LoadedModel ship,
            FrameProfiler profile,
            Runnable backdrop) {
        this.profile = profile;
        this.backdrop = backdrop;
        this.renderer = renderer;
        this.batches = batches;
        this.patternView = patternView;
        this.ship = ship;
        pose.scale.set(SHIP_SIZE);
    }

    /** The conditions in which a barrage plays under these rules. */
    public static Rehearsal.Conditions conditions(Rules rules, float rank, long seed) {
        Rules.Barrages barrage = rules.barrage();
        return new Rehearsal.Conditions(
                barrage.range(),
                rules.ship().coreRadius(),
                barrage.grazeMargin(),
                Body.ticks(barrage.grace()),
                Body.ticks(barrage.seconds()),
                barrage.bulletLimit(),
                rank,
                seed);
    }

    /** Moves the bullets' animations on by some real time. */
    public void advance(float seconds) {
        profile.lap(FrameProfiler.Part.SIMULATION);
        clock = (clock + seconds) % 3600;
    }

    /** Fills the bound target, and returns how many draw calls that took. {@code lag} is the share of a tick by which it trails. */
    public int draw(Rehearsal rehearsal, Vantage vantage, float lag, int width, int height) {
        Rehearsal.Conditions conditions = rehearsal.conditions();
        Vec3 target = rehearsal.target().plus(rehearsal.lastMove(), -lag);
        Vec3 viewDirection = vantage.seated()
                ? Vec3.towards(0, CameraDirector.DEFENCE_TILT)
                : Vec3.towards(vantage.bearing(), vantage.elevation());
        Vec3 focus = vantage.seated()
                ? target.plus(viewDirection.right().cross(viewDirection), 3.5f)
                : new Vec3(0, 0, 0.6f * conditions.range());
        viewpoint.focus.set(VectorConversions.of(focus));
        viewpoint.eye.set(VectorConversions.of(focus.plus(
                viewDirection, vantage.seated() ? -7 * CameraDirector.DEFENCE_DISTANCE : -vantage.distance())));
        renderer.begin(viewpoint, width, height);

        backdrop.run();
        drawFloor(conditions.range());
        pose.position.set(VectorConversions.of(target));
        ship.draw(pose, Palette.CYAN, 0, 0);
        batches.lines()
                .add(
                        pose.position,
                        new Vector3f(target.x(), FLOOR, target.z()),
                        1.2f,
                        Colours.fade(Palette.CYAN, 0.3f));
        batches.glows().add(0, 0, 0, 4, Palette.AMBER, 0);
        IncomingWave nextWave = vantage.seated()
                ? waveFinder.find(rehearsal.field(), rehearsal.target(), AXIS, ModePresentation.ARENA.dimmestBullet())
                : null;
        patternView.draw(rehearsal.field(), Palette.AMBER, lag, renderer.camera(), nextWave);
        if (nextWave != null) {
            List<Threat> threats = rehearsal.threats();
            patternView.threats().drawCrosshair(nextWave, threats, pose.position, conditions.coreRadius());
            patternView.threats().drawThreats(threats, lag);
            patternView.threats().drawCore(pose.position, conditions.coreRadius(), rehearsal.isInGrace());
        }
        profile.count(rehearsal.field().count(), 1, 0);
        return profile.render(renderer, SceneLights.ofStar(Palette.STAR, 0.6f), clock);
    }

    /** Draws a small 4:3 picture, which is valid until the next call. */
    Target preview(Rehearsal rehearsal, float lag) {
        if (preview == null) {
            preview = new Target(PREVIEW_WIDTH, PREVIEW_HEIGHT, 1);
        }
        preview.capture(() -> draw(rehearsal, Vantage.WINGS.moved(8, 0, 1), lag, PREVIEW_WIDTH, PREVIEW_HEIGHT));
        return preview;
    }

    void close() {
        if (preview != null) {
            preview.close();
        }
    }

    /** A pattern, played through this tick at a ship that holds still. */
    public static Rehearsal still(Pattern pattern, Rules rules, int tick) {
        Rehearsal rehearsal =
                new Rehearsal(pattern, conditions(rules, rules.barrage().rank(), 0));
        while (rehearsal.ticks() <= tick) {
            rehearsal.tick(Vec3.ZERO);
        }
        return rehearsal;
    }

    /** Draws a floor grid with squares of ten units. */
    private void drawFloor(float range) {
        int colour = Colours.fade(Palette.STAR, 0.2f);
        for (int line = -4; line <= 4; line++) {
            float middle = range / 2;
            batches.lines()
                    .add(
                            new Vector3f(10f * line, FLOOR, middle - 40),
                            new Vector3f(10f * line, FLOOR, middle + 40),
                            1,
                            colour);
            batches.lines()
                    .add(
                            new Vector3f(-40, FLOOR, middle + 10 * line),
                            new Vector3f(40, FLOOR, middle + 10 * line),
                            1,
                            colour);
        }
    }
}
