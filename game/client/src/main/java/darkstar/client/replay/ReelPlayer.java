package darkstar.client.replay;

import darkstar.client.hud.Hud;
import darkstar.client.scene.Scene;
import darkstar.client.scene.TickPacer;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.highlight.Moment;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.save.Playback;
import darkstar.core.save.Recording;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Plays a reel, one highlight at a time. */
public final class ReelPlayer implements Footage.Player {
    /** A step in a path that is longer than this went through a wormhole, and is not joined up. */
    private static final float LONGEST_STEP = 15;

    private final Scene scene;
    private final Reel reel;
    private final CameraDirector director = new CameraDirector();
    private TickPacer pacer;
    private Playback playback;
    private MomentCamera camera;
    private AimGuideCalculator guides;
    private int index;
    private float seconds;
    private float secondsPastThePeak;

    ReelPlayer(Scene scene, Reel reel) {
        this.scene = scene;
        this.reel = reel;
        cutTo(0);
    }

    /** Starts one of the reel's highlights. Past either end it goes round. */
    public void cutTo(int next) {
        index = Math.floorMod(next, reel.moments().size());
        Recording recording = reel.recording();
        playback = new Playback(
                recording.header().setup(),
                recording
                        .turns()
                        .get(ReplayPosition.startOf(moment(), recording).turnIndex()));
        playback.runTo(moment().tick());
        Match match = playback.match();
        pacer = new TickPacer();
        camera = new MomentCamera(director, moment());
        guides = new AimGuideCalculator(match);
        seconds = 0;
        secondsPastThePeak = 0;
        scene.show(match, recording.header().players());
        match.listen(event -> {
            scene.hear(event);
            director.hear(event, match);
        });
    }

    public int index() {
        return index;
    }

    /** Moves the action to the right, by a share of the picture's height, to clear a panel. */
    public void setShift(float share) {
        director.setShift(share);
    }

    @Override
    public void frame(Ui ui) {
        drawWorld(ui);
        title(ui).drawIn(Hud.area(ui), Anchor.TOP);
    }

    /** Moves on, and draws all but the title. After the last highlight it starts again. */
    public void drawWorld(Ui ui) {
        if (isMomentOver()) {
            cutTo(index + 1);
        }
        Moment moment = moment();
        float speed = MomentPacing.speed(moment, playback.tick());
        seconds += ui.seconds();
        secondsPastThePeak += playback.tick() >= moment.peakTick() || playback.isOver() ? ui.seconds() : 0;
        float tickShare = pacer.run(ui.seconds() * speed * scene.timeScale(), this::playTick);
        scene.advance(ui.seconds(), speed, tickShare, null);
        camera.follow(scene.displayed(), playback.tick(), ui.seconds());
        Match match = playback.match();
        boolean dodging = moment.path().isEmpty()
                && match.phase() == Phase.ACTING
                && scene.displayed().barrageAxis().isPresent();
        scene.draw(
                director,
                dodging ? guides.guides(match.pilot(match.active()).aim(), false) : null,
                ui.pixelsWide(),
                ui.pixelsHigh());
        if (camera.showsTheWholePath(playback.tick())) {
            drawPathSoFar(ui, moment);
            Stream.of(Side.values()).forEach(side -> drawName(ui, side));
        }
        Hud.drawCaptions(ui, scene);
    }

    /** The title of the highlight that is playing, over its turn and its place in the reel. */
    public Element title(Ui ui) {
        int count = reel.moments().size();
        String place = "Turn " + moment().turn() + (count > 1 ? "  ·  " + (index + 1) + " of " + count : "");
        return Layout.column(2)
                .add(Widgets.tag(
                                ui,
                                moment().title(),
                                ui.type().heading(),
                                scene.displayed().colour(moment().side()))
                        .aligned(Anchor.TOP))
                .add(Widgets.tag(ui, place, ui.type().small(), Palette.MUTED).aligned(Anchor.TOP));
    }

    @Override
    public float progress() {
        return (index + Math.min(1, seconds / MomentPacing.seconds(moment())))
                / reel.moments().size();
    }

    @Override
    public boolean isOver() {
        return index == reel.moments().size() - 1 && isMomentOver();
    }

    /** A pulse that follows is cut off before it bursts, since a reel that loops would flash with it each time. */
    private boolean isMomentOver() {
        PulseAnimation pulse = scene.displayed().pulseAnimation();
        return secondsPastThePeak >= MomentPacing.secondsAfterThePeak(moment())
                || (pulse != null && pulse.progressToBurst() > 0.8f);
    }

    private boolean playTick() {
        return playback.tick() < moment().toTick() && playback.step();
    }

    private Moment moment() {
        return reel.moments().get(index);
    }

    /** From so far off, the shell's own trail is too short and thin to show the route. */
    private void drawPathSoFar(Ui ui, Moment moment) {
        List<Vec3> path = moment.path();
        int flown = Math.min(path.size(), playback.tick() - moment.tick());
        int colour = scene.displayed().colour(moment.side());
        for (int first = 0, next = 1; next <= flown; next++) {
            if (next == flown || path.get(next).distance(path.get(next - 1)) > LONGEST_STEP) {
                float[] line = new float[2 * (next - first)];
                for (int i = first; i < next; i++) {
                    Vector3f at = onScreen(ui, VectorConversions.of(path.get(i)));
                    line[2 * (i - first)] = at.x;
                    line[2 * (i - first) + 1] = at.y;
                }
                ui.canvas().line(7, Colours.fade(colour, 0.22f), line);
                ui.canvas().line(2.2f, colour, line);
                first = next;
            }
        }
    }

    private void drawName(Ui ui, Side side) {
        DisplayedMatch displayed = scene.displayed();
        Vector3f at = onScreen(ui, displayed.ship(side));
        ui.canvas().ring(at.x, at.y, 20, 1.5f, displayed.colour(side));
        ui.tag(displayed.player(side).name(), at.x, at.y + 38, ui.type().strong(), displayed.colour(side));
    }

    private Vector3f onScreen(Ui ui, Vector3fc place) {
        return scene.camera()
                .project(place, new Vector3f())
                .mul(ui.bounds().width(), ui.bounds().height(), 1);
    }
}
