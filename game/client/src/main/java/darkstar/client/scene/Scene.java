package darkstar.client.scene;

import static java.util.Objects.requireNonNull;

import darkstar.core.bot.Player;
import darkstar.core.content.Content;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.Renderer;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws one match at a time. It owns the renderer, so make one and keep it. */
public final class Scene implements AutoCloseable {
    private static final int SKY_SIZE = 256;
    static final Lighting LIGHTING = new Lighting(
            new Vector3f(0.5f, 0.34f, 0.8f), new Vector3f(0.62f, 0.64f, 0.68f), new Vector3f(0.13f, 0.13f, 0.19f));

    private final Renderer renderer;
    private final Heavens heavens;
    private final Grid grid;
    private final Belt belt;
    private final List<ShipView> ships;
    private final Ordnance ordnance;
    private final Brushes brushes;
    private final GuideView guideView;
    private final SwarmView swarm;
    private final LaneView lane;
    private final Theatre theatre;
    private final Decorations decorations = new Decorations();
    private final Fireworks fireworks = new Fireworks(decorations);
    private @Nullable Moment moment;
    private float clock;

    public Scene(Content content) {
        Looks looks = new Looks(content);
        renderer = new Renderer(looks.effect("sky.frag"), SKY_SIZE);
        ships = Side.both(side -> new ShipView(renderer, looks, side));
        heavens = new Heavens(renderer, looks);
        grid = new Grid(renderer, looks);
        belt = new Belt(renderer);
        ordnance = new Ordnance(renderer);
        brushes = Brushes.make(renderer, looks);
        swarm = SwarmView.make(renderer, looks, brushes);
        guideView = new GuideView(brushes, grid, swarm.threats());
        lane = new LaneView(renderer, brushes);
        theatre = new Theatre(renderer, brushes, swarm, ships.get(0));
    }

    /** It shares the renderer, so drawing with it changes {@link #camera}. */
    public Theatre theatre() {
        return theatre;
    }

    /** Turns to a match, with nothing left over from the last. Pass its events to {@link #hear}. */
    public void show(Match match, List<Player> players) {
        moment = new Moment(match, players);
        decorations.clear();
        // Long enough for all that eases to come to rest.
        move(10, 1, null);
    }

    public void hear(Event event) {
        moment().hear(event);
        fireworks.mark(event, moment());
        if (event instanceof Event.Damaged damaged) {
            damaged.side().of(ships).flinch();
        }
    }

    /**
     * Moves the picture on by some real time.
     *
     * @param tickShare how far the picture is through the match's last tick; 1 while the world holds still
     * @param aim where the active pilot is pointing, if that is ahead of what the match has been told
     */
    public void advance(float seconds, float tickShare, @Nullable Aim aim) {
        // Wrapped, since effects that take the time lose precision as it grows.
        clock = (clock + seconds) % 3600;
        move(seconds, tickShare, aim);
    }

    private void move(float seconds, float tickShare, @Nullable Aim aim) {
        Moment now = moment();
        Interlude interlude = now.interlude();
        if (interlude != null && interlude.advance(seconds)) {
            fireworks.markBurst(now, interlude);
        }
        now.advance(seconds, tickShare);
        Match match = now.match();
        for (Side side : Side.values()) {
            float fullStride = match.loadout(side).speed() / Body.TICKS_PER_SECOND;
            Vec3 move = tickShare < 1 ? match.field().lastMove(side).times(1 / fullStride) : Vec3.ZERO;
            side.of(ships)
                    .advance(
                            now,
                            aim != null && side == match.active()
                                    ? aim
                                    : match.pilot(side).aim(),
                            move,
                            seconds,
                            decorations);
        }
        decorations.advance(seconds);
    }

    /** Fills the bound target. {@code guides} are null for an onlooker. */
    public void draw(Director director, @Nullable Guides guides, int width, int height) {
        Moment now = moment();
        renderer.begin(director.viewpoint(), width, height);
        Camera camera = renderer.camera();
        heavens.draw(now, camera, clock);
        grid.draw(now);
        belt.draw(now, camera.eye(), director.subject(), brushes, clock);
        ships.forEach(ship -> ship.draw(now, brushes, grid));
        ordnance.draw(now, camera, brushes, clock);
        boolean defending = guides != null && director.isAtTheHelm();
        now.match().stage().ifPresent(stage -> lane.draw(now, stage, clock));
        int owner = now.match().field().bloom().map(now::colour).orElseGet(() -> Heavens.flareColour(now));
        swarm.draw(now.match().field().swarm(), owner, now.lag(), camera, defending ? now.front() : null);
        if (guides != null) {
            guideView.draw(now, guides, camera, clock);
        }
        decorations.draw(brushes);
        renderer.render(LIGHTING, clock);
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
