package darkstar.client.play;

import darkstar.client.replay.ReplayScreen;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Navigator;
import darkstar.client.ui.Screen;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.PatternFolder;
import darkstar.core.rules.RulesFolder;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.Session;
import java.nio.file.Path;
import java.util.List;

/** What every screen shares for as long as the window is open, and the ways into a match. */
public record Stage(
        Content content,
        Scene scene,
        Navigator navigator,
        SaveFolder saves,
        RulesFolder rules,
        PatternFolder patterns) {
    /** Plays on from a recording, in a new save. */
    public Screen newMatch(Recording past) {
        return new MatchScreen(this, Session.start(past, saves, SaveFolder.usualName(past.header())));
    }

    /** Goes on with a save, or shows its result if it is over. */
    public Screen resume(Path save) throws BadInputException {
        return new MatchScreen(this, Session.resume(save));
    }

    /** Opens the replay viewer at one of {@link Recording#turns}. Taking over leads to a new match, on top of the main menu. */
    public Screen viewer(Recording recording, RecordedTurn turn, List<String> notices) {
        return ReplayScreen.viewer(scene, navigator, recording, turn, notices, branch -> {
            navigator.backToFirst();
            navigator.open(newMatch(branch));
        });
    }
}
