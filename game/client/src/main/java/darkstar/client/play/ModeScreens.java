package darkstar.client.play;

import static java.util.Objects.requireNonNull;

import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Screen;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Mode;
import darkstar.core.match.Setup;
import darkstar.core.save.Recording;
import darkstar.core.save.Session;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;

/** The screens and words that belong to one mode, so that no other screen asks which mode is on. */
interface ModeScreens {
    static ModeScreens of(Mode mode) {
        return mode instanceof SoloMode solo ? new Solo(solo.stage()) : new Duel();
    }

    /** The screen takes the session over. */
    Screen play(ScreenContext context, Session session);

    Dialog help(Setup setup);

    /** How a recording stands, in a few words. */
    String state(Recording recording);

    record Duel() implements ModeScreens {
        @Override
        public Screen play(ScreenContext context, Session session) {
            return new MatchScreen(context, session, null);
        }

        @Override
        public Dialog help(Setup setup) {
            return new HelpPanel(setup.rules(), setup.mode().weapons());
        }

        @Override
        public String state(Recording recording) {
            Keyframe last = recording.current().start();
            Outcome outcome = last.outcome();
            if (outcome == null) {
                return "Turn " + last.turn() + ", " + ResultText.name(recording, last.active()) + " to play";
            }
            return outcome.winner() == null ? "A draw" : ResultText.name(recording, outcome.winner()) + " wins";
        }
    }

    record Solo(Stage stage) implements ModeScreens {
        @Override
        public Screen play(ScreenContext context, Session session) {
            return new StagePlayScreen(context, session);
        }

        @Override
        public Dialog help(Setup setup) {
            return new StageHelp();
        }

        @Override
        public String state(Recording recording) {
            Keyframe last = recording.current().start();
            Outcome outcome = last.outcome();
            String progress = outcome == null
                    ? "At " + TextSanitiser.oneLine(stage.act(last.turn()).name())
                    : outcome.winner() == Side.P1 ? "Won" : "Lost";
            return progress + ", with "
                    + EnglishText.number(requireNonNull(last.run()).score()) + " points";
        }
    }
}
