package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.state.Side;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TakeOverTest {
    @TempDir
    Path folder;

    @Test
    void atAnyTickItStartsThereOrJustBeforeTheShotInFlight() throws Exception {
        Recording recording = LoadedSave.read(
                        Saves.finished(folder, "extends = 'blitz'\n[flare]\nenabled = true\n" + Saves.SHORT))
                .recording();
        Setup setup = recording.header().setup();
        int exact = 0;
        int undone = 0;
        for (RecordedTurn turn : recording.turns()) {
            int ticks = TurnSummary.of(setup, turn).ticks();
            for (int tick = 0; tick < ticks; tick += 37) {
                Playback watched = new Playback(setup, turn);
                watched.runTo(tick);
                TakeOver takeOver = TakeOver.at(recording, turn, tick);
                Match match = Session.unsaved(takeOver.branch()).match();

                assertThat(match.keyframe()).isEqualTo(turn.start());
                assertThat(match.phase()).isEqualTo(Phase.ACTING);
                assertThat(match.field().isShellInFlight()).isFalse();
                if (takeOver.undoneShot() == null) {
                    exact++;
                    assertThat(match.turnTicks()).isEqualTo(tick);
                    assertThat(Side.both(match::pilot)).isEqualTo(Side.both(watched.match()::pilot));
                    assertThat(match.field().swarm().count())
                            .isEqualTo(watched.match().field().swarm().count());
                } else {
                    undone++;
                    assertThat(match.pilot(match.active()).aim())
                            .isEqualTo(takeOver.undoneShot().aim());
                    assertThat(match.shotsLeft())
                            .isGreaterThanOrEqualTo(watched.match().shotsLeft());
                    assertThat(match.check(takeOver.undoneShot())).isEmpty();
                }
            }
        }
        assertThat(List.of(exact, undone)).allMatch(count -> count >= 10);
    }

    @Test
    void atTheVeryEndThereIsStillSomethingToPlayAndTheNewSaveResumesAndVerifies() throws Exception {
        Recording recording =
                LoadedSave.read(Saves.finished(folder, "extends = 'quick'")).recording();
        RecordedTurn last = recording.turns().get(recording.turns().size() - 1);
        Path file = folder.resolve("branch.jsonl");
        int ticks;
        try (Session session =
                Session.start(TakeOver.at(recording, last, Integer.MAX_VALUE).branch(), file)) {
            ticks = session.match().turnTicks();
        }

        assertThat(Verification.on(LoadedSave.read(file)).mismatch()).isNull();
        try (Session resumed = Session.resume(file)) {
            assertThat(resumed.header().takenOver()).isTrue();
            assertThat(resumed.match().phase()).isEqualTo(Phase.ACTING);
            assertThat(resumed.match().turnTicks()).isEqualTo(ticks).isPositive();
        }
    }
}
