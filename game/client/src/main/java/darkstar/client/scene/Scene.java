package darkstar.client.scene;

import static java.util.Objects.requireNonNull;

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
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws one match at a time. It owns the renderer, so make one and keep it. */
public final class Scene implements AutoCloseable {
    private static final Vector3fc FILL = new Vector3f(0.6f, 0.63f, 0.68f);
    private static final Vector3fc AMBIENT = new Vector3f(0.1f, 0.11f, 0.17f);

    /** Where what is right behind the star appears, in its own radii. */
    private static final float LENS = 1.22f;

    private final boolean software = Driver.current().isSoftware();
    private final Renderer renderer;
    private final Looks looks;
    private final Firmament firmament;
    private final StarView star;
    private final Cataclysm cataclysm;
    private final Grid grid;
    private final Belt belt;
    private final Hangar hangar;
    private final Fittings fittings;
    private final Scenery scenery;
    private final Ordnance ordnance;
    private final Brushes brushes;
    private final GuideView guideView;
    private final SwarmView swarm;
    private final LaneView lane;
    private final Theatre theatre;
    private final Decorations decorations;
    private final Fireworks fireworks;
    private final Drama drama = new Drama();
    private final Profile profile = new Profile();
    private final Viewpoint viewpoint = new Viewpoint();
    private Quality quality;
    private List<ShipView> ships = List.of();
    private boolean live;
    private Ear ear = Ear.DEAF;
    private @Nullable Moment moment;
    private float clock;

    public Scene(Content content, Quality wanted) {
        renderer = new Renderer(Looks.effect(content, "nebula.cube"));
        looks = new Looks(content, renderer);
        quality = wanted.on(software);
        hangar = new Hangar(content, renderer, looks);
        fittings = new Fittings(renderer, looks);
        scenery = new Scenery(content, renderer, looks);
        firmament = new Firmament(renderer, looks);
        star = new StarView(renderer, looks);
        grid = new Grid(renderer, looks);
        belt = new Belt(renderer, looks);
        ordnance = new Ordnance(renderer);
        decorations = new Decorations(renderer, looks);
        fireworks = new Fireworks(decorations, drama);
        brushes = Brushes.make(renderer, looks);
        cataclysm = new Cataclysm(renderer, looks, brushes);
        swarm = SwarmView.make(renderer, looks, brushes);
        guideView = new GuideView(brushes, grid, swarm.threats());
        lane = new LaneView(renderer, brushes);
        theatre = new Theatre(
                renderer,
                brushes,
                swarm,
                hangar.take(Side.P1, Side.P1.of(ShipType.USUAL)),
                profile,
                () -> firmament.drawUnbent(quality, live));
        applyQuality();
    }

    public void setQuality(Quality wanted) {
        if (wanted.on(software) != quality) {
            quality = wanted.on(software);
            applyQuality();
        }
    }

    private void applyQuality() {
        renderer.setFinish(quality.finish());

        renderer.setSparing(quality == Quality.LOW);
    }

    /** For a window, where a few rough frames are better than a stall. Otherwise every frame is finished. */
    public void goLive() {
        live = true;
    }

    public void setComfort(Comfort comfort) {
        drama.comfort = comfort;
    }

    public void listenWith(Ear listener) {
        ear = listener;
    }

    /** It shares the renderer, so drawing with it changes {@link #camera}. */
    public Theatre theatre() {
        return theatre;
    }

    /** Turns to a match, with nothing left over from the last. Pass its events to {@link #hear}. */
    public void show(Match match, List<Player> players) {
        moment = new Moment(match, players, drama);
        ships = Side.both(
                side -> new ShipView(hangar.take(side, side.of(match.setup().ships())), fittings, side));
        drama.calm();
        // Long enough for all that eases to come to rest.
        move(10, 1, null);
        decorations.clear();
    }

    public void hear(Event event) {
        moment().hear(event);
        drama.hear(event, moment().match());
        fireworks.mark(event, moment());
        ear.hear(event, moment());
        if (event instanceof Event.Damaged damaged && drama.takeFlash()) {
            damaged.side().of(ships).flinch();
        }
    }

    /** How fast the world should run, from 0 to 1: it freezes for an instant at a hit, and slows for a kill. */
    public float tempo() {
        return drama.tempo();
    }

    /**
     * Moves the picture on by some real time.
     *
     * @param speed 1, but for a replay
     * @param tickShare how far the picture is through the match's last tick; 1 while the world holds still
     * @param aim where the active pilot is pointing, if that is ahead of what the match has been told
     */
    public void advance(float realSeconds, float speed, float tickShare, @Nullable Aim aim) {
        profile.lap(Profile.Part.SIMULATION);
        float seconds = realSeconds * speed * drama.tempo();
        drama.advance(realSeconds);
        // Wrapped, since effects that take the time lose precision as it grows.
        clock = (clock + seconds) % 3600;
        move(seconds, tickShare, aim);
    }

    private void move(float seconds, float tickShare, @Nullable Aim aim) {
        Moment now = moment();
        Interlude interlude = now.interlude();
        if (interlude != null && interlude.advance(seconds)) {
            drama.burst(interlude.implosion);
            fireworks.markBurst(now, interlude);
            ear.hearBurst(interlude.implosion);
        }
        now.advance(seconds, tickShare);
        Match match = now.match();
        for (Side side : Side.values()) {
            side.of(ships)
                    .advance(
                            now,
                            aim != null && side == match.active()
                                    ? aim
                                    : match.pilot(side).aim(),
                            seconds,
                            decorations);
        }
        grid.advance(now, seconds);
        decorations.advance(seconds);
    }

    /** Fills the bound target. {@code guides} are null for an onlooker. */
    public void draw(Director director, @Nullable Guides guides, int width, int height) {
        Moment now = moment();
        ear.follow(now, director.viewpoint());
        viewpoint.set(director.viewpoint());
        drama.shake(viewpoint);
        renderer.begin(viewpoint, width, height);
        Camera camera = renderer.camera();
        firmament.draw(now.match().setup().seed(), LENS * now.starRadius(), quality, live);
        star.draw(now, camera, brushes, drama.glare(), clock);
        cataclysm.draw(now, camera, drama.glare());
        scenery.draw(StarView.colour(now), clock);
        grid.draw(now);
        belt.draw(now, camera.eye(), director.subject(), brushes, clock);
        ships.forEach(ship -> ship.draw(now, brushes, grid, clock));
        ordnance.draw(now, camera, brushes, clock);
        boolean defending = guides != null && director.isAtTheHelm();
        now.match().stage().ifPresent(stage -> lane.draw(now, stage, clock));
        int owner = now.match().field().bloom().map(now::colour).orElseGet(() -> StarView.flareColour(now));
        swarm.draw(now.match().field().swarm(), owner, now.lag(), camera, defending ? now.front() : null);
        if (guides != null) {
            guideView.draw(now, guides, camera, clock);
        }
        decorations.draw(brushes);
        FieldView field = now.match().field();
        profile.count(field.swarm().count(), field.entityCount() - field.swarm().count(), decorations.count());
        profile.render(renderer, lighting(StarView.colour(now), 1 + 2 * drama.glare()), clock);
    }

    /** The lamp is the star's colour, paled so that what it lights keeps its own. */
    static Lighting lighting(int star, float strength) {
        Vector3f lamp = new Vector3f(star >> 16 & 0xFF, star >> 8 & 0xFF, star & 0xFF);
        return new Lighting(lamp.mul(0.58f / 255).add(0.24f, 0.24f, 0.24f).mul(strength), FILL, AMBIENT);
    }

    public Profile profile() {
        return profile;
    }

    public Moment moment() {
        return requireNonNull(moment, "No match is being shown");
    }

    /** The view of the last {@link #draw}. */
    public Camera camera() {
        return renderer.camera();
    }

    public void forEachCaption(BiConsumer<Transform, Caption> action) {
        decorations.forEachCaption(action);
    }

    @Override
    public void close() {
        decorations.close();
        theatre.close();
        renderer.close();
    }
}
