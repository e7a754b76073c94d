package darkstar.tests;

import darkstar.client.app.CrashException;
import darkstar.client.app.Folders;
import darkstar.client.app.Game;
import darkstar.client.app.Logs;
import darkstar.client.ui.Screen;
import darkstar.core.bot.Player;
import darkstar.core.bot.Seat;
import darkstar.core.content.Arsenal;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Header;
import darkstar.core.save.Recording;
import darkstar.core.save.Session;

/** Runs the real game, and fails in the middle of its first turn. */
final class Crasher {
    private Crasher() {}

    public static void main(String[] arguments) throws Exception {
        Logs.start(Folders.find());
        try {
            Game.run(venue -> {}, venue -> {
                Setup setup = Setup.seeded(new RulesReader(venue.content()).classic(), 1, Arsenal.NONE);
                Session session = Session.start(
                        Recording.opening(Header.now(setup, Player.unnamed(Seat.HUMAN, Seat.HUMAN))),
                        venue.saves(),
                        "doomed");
                Screen match = venue.play(session);
                venue.navigator().open(match);
                match.enter();
                session.submit(new Command.Begin());
                session.submit(new Command.Wait(5));
                venue.navigator().open(ui -> {
                    throw new IllegalStateException("a test's own");
                });
            });
        } catch (CrashException e) {
            System.out.println(e.getMessage());
        }
    }
}
