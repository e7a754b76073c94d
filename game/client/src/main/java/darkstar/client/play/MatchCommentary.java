package darkstar.client.play;

import darkstar.client.hud.Hud;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.client.ui.Ui;
import darkstar.core.highlight.MomentFinder;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.save.Session;
import darkstar.render3d.canvas.Box;

/** The words round a duel that the rules do not need: its opening story, and remarks on what happens. A setting turns them off. */
final class MatchCommentary {
    private final Match match;
    private final JsonFile<Settings> settings;
    private final OpeningStory story;
    private final MomentFinder finder;

    MatchCommentary(Session session, JsonFile<Settings> settings, Hud hud) {
        this.settings = settings;
        match = session.match();
        story = new OpeningStory(session.header());
        Remarks remarks = new Remarks(session.header().players());
        finder = MomentFinder.listeningTo(
                match,
                session.header().players(),
                moment ->
                        remarks.on(moment).filter(any -> settings.get().story()).ifPresent(hud::remark));
    }

    void afterTick() {
        finder.afterTick();
    }

    /** Shows the story at the top of an area, until the first turn begins. */
    void showStory(Ui ui, Box area) {
        if (settings.get().story() && match.keyframe().turn() == 1 && match.phase() == Phase.HAND_OVER) {
            story.show(ui, area);
        }
    }
}
