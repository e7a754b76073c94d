package darkstar.client.lab;

import darkstar.client.input.Action;
import darkstar.client.play.MatchScreen;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Bot;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.save.Session;
import org.tinylog.Logger;

/** The player at the controls in the Weapon Lab. Nothing is saved, and the rival fires once in each of its turns. */
final class WeaponPracticeScreen implements Screen {
    private static final float SECONDS_ON_THE_END = 4;

    private final ScreenContext context;
    private final WeaponLabMatch trial;
    private final Match match;
    private final MatchScreen screen;
    private float secondsOver;

    WeaponPracticeScreen(ScreenContext context, WeaponLabMatch trial) {
        this.context = context;
        this.trial = trial;
        Session session = WeaponLabMatch.start(trial.setup(context.content()));
        match = session.match();
        Bot rookie = Bot.rookie();
        screen = MatchScreen.practice(
                context,
                session,
                now -> now.shotsLeft() >= WeaponLabMatch.SHOTS || now.awaitsPress()
                        ? rookie.decide(now)
                        : new Command.EndTurn());
    }

    @Override
    public void enter() {
        screen.enter();
        Logger.info("Weapon Lab: at the controls");
    }

    @Override
    public void frame(Ui ui) {
        secondsOver += match.phase() == Phase.OVER ? ui.seconds() : 0;
        boolean free = !screen.isInterrupted();
        if (free && ui.input().take(Action.BACK)) {
            context.screens().back();
        } else if (free && (ui.input().take(Action.RETRY) || secondsOver > SECONDS_ON_THE_END)) {
            context.screens().replace(new WeaponPracticeScreen(context, trial));
        }
        screen.frame(ui);
        if (!screen.isInterrupted()) {
            ui.enlarged(() -> Layout.column(4)
                    .padding(10, 8)
                    .background(PanelFrames.glass(ui))
                    .add(LabPanels.button(ui, "Start again", Action.RETRY))
                    .add(LabPanels.button(ui, "Back to the lab", Action.BACK))
                    .drawIn(screen.belowScoreboard(), Anchor.TOP_RIGHT));
        }
    }

    @Override
    public void close() {
        screen.close();
    }
}
