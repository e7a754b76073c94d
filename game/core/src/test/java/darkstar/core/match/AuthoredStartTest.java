package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.save.Verification;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthoredStartTest {
    @Test
    void anAuthoredStartIsSavedVerifiedAndPlayedAgainInARematch(@TempDir Path folder) throws Exception {
        Setup plain = DuelMode.seeded(TestDuel.rules(), 3, MatchContent.NONE);
        Setup authored = plain.startingFrom(opening -> opening.changing(Side.P2, pilot -> pilot.with(7, 3)));

        LoadedSave save = playOneTurn(authored, folder.resolve("authored.jsonl"));

        assertThat(save.recording().header().setup()).isEqualTo(authored);
        assertThat(save.recording().current().start().pilot(Side.P2).hull()).isEqualTo(7);
        assertThat(Verification.on(save).mismatch()).isNull();
        assertThat(save.recording().rematch().current().start()).isEqualTo(authored.opening());
        assertThat(Files.readString(folder.resolve("authored.jsonl"))).contains("\"format\":2");
        playOneTurn(plain, folder.resolve("plain.jsonl"));
        assertThat(Files.readString(folder.resolve("plain.jsonl")))
                .contains("\"format\":1")
                .doesNotContain("\"start\"");
    }

    private static LoadedSave playOneTurn(Setup setup, Path file) throws BadInputException {
        SaveHeader header = SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN));
        try (Session session = Session.start(Recording.opening(header), file)) {
            session.submit(new Command.Begin());
            session.submit(new Command.EndTurn());
        }
        return LoadedSave.read(file);
    }
}
