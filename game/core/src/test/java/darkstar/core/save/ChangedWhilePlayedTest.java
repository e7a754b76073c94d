package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.match.Command;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Another program gets at a save in the middle of its second turn. */
class ChangedWhilePlayedTest {
    @TempDir
    Path folder;

    private Session session;
    private Path original;

    @BeforeEach
    void playIntoTheSecondTurn() throws Exception {
        session = Session.start(Saves.opening(folder, Saves.SHORT, 1), new SaveFolder(folder), "match");
        original = session.path();
        Saves.play(session, new Command.Begin());
        Saves.play(session, new Command.EndTurn());
        Saves.play(session, new Command.Begin());
        session.flush();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows refuses to replace a file that is open")
    void aReplacementIsLeftAloneThoughItIsAnExactCopy() throws Exception {
        String theirs = Files.readString(original);
        Files.move(Files.writeString(folder.resolve("draft"), theirs), original, StandardCopyOption.ATOMIC_MOVE);
        Saves.finish(session);
        assertWholeMatchIsBeside(theirs);
    }

    @Test
    void anEditInPlaceIsLeftAloneThoughItKeepsTheLength() throws Exception {
        String theirs = Files.readString(original).replace("Cyan", "Cleo");
        Files.writeString(original, theirs);
        Saves.play(session, new Command.Concede(Side.P1));
        session.close();
        assertWholeMatchIsBeside(theirs);
    }

    @Test
    void leavingAtOnceKeepsThePlaceInTheTurn() throws Exception {
        Files.writeString(original, "theirs\n", StandardOpenOption.APPEND);
        String theirs = Files.readString(original);
        session.submit(new Command.Wait(50));
        session.match().step();
        session.close();
        assertWholeMatchIsBeside(theirs);
        assertThat(LoadedSave.read(session.path()).bookmark().tick()).isEqualTo(1);
    }

    @Test
    void aSaveThatIsMovedAwayIsWrittenAgainWithNoFurtherPlay() throws Exception {
        Path moved = Files.move(original, folder.resolve("elsewhere"));
        session.checkFile();
        assertThat(session.takeNewFileNotice().orElseThrow()).contains("moved or deleted", "“match”");
        session.close();
        assertThat(original).hasSameBinaryContentAs(moved);
    }

    @Test
    void aNewTimeAloneIsNoChange() throws Exception {
        Files.setLastModifiedTime(original, FileTime.fromMillis(0));
        Saves.finish(session);
        assertThat(session.takeNewFileNotice()).isEmpty();
        assertThat(new SaveFolder(folder).saves()).containsExactly(original);
    }

    private void assertWholeMatchIsBeside(String theirs) throws Exception {
        assertThat(original).hasContent(theirs);
        assertThat(session.path()).isEqualTo(folder.resolve("match (2).jsonl"));
        assertThat(session.trouble()).isEmpty();
        assertThat(session.takeNewFileNotice().orElseThrow()).contains("“match”", "“match (2)”");
        assertThat(session.takeNewFileNotice()).isEmpty();
        LoadedSave save = LoadedSave.read(session.path());
        assertThat(save.recording()).isEqualTo(session.recording());
        assertThat(save.noticesAfterReplayingLastTurn()).isEmpty();
    }
}
