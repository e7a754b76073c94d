package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.ArenaReader;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaSaveTest {
    @TempDir
    Path folder;

    @Test
    void aSaveHoldsItsArenaAndVerifiesWithoutTheFile() throws Exception {
        Path file = Files.writeString(
                folder.resolve("mine.toml"), "name = \"Mine\"\nvolatile_rocks = 1\n[[body]]\nkind = \"wormhole\"\n");
        ArenaPlan plan = ArenaReader.read(file);
        Files.delete(file);
        Rules rules =
                Saves.opening(folder, Saves.SHORT, 1).header().setup().rules().inArena(plan.id());
        Setup setup = DuelMode.seeded(rules, 1, MatchContent.NONE.inArenas(List.of(plan)));
        Session session = Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.ROOKIE, PlayerKind.ROOKIE))),
                new SaveFolder(folder),
                "match");
        Keyframe last = Saves.finish(session);
        String text = Files.readString(session.path());
        LoadedSave save = Saves.read(text);

        assertThat(text).contains("\"format\":2");
        assertThat(save.recording().header().setup()).isEqualTo(setup);
        assertThat(last.star().pulses()).isGreaterThan(1);
        assertThat(Verification.on(save)).isEqualTo(new Verification(last.turn() - 1, last.hash(), null));
        assertThat(Verification.on(Saves.read(text.replaceFirst("\"twin\":4", "\"twin\":99")))
                        .mismatch())
                .isNotNull();
        assertThatThrownBy(() -> Saves.read(text.replace("\"volatile_rocks\":1", "\"volatile_rocks\":100000")))
                .hasMessageContaining("arenas is missing or out of range");
    }

    @Test
    void aRulesFileNamesAnArenaOrIsToldWhichThereAre() throws Exception {
        assertThat(Saves.opening(folder, "[arena]\nkind = \"gale\"\n", 1)
                        .header()
                        .setup()
                        .opening()
                        .layout()
                        .wind()
                        .length())
                .isPositive();
        assertThatThrownBy(() -> Saves.opening(folder, "[arena]\nkind = \"gael\"\n", 1))
                .hasMessageContaining(":2:1: arena.kind is \"gael\", which is no arena")
                .hasMessageContaining("gale");
    }
}
