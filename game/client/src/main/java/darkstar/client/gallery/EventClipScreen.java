package darkstar.client.gallery;

import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.save.Playback;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import java.util.function.BiPredicate;

/** A screen that plays a recording from shortly before the first event of some kind. */
final class EventClipScreen implements Screen {
    private final Scene scene;
    private final ReplayPlayer replayPlayer;
    private final BiPredicate<Event, Match> wanted;
    private int index;
    private int tick = -1;
    private boolean happened;

    /** Playback starts {@code leadInTicks} before the event. */
    EventClipScreen(Scene scene, Recording recording, BiPredicate<Event, Match> wanted, int leadInTicks) {
        this.scene = scene;
        this.wanted = wanted;
        replayPlayer = new ReplayPlayer(scene, recording);
        for (RecordedTurn turn : recording.turns()) {
            Playback playback = new Playback(recording.header().setup(), turn);
            playback.match().listen(event -> {
                if (tick < 0 && wanted.test(event, playback.match())) {
                    index = recording.turns().indexOf(turn);
                    tick = Math.max(0, playback.tick() - leadInTicks);
                }
            });
            playback.runTo(tick < 0 ? Integer.MAX_VALUE : 0);
        }
        if (tick < 0) {
            throw new IllegalStateException("The gallery's match lacks one of its moments, and needs another seed");
        }
    }

    boolean hasHappened() {
        return happened;
    }

    @Override
    public void enter() {
        replayPlayer.cutTo(index, tick);
        Match match = scene.displayed().match();
        match.listen(event -> happened |= wanted.test(event, match));
    }

    @Override
    public void frame(Ui ui) {
        replayPlayer.play(ui.seconds(), 1);
        replayPlayer.draw(ui, ReplayCameraMode.AUTO);
        replayPlayer.drawScoreboard(ui);
    }
}
