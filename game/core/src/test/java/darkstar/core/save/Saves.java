package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes saves for tests. */
final class Saves {
    static final Content CONTENT = Content.builtIn();

    /** Five turns at most, with small keyframes. */
    static final String SHORT = "[star]\npulse_every = 1\npulses_to_implosion = 5\n[rocks]\ncount = 2\n";

    /** Whether this is the longer run that {@code docs/programmers/testing.md} describes. */
    static final boolean THOROUGH = Boolean.getBoolean("darkstar.thorough");

    private Saves() {}

    /** With one small barrage and one flare, so that the header is short. */
    static Recording opening(Path folder, String rulesToml, long seed) throws Exception {
        MatchContent all = CONTENT.arsenal();
        return opening(
                folder,
                rulesToml,
                seed,
                new MatchContent(
                        all.barrages().subList(4, 5), all.flares().subList(0, 1), all.arenas(), all.weapons()));
    }

    static Recording opening(Path folder, String rulesToml, long seed, MatchContent arsenal) throws Exception {
        Path file = Files.writeString(folder.resolve("rules.toml"), rulesToml);
        Rules rules = new RulesReader(CONTENT).read(file.toString());
        Files.delete(file);
        return Recording.opening(SaveHeader.now(
                DuelMode.seeded(rules, seed, arsenal), Player.unnamed(PlayerKind.ROOKIE, PlayerKind.ROOKIE)));
    }

    static void play(Session session, Command command) {
        assertThat(session.submit(command)).isEmpty();
        while (session.match().isBusy()) {
            session.match().step();
        }
    }

    /** Rookies play to the end, and the session is closed. */
    static Keyframe finish(Session session) {
        try (session) {
            Bot.playOut(Side.both(side -> Bot.rookie()), session.match(), session::submit);
            return session.match().keyframe();
        }
    }

    static Path finished(Path folder, String rulesToml) throws Exception {
        Session session = Session.start(opening(folder, rulesToml, 1), new SaveFolder(folder), "match");
        finish(session);
        return session.path();
    }

    /** The save of a finished {@link #SHORT} match, which is played only once for all tests. */
    static String shortMatchText() {
        return ShortMatch.TEXT;
    }

    private static final class ShortMatch {
        static final String TEXT = play();

        private static String play() {
            try {
                Path folder = Files.createTempDirectory("darkstar-save");
                Path save = finished(folder, SHORT);
                String text = Files.readString(save);
                Files.delete(save);
                Files.delete(folder);
                return text;
            } catch (Exception e) {
                throw new IllegalStateException("The short match could not be saved", e);
            }
        }
    }

    static LoadedSave read(String text) throws IOException, BadInputException {
        return LoadedSave.read("test", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** The save's text, with the first line of a turn that contains {@code marker} changed. Its keyframe is a turn's last line. */
    static String edit(String text, int turn, String marker, UnaryOperator<String> change) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = 0;
        while (!lines.get(at).contains("\"turn\":" + turn + ",")) {
            at++;
        }
        do {
            at++;
        } while (!lines.get(at).contains(marker));
        lines.set(at, change.apply(lines.get(at)));
        return String.join("\n", lines) + "\n";
    }
}
