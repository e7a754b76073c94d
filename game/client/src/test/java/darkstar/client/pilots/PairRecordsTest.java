package darkstar.client.pilots;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.storage.JsonFile;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.highlight.MatchMoments;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairRecordsTest {
    private static final Player ADA = Player.named("Ada", PlayerKind.HUMAN, Player.Livery.CYAN);
    private static final Player BO = Player.named("Bo", PlayerKind.HUMAN, Player.Livery.AMBER);
    private static final Outcome FIRST_SEAT_WINS = new Outcome(Side.P1, false);

    @TempDir
    Path home;

    @Test
    void aRecordFollowsItsPairIntoEitherSeatAndAnyCase() {
        Player shouting = Player.named("ADA", PlayerKind.HUMAN, Player.Livery.ROSE);
        PairRecords records = PairRecords.NONE
                .counting(List.of(shouting, BO), FIRST_SEAT_WINS)
                .counting(List.of(ADA, BO), new Outcome(null, true))
                .counting(List.of(BO, ADA), FIRST_SEAT_WINS)
                .counting(List.of(ADA, BO), new Outcome(Side.P2, false));

        PairRecord pair = records.of(List.of(ADA, BO));
        assertThat(records.pairs()).hasSize(1);
        assertThat(pair.standing()).isEqualTo("Bo leads 2–1, with 1 draw");
        assertThat(pair.streakInWords()).contains("Bo has won the last 2");
        assertThat(records.of(List.of(ADA, Player.named("Bo", PlayerKind.ACE, Player.Livery.AMBER)))
                        .played())
                .isZero();
    }

    @Test
    void bestShotsFollowTheirSaveWhenItIsRenamedOrDeleted() {
        Content content = Content.builtIn();
        SaveFolder saves = new SaveFolder(home);
        Session session = Session.unsaved(Recording.opening(SaveHeader.now(
                DuelMode.seeded(new RulesReader(content).classic(), 1, MatchContent.NONE), List.of(ADA, BO))));
        Bot.playOut(Side.both(side -> Bot.ace()), session.match(), session::submit);
        Recording match = session.recording();

        PairRecords records = PairRecords.NONE
                .offering(match.header(), new MatchMoments(match).complete().all(), home.resolve("a.jsonl"), saves)
                .followingSave(home.resolve("a.jsonl"), home.resolve("b.jsonl"), saves);

        assertThat(records.of(List.of(BO, ADA)).bestShots())
                .hasSize(6)
                .extracting(BestShot::save)
                .containsOnly("b.jsonl");
        assertThat(records.followingSave(home.resolve("b.jsonl"), null, saves)
                        .of(List.of(ADA, BO))
                        .bestShots())
                .isEmpty();
        assertThat(PairRecords.counts(match.header())).isTrue();
        assertThat(PairRecords.counts(match.takenOverAt(match.turns().get(1)).header()))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{}",
                "[]",
                "{\"pairs\": [",
                "{\"pears\": []}",
                "{\"pairs\": [null]}",
                "{\"pairs\": [{\"first\": \"Ada\", \"second\": \"Bo\"}]}"
            })
    void aDamagedFileIsKeptAndReportedAndNeverSilentlyReset(String damaged) throws Exception {
        Path file = Files.writeString(home.resolve("records.json"), damaged);

        JsonFile<PairRecords> records = open(file);
        records.change(all -> all.counting(List.of(ADA, BO), FIRST_SEAT_WINS));

        assertThat(records.takeTrouble().orElseThrow()).contains("records.json is damaged", "records.json.damaged");
        assertThat(home.resolve("records.json.damaged")).hasContent(damaged);
        assertThat(open(file).get().of(List.of(ADA, BO)).played()).isEqualTo(1);
    }

    @Test
    void twoRunningGamesKeepEachOthersResults() {
        Path file = home.resolve("records.json");
        List<JsonFile<PairRecords>> games = List.of(open(file), open(file));

        games.forEach(game -> game.change(all -> all.counting(List.of(ADA, BO), FIRST_SEAT_WINS)));

        assertThat(open(file).get().of(List.of(ADA, BO)).firstWins()).isEqualTo(2);
    }

    private static JsonFile<PairRecords> open(Path file) {
        return JsonFile.complete(file, PairRecords.class, PairRecords.NONE);
    }
}
