package darkstar.client.play;

import darkstar.client.hud.Cockpit;
import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.input.Pointer;
import darkstar.client.scene.Coverage;
import darkstar.client.scene.Director;
import darkstar.client.scene.Guides;
import darkstar.client.scene.Scene;
import darkstar.client.scene.Sights;
import darkstar.client.ui.Navigator;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Aim;
import org.jspecify.annotations.Nullable;

/** A match being played. */
public final class MatchScreen implements Screen {
    private static final float FAST_FORWARD = 5;
    private static final float DEGREES_A_UNIT_LOOKED = 0.25f;

    private final Stage stage;
    private final Scene scene;
    private final Session session;
    private final Match match;
    private final Director director = new Director();
    private final Coverage coverage = new Coverage(director);
    private final ShellWatch shellWatch = new ShellWatch();
    private final Pacer pacer = new Pacer();
    private final Hud hud = new Hud();
    private final Sights sights;

    /** Null between turns. */
    private @Nullable Helm helm;

    /** The hand-over card or the result, shown between turns once the last turn's show is over. */
    private Panel interval;

    private @Nullable Panel dialogue;
    private boolean tactical;

    public MatchScreen(Stage stage, Session session) {
        this.stage = stage;
        this.session = session;
        scene = stage.scene();
        match = session.match;
        sights = new Sights(match);
        interval = nextInterval();
        match.listen(this::hear);
    }

    @Override
    public void enter() {
        scene.show(match, session.players);
        director.cut();
    }

    @Override
    public void frame(Ui ui) {
        Panel open = dialogue;
        float tickShare = open == null ? play(ui) : 1;
        if (tickShare == 1) {
            session.flush();
        }
        Helm pilot = helm;
        Aim aim = pilot == null ? match.pilot(match.active()).aim() : pilot.aim();
        scene.advance(ui.seconds(), tickShare, aim);
        coverage.follow(scene.moment(), aim, tactical, ui.seconds());

        Guides guides = pilot == null
                ? null
                : sights.guides(aim, pilot.barrage() != null, ui.input().isHeld(Action.FOCUS));
        scene.draw(director, guides, ui.pixelsWide(), ui.pixelsHigh());
        if (pilot != null && guides != null) {
            hud.drawCockpit(ui, scene, guides, new Cockpit(pilot instanceof HumanHelm, pilot.barrage(), open == null));
        }
        hud.drawScoreboard(ui, scene);
        if (open != null) {
            if (!open.show(ui) && open.equals(dialogue)) {
                dialogue = null;
            }
        } else if (pilot == null && !coverage.isHolding(scene.moment())) {
            interval.show(ui);
        }
    }

    @Override
    public void close() {
        session.flush();
    }

    /** Takes input and runs the ticks that are due. */
    private float play(Ui ui) {
        Input input = ui.input();
        if (input.take(Action.HELP)) {
            dialogue = new HelpPanel(match.setup().rules());
        } else if (match.phase() != Phase.OVER && input.take(Action.BACK)) {
            dialogue = new PauseMenu(match.setup(), next -> dialogue = next, stage.navigator());
        }
        Helm pilot = helm;
        if (pilot == null) {
            return 1;
        }

        tactical ^= input.take(Action.TACTICAL);
        Aim before = pilot.aim();
        if (pilot instanceof HumanHelm || !coverage.isHolding(scene.moment())) {
            pilot.steer(ui);
        }
        if (!pilot.aim().equals(before)) {
            coverage.moveOn();
        }
        float speed = match.isBusy() && input.isHeld(Action.WAIT) ? FAST_FORWARD : shellWatch.speed(match);
        float tickShare = pacer.run(ui.seconds() * speed, this::tick);
        look(input.pointer(), !pilot.aim().equals(before) || tickShare < 1, ui.seconds());

        return tickShare;
    }

    private boolean tick() {
        Helm pilot = helm;
        if (pilot != null && dialogue == null && !match.isBusy()) {
            pilot.nextTick().ifPresent(session::submit);
        }
        boolean busy = match.isBusy();
        match.step();
        return busy;
    }

    private void look(Pointer pointer, boolean acting, float seconds) {
        if (pointer.isRightHeld()) {
            director.look(pointer.dx() * DEGREES_A_UNIT_LOOKED, -pointer.dy() * DEGREES_A_UNIT_LOOKED);
        } else if (acting && !tactical) {
            director.recentre(seconds);
        }
    }

    private void hear(Event event) {
        scene.hear(event);
        hud.hear(event, scene.moment());
        coverage.hear(event, match);
        shellWatch.hear(event, match);
        if (event instanceof Event.TurnBegan) {

            helm = session.activePlayer()
                    .seat()
                    .bot()
                    .<Helm>map(bot -> new BotHelm(session, bot))
                    .orElseGet(() -> new HumanHelm(session, scene.moment(), next -> dialogue = next, hud::warn));
        } else if (event instanceof Event.TurnEnded) {
            helm = null;
            tactical = false;
            interval = nextInterval();
        }
    }

    private Panel nextInterval() {
        Navigator navigator = stage.navigator();
        return match.phase() == Phase.OVER
                ? new ResultPanel(
                        session, () -> navigator.replace(new MatchScreen(stage, session.rematch())), navigator::back)
                : new HandOverCard(session);
    }
}
