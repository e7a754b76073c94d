package darkstar.client.play;

import darkstar.client.packs.InstalledPacks;
import darkstar.client.pilots.PilotFiles;
import darkstar.client.replay.Footage;
import darkstar.client.replay.ReplayScreen;
import darkstar.client.scene.Scene;
import darkstar.client.settings.SeatControls;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.SoloProgress;
import darkstar.client.storage.TrialProgress;
import darkstar.client.ui.Screen;
import darkstar.client.ui.ScreenStack;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.RulesFolder;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.tinylog.Logger;

/** What every screen shares for as long as the window is open, and factories for the screens of a match. {@code clips} saves footage as a clip. */
public record ScreenContext(
        InstalledPacks packs,
        Scene scene,
        ScreenStack screens,
        SaveFolder saves,
        RulesFolder rules,
        PlayerBarrageFolder patterns,
        JsonFile<SoloProgress> progress,
        JsonFile<TrialProgress> trials,
        JsonFile<Settings> settings,
        PilotFiles pilots,
        SeatControls controls,
        Consumer<Footage> clips) {

    public Content content() {
        return packs.content();
    }

    /** A screen that plays on from the end of a recording, in a new save. */
    public Screen newMatch(Recording past) {
        return play(Session.start(past, saves, SaveFolder.usualName(past.header())));
    }

    /** A screen that continues a save, or shows its result if the match is over. */
    public Screen resume(Path save) throws BadInputException {
        return play(Session.resume(save));
    }

    /** A screen that plays a session. The screen owns the session from now on, and closes it. */
    public Screen play(Session session) {
        Logger.info("Match: {}", TextSanitiser.oneLine(session.path().toString()));
        session.notices().forEach(notice -> Logger.warn("{}", notice));
        return ModeScreens.of(session.header().setup().mode()).play(this, session);
    }

    /** Opens the replay viewer at one of {@link Recording#turns}. Taking over leads to a new match, on top of the main menu. */
    public ReplayScreen viewer(Recording recording, RecordedTurn turn, List<String> notices) {
        return ReplayScreen.viewer(scene, screens, clips, recording, turn, notices, takeOver -> {
            screens.backToFirst();
            Screen match = newMatch(takeOver.branch());
            if (match instanceof MatchScreen duel && takeOver.undoneShot() != null) {
                duel.loadOnEntry(takeOver.undoneShot());
            }
            screens.open(match);
        });
    }
}
