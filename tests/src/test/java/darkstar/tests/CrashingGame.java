package darkstar.tests;

import darkstar.client.app.CrashException;
import darkstar.client.app.GameLoop;
import darkstar.client.app.LogSetup;
import darkstar.client.app.UserFolders;
import darkstar.client.ui.Screen;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;

/** Runs the real game, and fails in the middle of its first turn. */
final class CrashingGame {
    private CrashingGame() {}

    public static void main(String[] arguments) throws Exception {
        LogSetup.start(UserFolders.find());
        try {
            GameLoop.run(context -> {}, context -> {
                Setup setup = DuelMode.seeded(new RulesReader(context.content()).classic(), 1, MatchContent.NONE);
                Session session = Session.start(
                        Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN))),
                        context.saves(),
                        "doomed");
                Screen match = context.play(session);
                context.screens().open(match);
                match.enter();
                session.submit(new Command.Begin());
                session.submit(new Command.Wait(5));
                context.screens().open(ui -> {
                    throw new IllegalStateException("a test's own");
                });
            });
        } catch (CrashException e) {
            System.out.println(e.getMessage());
        }
    }
}
