package darkstar.client.trial;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.PlaySpeed;
import darkstar.client.play.TurnCommandSource;
import darkstar.client.scene.Scene;
import darkstar.client.scene.TickPacer;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.scene.shots.ShellFlightPacer;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Trial;
import darkstar.core.content.TrialStep;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.trial.TrialScore;
import darkstar.core.trial.TrialSolution;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One attempt at a trial, by a person or by the recorded solution. Nothing of it is saved. */
final class Attempt {
    static final Player LONE_PILOT = new Player("You", PlayerKind.HUMAN, Player.Livery.CYAN);

    private final Trial trial;
    private final Session session;
    private final TurnCommandSource source;
    private final AimGuideCalculator guides;
    private final ShellFlightPacer shellPacer = new ShellFlightPacer();
    private final TickPacer pacer = new TickPacer();

    /** {@code commander} makes whoever gives the commands. */
    Attempt(Trial trial, Setup setup, Player pilot, Function<Session, TurnCommandSource> commander) {
        this.trial = trial;
        Player targets = new Player("Target", PlayerKind.HUMAN, Player.Livery.AMBER);
        session = Session.unsaved(Recording.opening(SaveHeader.now(setup, List.of(pilot, targets))));
        guides = new AimGuideCalculator(match());
        source = commander.apply(session);
        // A trial's weapon is its point, so the gun starts with that loaded.
        trial.weapons().stream()
                .findFirst()
                .ifPresent(weapon -> source.choice().follow(new Command.Fire(source.aim(), null, weapon)));
        match().listen(event -> shellPacer.hear(event, match()));
    }

    /** Shows it in the scene, and starts its turn. */
    void begin(Scene scene, Consumer<Event> listener) {
        scene.show(match(), session.header().players());
        match().listen(scene::hear);
        match().listen(listener);
        session.submit(new Command.Begin());
    }

    Match match() {
        return session.match();
    }

    TurnCommandSource source() {
        return source;
    }

    boolean isOver() {
        return match().phase() == Phase.OVER;
    }

    TrialScore score() {
        return TrialScore.of(trial, match());
    }

    /** What has been played, as a solution. */
    List<TrialStep> steps() {
        session.flush();
        return TrialSolution.of(session.recording().turns().get(0).commands(), match().setup());
    }

    AimGuideData guides(Input input) {
        return guides.guides(source.choice().shot(source.aim()), input.isHeld(Action.FOCUS));
    }

    /** Reads input and runs the ticks that are due. Returns how far the picture is through the latest, from 0 to 1. */
    float advance(Ui ui, float timeScale) {
        if (isOver()) {
            return 1;
        }
        source.update(ui);
        return pacer.run(ui.seconds() * timeScale * PlaySpeed.of(match(), source, ui.input(), shellPacer), this::tick);
    }

    private boolean tick() {
        if (!isOver() && !match().isBusy()) {
            source.nextTick().ifPresent(session::submit);
        }
        boolean busy = match().isBusy();
        match().step();
        return busy;
    }
}
