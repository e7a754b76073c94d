package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.ArenaPlan;
import darkstar.core.match.Command;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The ways in which one match leads to the next. */
class ConcedeAndSeriesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Side.class)
    void eitherSideConcedesWithNoPulseAndTheSaveIsRaisedToAFormatThatKnowsHow(Side side) throws Exception {
        Session session = Session.start(Saves.opening(folder, Saves.SHORT, 1), new SaveFolder(folder), "match");
        try (session) {
            Saves.play(session, new Command.Begin());
            session.flush();
            assertThat(session.path()).content().contains("\"format\":1");
            Saves.play(session, new Command.Concede(side));
        }
        LoadedSave save = LoadedSave.read(session.path());

        assertThat(save.recording().outcome()).contains(new Outcome(side.rival(), false, true));
        assertThat(save.recording().current().start().star().pulses()).isZero();
        assertThat(Verification.on(save))
                .isEqualTo(new Verification(1, session.match().keyframe().hash(), null));
        assertThat(session.path()).content().contains("\"format\":2").doesNotContain("\"format\":1");
    }

    @Test
    void aSaveWithAByteOrderMarkAndCrlfIsConcededAsACleanOneIs() throws Exception {
        Path file = folder.resolve("edited.jsonl");
        Session.start(Saves.opening(folder, Saves.SHORT, 1), file).close();
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        try (Session session = Session.resume(file)) {
            Saves.play(session, new Command.Begin());
            Saves.play(session, new Command.Concede(Side.P1));
        }

        assertThat(file).content().contains("\"format\":2,");
        assertThat(Verification.on(LoadedSave.read(file)).mismatch()).isNull();
    }

    @Test
    void theNextMatchOfASeriesIsFoundInWhicheverArenaWasPicked() throws Exception {
        SaveFolder saves = new SaveFolder(folder);
        Session first =
                Session.start(Saves.opening(folder, "extends = 'standard'\n[match]\nbest_of = 3", 1), saves, "first");
        try (first) {
            Saves.play(first, new Command.Begin());
            Saves.play(first, new Command.Concede(Side.P1));
        }
        Recording lost = LoadedSave.read(first.path()).recording();
        ArenaPlan picked = lost.arenasForRematch().get(5);
        assertThat(saves.hasMoreToPlay(lost)).isTrue();

        Session second = Session.start(lost.rematchIn(picked), saves, "second");
        second.close();

        assertThat(second.header().setup().mode().arena()).contains(picked);
        assertThat(second.recording().arenasForRematch()).containsExactlyInAnyOrderElementsOf(lost.arenasForRematch());
        assertThat(saves.sequelTo(lost)).contains(second.path());
        assertThat(second.recording().restarted().header().series()).isEqualTo(new Series(0, 1, 0));
    }
}
