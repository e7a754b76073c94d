package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    @Test
    void aFileThatCouldNotBeMadeIsMadeOnceItCanBe(@TempDir Path home) throws Exception {
        Path obstacle = Files.createFile(home.resolve("saves"));
        Session session = Session.start(Saves.opening(home, Saves.SHORT, 1), new SaveFolder(obstacle), "late");
        Saves.play(session, new Command.Begin());
        Saves.play(session, new Command.EndTurn());
        assertThat(session.trouble()).isPresent();
        Files.delete(obstacle);
        Saves.finish(session);
        assertThat(session.trouble()).isEmpty();
        assertThat(LoadedSave.read(session.path()).recording()).isEqualTo(session.recording());
    }

    @Test
    void aSeriesWaitsInOneSaveAtATime(@TempDir Path home) throws Exception {
        SaveFolder folder = new SaveFolder(home);
        Path first = Saves.finished(home, Saves.SHORT + "[match]\nbest_of = 2\n");
        assertThat(folder.latestUnfinished()).contains(first);
        Recording recording = LoadedSave.read(first).recording();
        Session second = Session.start(recording.rematch(), folder, "second");
        assertThat(folder.sequelTo(recording)).contains(second.path());
        Saves.finish(second);
        assertThat(folder.latestUnfinished()).isEmpty();
    }

    @Test
    void aKeyHeldThroughAChainOfBlastsIsSavedAsItWasPlayed(@TempDir Path home) throws Exception {
        Rules rules = new RulesReader(Saves.CONTENT).standard().inArena("powder-keg");
        Setup setup = DuelMode.seeded(rules, 1, Saves.CONTENT.arsenal());
        Session session = Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN))),
                home.resolve("keg.jsonl"));
        Match match = session.match();
        List<Event> events = new ArrayList<>();
        match.listen(events::add);
        Saves.play(session, new Command.Begin());
        Vec3 ship = match.pilot(match.active()).position();
        Vec3 toThePowder = match.field().rocks().stream()
                .filter(Rock::explosive)
                .map(rock -> rock.position().minus(ship))
                .min(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        while (match.pilot(match.active()).fuel() > 0) {
            Saves.play(session, new Command.Fly(toThePowder.unitOr(Vec3.UP), 1));
        }
        Saves.play(session, new Command.EndTurn());
        session.close();

        assertThat(events).hasAtLeastOneElementOfType(Event.Blast.class);
        assertThat(session.recording().finished().get(0).commands()).hasSizeLessThan(10);
        assertVerifies(session.path(), 1);
    }

    @TempDir
    Path folder;

    private Session start() throws Exception {
        return Session.start(Saves.opening(folder, Saves.SHORT, 1), new SaveFolder(folder), "match");
    }

    private static void assertVerifies(Path path, int turns) throws BadInputException {
        Verification verdict = Verification.on(LoadedSave.read(path));
        assertThat(verdict.mismatch()).isNull();
        assertThat(verdict.turns()).isEqualTo(turns);
    }

    @Test
    void quittingWithAShellInFlightResumesAtThatVeryTick() throws Exception {
        Session session = start();
        Saves.play(session, new Command.Begin());
        IntStream.range(0, 20).forEach(tick -> Saves.play(session, new Command.Fly(Vec3.UP, 1)));
        session.submit(
                new Command.Fire(session.match().pilot(session.match().active()).aim(), null));
        IntStream.range(0, 9).forEach(tick -> session.match().step());
        session.useTimer(7);
        session.close();
        assertThat(Files.readString(session.path())).containsOnlyOnce("\"fly\"");

        Session resumed = Session.resume(session.path());
        assertThat(resumed.match().turnTicks()).isEqualTo(29);
        assertThat(resumed.match().field().isShellInFlight()).isTrue();
        assertThat(resumed.timerUsed()).isEqualTo(7);
        assertThat(Side.both(resumed.match()::pilot)).isEqualTo(Side.both(session.match()::pilot));
        while (resumed.match().isBusy()) {
            resumed.match().step();
        }
        Saves.finish(resumed);
        assertVerifies(session.path(), 5);
    }

    @Test
    void aShellThatLandedAfterResumingIsNotInFlightTheNextTime() throws Exception {
        Session session = start();
        Saves.play(session, new Command.Begin());
        session.submit(
                new Command.Fire(session.match().pilot(session.match().active()).aim(), null));
        session.match().step();
        session.close();
        try (Session resumed = Session.resume(session.path())) {
            while (resumed.match().isBusy()) {
                resumed.match().step();
            }
            assertThat(resumed.match().keyframe().turn()).isEqualTo(1);
        }
        try (Session again = Session.resume(session.path())) {
            assertThat(again.match().isBusy()).isFalse();
        }
    }

    @Test
    void aSaveCutAnywhereIsRepairedAndPlaysOnToTheSameEnd() throws Exception {
        Path path = Saves.finished(folder, Saves.SHORT);
        String text = Files.readString(path);
        Keyframe end = LoadedSave.read(path).recording().current().start();
        List<Integer> lineEnds = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) == '\n')
                .boxed()
                .toList();
        // The stride shares no factor with 3, so cuts fall before, at and after a line's start.
        for (int line = 0; line < lineEnds.size() - 1; line += Saves.THOROUGH ? 1 : 13) {
            int lineEnd = lineEnds.get(line);
            int cut = lineEnd + line % 3;
            Files.writeString(path, text.substring(0, cut));
            Session resumed = Session.resume(path);
            assertThat(resumed.notices()).hasSize(cut == lineEnd + 2 ? 1 : 0);
            assertThat(Saves.finish(resumed)).isEqualTo(end);
            assertThat(LoadedSave.read(path).notices()).isEmpty();
            assertVerifies(path, 5);
        }
    }

    @Test
    void anUnfinishedTurnFromAnotherSimulationRestartsAndNothingIsLost() throws Exception {
        Session session = start();
        Stream.of(new Command.Begin(), new Command.EndTurn(), new Command.Begin(), new Command.Fly(Vec3.UP, 30))
                .forEach(command -> Saves.play(session, command));
        session.close();
        String older = Files.readString(session.path()).replace("\"simulation\":1", "\"simulation\":0");
        Files.writeString(session.path(), older);

        Session resumed = Session.resume(session.path());
        assertThat(resumed.notices())
                .containsExactly("The game has changed since this was saved, so turn 2 starts again.");
        assertThat(resumed.match().phase()).isEqualTo(Phase.HAND_OVER);
        Saves.finish(resumed);
        assertThat(Files.readString(session.path())).startsWith(older);
        assertVerifies(session.path(), 5);
    }

    @Test
    void noSaveIsOverwrittenOrWrittenByTwoGames() throws Exception {
        try (Session first = start();
                Session second = start()) {
            assertThat(second.path()).hasFileName("match (2).jsonl");
            assertThatThrownBy(() -> Session.start(first.recording(), first.path()))
                    .hasMessageContaining("already exists");
            assertThatThrownBy(() -> Session.resume(first.path())).hasMessageContaining("another running game");
            assertThatThrownBy(() -> new SaveFolder(folder).delete(first.path()))
                    .hasMessageContaining("another running game");
        }
        assertThatThrownBy(() -> new SaveFolder(folder).rename(folder.resolve("match.jsonl"), "match (2)"))
                .hasMessageContaining("Another save has that name");
    }

    @Test
    void aFolderThatCannotBeWrittenIsTroubleButPlayGoesOn() throws Exception {
        Path blocked = Files.createFile(folder.resolve("saves"));
        Session session = Session.start(Saves.opening(folder, Saves.SHORT, 1), new SaveFolder(blocked), "match");
        assertThat(session.trouble()).isPresent();
        Saves.finish(session);
        assertThat(session.recording().finished()).hasSize(5);
    }

    @Test
    void takingOverKeepsThePastAndLeavesTheOriginalAlone() throws Exception {
        Path original = Saves.finished(folder, Saves.SHORT);
        byte[] before = Files.readAllBytes(original);
        Recording recording = LoadedSave.read(original).recording();
        Session branch =
                Session.start(recording.takenOverAt(recording.turns().get(2)), new SaveFolder(folder), "match");
        assertThat(branch.match().keyframe()).isEqualTo(recording.turns().get(2).start());
        assertThat(branch.match().active().of(branch.header().players()).seat()).isEqualTo(PlayerKind.HUMAN);
        Saves.finish(branch);
        assertVerifies(branch.path(), 5);
        assertThat(original).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../up", "a\"b\\c", "two\nlines", "CON", "..", "Zoë: <3"})
    void namesStayPlainTextInFilesAndFileNames(String name) throws Exception {
        Setup setup = Saves.opening(folder, "", 1).header().setup();
        SaveHeader header = SaveHeader.now(
                setup,
                List.of(
                        Player.named(name, PlayerKind.HUMAN, Player.Livery.LIME),
                        Player.named(name, PlayerKind.HUMAN, Player.Livery.ROSE)));
        SaveFolder saves = new SaveFolder(folder);
        Session session = Session.start(Recording.opening(header), saves, SaveFolder.usualName(header));
        session.close();
        Path renamed = saves.rename(session.path(), name);
        assertThat(saves.saves()).containsExactly(renamed);
        assertThat(renamed.getFileName().toString()).doesNotContainPattern("[\\\\/:\"<>\n]|^\\.|^CON\\.");
        assertThat(Files.readAllLines(renamed)).hasSize(2);
        assertThat(LoadedSave.read(renamed).recording().header()).isEqualTo(header);
    }

    @Test
    void aThirtyTurnSaveIsSmallAndHoldsEachPatternOnce() throws Exception {
        Path path = folder.resolve("long.jsonl");
        MatchContent arsenal = Saves.CONTENT.arsenal();
        Saves.finish(Session.start(
                Saves.opening(
                        folder,
                        "[ship]\nhull = 9999\n[star]\npulses_to_implosion = 10\npulse_when_shot = false\n",
                        1,
                        arsenal),
                path));
        assertVerifies(path, 30);
        assertThat(Files.size(path)).isLessThan(500_000);
        String text = Files.readString(path);
        arsenal.all()
                .forEach(barrage -> assertThat(text)
                        .containsOnlyOnce(
                                barrage.withUsualDamage().pattern().packed().zlib()));
    }

    @Test
    void aSeriesEndsOnceItCannotBeCaughtAndThenStartsAfresh() throws Exception {
        Outcome win = new Outcome(Side.P2, false);
        assertThat(Series.START.after(win).isDecided(3)).isFalse();
        assertThat(Series.START.after(win).after(win).isDecided(3)).isTrue();
        assertThat(Series.START.after(win).after(new Outcome(null, true)).isDecided(3))
                .isFalse();

        Recording next = Saves.opening(folder, "[match]\nbest_of = 2\n" + Saves.SHORT, 1);
        for (int played : List.of(1, 0)) {
            Session session = Session.start(next, new SaveFolder(folder), "match");
            Saves.finish(session);
            next = LoadedSave.read(session.path()).recording().rematch();
            assertThat(next.header().series().played()).isEqualTo(played);
            assertThat(next.header().setup().first())
                    .isEqualTo(session.header().setup().first().rival());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "UTF-32"})
    void aSaveInAWiderEncodingIsRefusedAndNeverAppendedTo(String encoding) throws Exception {
        byte[] bytes = Saves.shortMatchText().getBytes(Charset.forName(encoding));
        Path path = Files.write(folder.resolve("wide.jsonl"), bytes);
        assertThatThrownBy(() -> Session.resume(path)).hasMessageContainingAll("wide.jsonl", "UTF-16", "as UTF-8");
        assertThat(path).hasBinaryContent(bytes);
        assertThat(new SaveFolder(folder).latestUnfinished()).isEmpty();
    }

    @Test
    void continueLooksBehindAnyNumberOfNewerSaves() throws Exception {
        SaveFolder saves = new SaveFolder(folder);
        Path firstOfTwo = Saves.finished(folder, Saves.SHORT + "[match]\nbest_of = 2\n");
        Recording first = LoadedSave.read(firstOfTwo).recording();
        Files.setLastModifiedTime(firstOfTwo, FileTime.fromMillis(2000));
        Session unfinished = start();
        unfinished.close();
        Files.setLastModifiedTime(unfinished.path(), FileTime.fromMillis(1000));
        for (int i = 0; i < 20; i++) {
            Files.writeString(folder.resolve(i + ".jsonl"), i % 5 == 0 ? "null" : Saves.shortMatchText());
        }
        assertThat(saves.latestUnfinished()).contains(firstOfTwo);

        Session second = Session.start(first.rematch(), saves, "second");
        Saves.finish(second);
        for (int time : List.of(3000, 0)) {
            Files.setLastModifiedTime(second.path(), FileTime.fromMillis(time));
            assertThat(saves.sequelTo(first)).contains(second.path());
            assertThat(saves.latestUnfinished()).contains(unfinished.path());
        }
    }
}
