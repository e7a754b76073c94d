package darkstar.client.scene;

import static java.util.Objects.requireNonNull;

import darkstar.client.scene.bodies.BodyView;
import darkstar.client.scene.bodies.PulseView;
import darkstar.client.scene.bodies.RockAndScrapView;
import darkstar.client.scene.bodies.StarView;
import darkstar.client.scene.bullets.PatternViewGroup;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.ComfortSettings;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.effects.EventEffects;
import darkstar.client.scene.effects.FloatingText;
import darkstar.client.scene.effects.VisualEffects;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.scene.ships.ShipModelCache;
import darkstar.client.scene.ships.ShipView;
import darkstar.client.scene.ships.UpgradePartsView;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.scene.shots.AimGuideView;
import darkstar.client.scene.shots.DeviceView;
import darkstar.client.scene.shots.ShellView;
import darkstar.client.scene.sky.BackdropModels;
import darkstar.client.scene.sky.GravityGrid;
import darkstar.client.scene.sky.SkyView;
import darkstar.client.scene.sky.WindView;
import darkstar.client.scene.solo.SoloStageView;
import darkstar.core.bot.Player;
import darkstar.core.content.Content;
import darkstar.core.content.ShipType;
import darkstar.core.match.Event;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.render3d.display.Driver;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.Renderer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws one match at a time. It owns the renderer, so make one and keep it. */
public final class Scene implements AutoCloseable {

    /** The radius of the star's lensing ring, in star radii. */
    private static final float LENS = 1.22f;

    /** Shaders are compiled ahead while the world holds still, and not in every frame, or auto quality would step down. */
    private static final int FRAMES_BETWEEN_WARM_UPS = 2;

    private final boolean software = Driver.current().isSoftware();
    private final Renderer renderer;
    private final MaterialLibrary materials;
    private final SkyView skyView;
    private final StarView star;
    private final BodyView bodies;
    private final WindView wind = new WindView();
    private final PulseView pulseView;
    private final GravityGrid grid;
    private final RockAndScrapView rockView;
    private final ShipModelCache shipModels;
    private final UpgradePartsView upgradeParts;
    private final BackdropModels backdrops;
    private final ShellView shellView;
    private final DeviceView deviceView;
    private final SharedBatches batches;
    private final AimGuideView guideView;
    private final PatternViewGroup patternView;
    private final SoloStageView lane;
    private final PatternScene patternScene;
    private final ShipPortraits portraits;
    private final VisualEffects effects;
    private final EventEffects eventEffects;
    private final ImpactFeedback impacts = new ImpactFeedback();
    private final FrameProfiler profile = new FrameProfiler();
    private final Supplier<Lighting[]> arenaLightings;
    private final Viewpoint viewpoint = new Viewpoint();
    private GraphicsQuality quality;
    private List<ShipView> ships = List.of();
    private boolean live;
    private int stillFrames;
    private SceneListener sceneListener = SceneListener.NONE;
    private @Nullable DisplayedMatch displayed;
    private float clock;

    public Scene(Content content, GraphicsQuality wanted) {
        renderer = new Renderer(MaterialLibrary.effect(content, "nebula.cube"));
        materials = new MaterialLibrary(content, renderer);
        arenaLightings = () -> SceneLights.likeThoseOf(content.arenas());
        quality = wanted.on(software);
        shipModels = new ShipModelCache(content, renderer, materials);
        upgradeParts = new UpgradePartsView(renderer, materials);
        backdrops = new BackdropModels(content, renderer, materials);
        skyView = new SkyView(renderer, materials);
        star = new StarView(renderer, materials);
        grid = new GravityGrid(renderer, materials);
        bodies = new BodyView(renderer, materials, grid);
        rockView = new RockAndScrapView(renderer, materials);
        effects = new VisualEffects(renderer, materials);
        eventEffects = new EventEffects(effects, impacts);
        batches = SharedBatches.make(renderer, materials);
        shellView = new ShellView(renderer, batches);
        deviceView = new DeviceView(renderer, materials, batches, grid);
        pulseView = new PulseView(renderer, materials, batches);
        patternView = PatternViewGroup.make(renderer, materials, batches);
        guideView = new AimGuideView(batches, grid, patternView.threats());
        lane = new SoloStageView(content, renderer, materials, batches);
        patternScene = new PatternScene(
                renderer,
                batches,
                patternView,
                shipModels.take(Side.P1, Side.P1.of(ShipType.USUAL)),
                profile,
                () -> skyView.drawUnbent(quality, live));
        portraits = new ShipPortraits(renderer, batches, shipModels, () -> skyView.drawUnbent(quality, live));
        applyQuality();
    }

    public void setQuality(GraphicsQuality wanted) {
        if (wanted.on(software) != quality) {
            quality = wanted.on(software);
            applyQuality();
        }
    }

    private void applyQuality() {
        renderer.setFinish(quality.finish());

        bodies.expect(quality.isRich());
        rockView.expect(quality.isRich());
        renderer.setSparing(quality == GraphicsQuality.LOW);
    }

    /** Spreads the baking of cube maps and the compiling of shaders over several frames, so that a window never stalls. */
    public void bakeOverSeveralFrames() {
        live = true;
    }

    /** Draws this share of the pixels across and up. */
    public void setResolution(float share) {
        renderer.setResolution(share);
    }

    public void setComfort(ComfortSettings comfort) {
        impacts.comfort = comfort;
    }

    public void listenWith(SceneListener listener) {
        sceneListener = listener;
    }

    /** The pattern scene shares the renderer, so drawing with it changes {@link #camera}. */
    public PatternScene patternScene() {
        return patternScene;
    }

    /** The portraits share the renderer too. */
    public ShipPortraits portraits() {
        return portraits;
    }

    /** Starts showing a match, and clears what the last match left. Pass its events to {@link #hear}. */
    public void show(Match match, List<Player> players) {
        displayed = new DisplayedMatch(match, players, impacts);
        ships = Side.both(
                side -> new ShipView(shipModels.take(side, side.of(match.setup().ships())), upgradeParts, side));
        impacts.calm();
        shellView.clear();
        // Ten seconds is long enough for every easing to settle.
        move(10, 1, null);
        effects.clear();
    }

    public void hear(Event event) {
        displayed().hear(event);
        impacts.hear(event, displayed().match());
        eventEffects.mark(event, displayed());
        shellView.hear(event, displayed());
        sceneListener.hear(event, displayed());
        if (event instanceof Event.Damaged damaged && impacts.takeFlash()) {
            damaged.side().of(ships).showHit();
        }
    }

    /** How fast the world should run, from 0 to 1: it freezes for an instant at a hit, and slows for a kill. */
    public float timeScale() {
        return impacts.timeScale();
    }

    /**
     * Moves the picture on by some real time.
     *
     * @param speed 1, but for a replay
     * @param tickShare how far the picture is through the match's last tick; 1 while the world holds still
     * @param aim where the active pilot is pointing, if that is ahead of what the match has been told
     */
    public void advance(float realSeconds, float speed, float tickShare, @Nullable Aim aim) {
        profile.lap(FrameProfiler.Part.SIMULATION);
        float seconds = realSeconds * speed * impacts.timeScale();
        impacts.advance(realSeconds);
        // The clock wraps, since shaders lose precision as it grows.
        clock = (clock + seconds) % 3600;
        move(seconds, tickShare, aim);
    }

    private void move(float seconds, float tickShare, @Nullable Aim aim) {
        DisplayedMatch now = displayed();
        PulseAnimation pulseAnimation = now.pulseAnimation();
        boolean swallowing = pulseAnimation != null && pulseAnimation.isAboutToSwallow();
        if (pulseAnimation != null && pulseAnimation.advance(seconds)) {
            impacts.burst(pulseAnimation.implosion);
            eventEffects.markBurst(now, pulseAnimation);
            sceneListener.hearBurst(pulseAnimation.implosion);
        }
        now.advance(seconds, tickShare);
        if (swallowing && pulseAnimation != null && !pulseAnimation.isAboutToSwallow()) {
            eventEffects.markSwallowed(now, pulseAnimation);
            sceneListener.hearSwallow();
        }
        Match match = now.match();
        for (Side side : Side.values()) {
            side.of(ships)
                    .advance(
                            now,
                            aim != null && side == match.active()
                                    ? aim
                                    : match.pilot(side).aim(),
                            seconds,
                            effects);
        }
        shellView.advance(now, seconds);
        grid.advance(now, seconds);
        wind.advance(now, seconds);
        effects.advance(seconds);
    }

    /** Fills the bound target. {@code guides} are null for an onlooker. */
    public void draw(CameraDirector director, @Nullable AimGuideData guides, int width, int height) {
        DisplayedMatch now = displayed();
        sceneListener.follow(now, director.viewpoint());
        viewpoint.set(director.viewpoint());
        impacts.shake(viewpoint);
        renderer.begin(viewpoint, width, height);
        Camera camera = renderer.camera();
        skyView.draw(now, LENS * now.starRadius(), quality, live);
        star.draw(now, camera, batches, impacts.glare(), clock);

        pulseView.draw(now, camera, impacts.glare());
        backdrops.draw(now.starColour(), clock);
        grid.draw(now, quality.isRich());
        bodies.draw(now, camera, director.subject(), batches, quality.isRich(), clock);
        wind.draw(now, camera.eye(), batches, quality.isRich());
        rockView.draw(
                now,
                camera.eye(),
                director.subject(),
                guides == null ? null : guides.openEnd(),
                batches,
                quality.isRich(),
                clock);
        ships.forEach(ship -> ship.draw(now, batches, grid, clock));
        deviceView.draw(now, camera, clock);
        shellView.draw(now, camera, clock);
        boolean defending = guides != null && director.isBehindShip();
        lane.draw(now, clock);
        int owner = now.match().field().openedBarrage().map(now::colour).orElseGet(() -> now.flareColour());
        patternView.draw(now.match().field().swarm(), owner, now.lag(), camera, defending ? now.nextWave() : null);
        if (guides != null) {
            guideView.draw(now, guides, camera, clock);
        }
        effects.draw(batches);
        FieldView field = now.match().field();
        profile.count(field.swarm().count(), field.entityCount() - field.swarm().count(), effects.count());
        if (live && !now.isRunning() && ++stillFrames % FRAMES_BETWEEN_WARM_UPS == 0) {
            warmUp();
        }
        profile.render(renderer, SceneLights.of(now, 1 + 2 * impacts.glare()), clock);
    }

    private void warmUp() {
        if (stillFrames == FRAMES_BETWEEN_WARM_UPS) {
            patternView.warmUp();
        } else {
            renderer.warmUpOneBatch(arenaLightings.get());
        }
    }

    public FrameProfiler profile() {
        return profile;
    }

    public DisplayedMatch displayed() {
        return requireNonNull(displayed, "No match is being shown");
    }

    /** The view of the last {@link #draw}. */
    public Camera camera() {
        return renderer.camera();
    }

    public void forEachCaption(BiConsumer<Transform, FloatingText> action) {
        effects.forEachCaption(action);
    }

    @Override
    public void close() {
        effects.close();
        patternScene.close();
        portraits.close();
        renderer.close();
    }
}
