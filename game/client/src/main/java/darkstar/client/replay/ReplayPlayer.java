package darkstar.client.replay;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.scene.Scene;
import darkstar.client.scene.TickPacer;
import darkstar.client.scene.camera.AutoCamera;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.scene.shots.ShellFlightPacer;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Player;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.save.Playback;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.TurnSummary;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays one turn of a recording at a time, paced for watching, and can jump to any tick of any turn. */
public final class ReplayPlayer {
    /** A pause before each shot, in which its aim can be seen. */
    private static final float SECONDS_TO_AIM = 0.9f;

    private final Scene scene;
    private final Setup setup;
    private final List<Player> players;
    private final List<RecordedTurn> turns;
    private final Map<Integer, TurnSummary> summaries = new HashMap<>();
    private final CameraDirector director = new CameraDirector();
    private final AutoCamera autoCamera = new AutoCamera(director);
    private final Hud hud = new Hud();
    private final TickPacer pacer = new TickPacer();
    private ShellFlightPacer shellPacer = new ShellFlightPacer();
    private Playback playback;
    private AimGuideCalculator guideCalculator;
    private int index;
    private int aimedAtTick = -1;
    private float aiming;
    private float tickShare = 1;
    private float speed = 1;
    private boolean hasFired;

    /** The tick of this turn at which play stops. */
    private int lastTick = Integer.MAX_VALUE;

    /** Where the free camera stands, if nobody steers it. */
    private @Nullable Viewpoint heldView;

    /** Call {@link #seek} or {@link #cutTo} before drawing, and again after anything else has used the scene. */
    public ReplayPlayer(Scene scene, Recording recording) {
        this.scene = scene;
        setup = recording.header().setup();
        players = recording.header().players();
        turns = recording.turns();
        playback = new Playback(setup, turns.get(0));
        guideCalculator = new AimGuideCalculator(playback.match());
    }

    /** Seeks, and moves the camera there with no easing. */
    public void cutTo(int turnIndex, int tick) {
        seek(turnIndex, tick);
        director.cut();
    }

    void seek(int turnIndex, int tick) {
        index = turnIndex;
        playback = new Playback(setup, turns.get(index));

        playback.runTo(tick);
        Match match = playback.match();
        guideCalculator = new AimGuideCalculator(match);
        shellPacer = new ShellFlightPacer();
        aimedAtTick = -1;
        aiming = 0;
        tickShare = 1;
        hasFired = false;
        lastTick = Integer.MAX_VALUE;
        autoCamera.moveOn();
        hud.clearNews();
        scene.show(match, players);
        match.listen(event -> {
            scene.hear(event);
            hud.onEvent(event, scene.displayed());
            autoCamera.hear(event, match);
            shellPacer.hear(event, match);
        });
    }

    /** Moves on by some real time at a speed, which is 0 for a pause. It stops at the end of the turn. */
    public void play(float seconds, float newSpeed) {
        speed = newSpeed;
        aiming -= seconds * speed;
        autoCamera.advance(seconds * speed);
        float pace = Math.min(8, speed * shellPacer.speed(playback.match())) * scene.timeScale();
        tickShare = speed == 0 ? 1 : pacer.run(seconds * pace, this::playTick);
    }

    /** Holds play at a tick of this turn, until the next seek. */
    void stopAt(int tick) {
        lastTick = tick;
    }

    void holdFreeCamera(@Nullable Viewpoint view) {
        heldView = view;
    }

    /** Plays exactly one tick, even one in which nothing moves. */
    void stepOn() {
        playback.step();
    }

    /** Whether the turn has been played, and all that followed from it shown. */
    public boolean isTurnOver() {
        return (playback.isOver() || hasStopped()) && !autoCamera.isHolding(scene.displayed());
    }

    /** Whether the camera is still on what the last tick did. */
    boolean isDwelling() {
        return autoCamera.isHolding(scene.displayed());
    }

    boolean isPlayedOut() {
        return playback.isOver();
    }

    /** A waiting pilot's own aim may be at empty sky, while the rival is always beyond the star. */
    private static Aim towardsTheStar(Pilot pilot) {
        Vec3 inwards = pilot.position().times(-1);
        return new Aim(inwards.bearing() + 30, inwards.elevation(), pilot.aim().power());
    }

    /** Draws the world. */
    public void draw(Ui ui, ReplayCameraMode cameraMode) {
        Match match = playback.match();
        Optional<Command.Fire> shot = playback.comingShot();
        Aim aim = shot.map(Command.Fire::aim)
                .orElseGet(() -> match.pilot(match.active()).aim());
        float seconds = ui.seconds();
        scene.advance(seconds, speed == 0 ? 1 : speed, tickShare, aim);
        DisplayedMatch displayed = scene.displayed();
        hasFired |= match.field().isShellInFlight();
        // At speed the camera must keep up, but it need not crawl in slow motion.
        float cameraSeconds = seconds * Math.max(1, speed);
        switch (cameraMode) {
            case AUTO, ABOVE -> autoCamera.follow(displayed, aim, cameraMode == ReplayCameraMode.ABOVE, cameraSeconds);
            case P1, P2 -> {
                Side side = cameraMode == ReplayCameraMode.P1 ? Side.P1 : Side.P2;
                director.behindShip(
                        displayed,
                        side,
                        side == match.active() ? aim : towardsTheStar(match.pilot(side)),
                        cameraSeconds);
            }
            case SHELL -> {
                if (hasFired && !displayed.isShowingPulse()) {
                    director.shell(displayed, playback.turn().start().active(), cameraSeconds);
                } else {
                    autoCamera.follow(displayed, aim, false, cameraSeconds);
                }
            }
            case FREE -> {
                if (heldView != null) {
                    Vec3 focus = VectorConversions.of(heldView.focus);
                    Vec3 line = focus.minus(VectorConversions.of(heldView.eye));
                    director.fixed(displayed, focus, line.length(), line, seconds);
                    break;
                }
                Input input = ui.input();
                director.free(
                        displayed,
                        input.stick(),
                        input.pointer().wheel() + 12 * seconds * input.axis(Action.POWER_DOWN, Action.POWER_UP),
                        seconds);
            }
        }
        AimGuideData guides = match.phase() == Phase.ACTING
                ? guideCalculator.guides(shot.orElseGet(() -> new Command.Fire(aim, null)), false)
                : null;
        scene.draw(director, guides, ui.pixelsWide(), ui.pixelsHigh());
    }

    /** Draws the pilots' figures and the news over the world. */
    public void drawScoreboard(Ui ui) {
        hud.drawScoreboard(ui, scene, Optional.empty());
    }

    /** Worked out on first use, by playing the turn through. */
    public TurnSummary summary(int turnIndex) {
        return summaries.computeIfAbsent(turnIndex, key -> TurnSummary.of(setup, turns.get(key)));
    }

    /** Summarises one more turn, if any is left, so that a long match opens at once and its marks fill in. */
    void summariseAnotherTurn() {
        IntStream.range(0, turns.size())
                .filter(i -> !summaries.containsKey(i))
                .findFirst()
                .ifPresent(this::summary);
    }

    Optional<TurnSummary> summaryIfMade(int turnIndex) {
        return Optional.ofNullable(summaries.get(turnIndex));
    }

    CameraDirector director() {
        return director;
    }

    List<RecordedTurn> turns() {
        return turns;
    }

    int index() {
        return index;
    }

    ReplayPosition position() {
        return new ReplayPosition(index, playback.tick());
    }

    public int tick() {
        return playback.tick();
    }

    private boolean hasStopped() {
        return playback.tick() >= lastTick;
    }

    private boolean playTick() {
        while (playback.isDeadTime() && !hasStopped()) {
            playback.step();
        }
        if (hasStopped() || aiming > 0 || (!playback.match().isBusy() && autoCamera.isHolding(scene.displayed()))) {
            return false;
        }
        if (playback.comingShot().isPresent() && aimedAtTick != playback.tick()) {
            aimedAtTick = playback.tick();
            aiming = SECONDS_TO_AIM;
            return false;
        }
        return playback.step();
    }
}
