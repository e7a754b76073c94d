package darkstar.core.save;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.bot.Player;
import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Json;
import darkstar.core.content.MatchContent;
import darkstar.core.content.ShipType;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesJson;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a save says before its first turn.
 *
 * @param series the score before this match
 * @param takenOver whether its past was copied from another match, in the replay viewer
 */
public record SaveHeader(Setup setup, List<Player> players, Series series, Instant started, boolean takenOver) {
    /** The newest format that can be read. A save is written in the oldest that holds it, so that older games open it. */
    public static final int FORMAT = 2;

    private static final String MARK = "save";

    private static final int LONGEST_TEXT = 1000;

    /** The header as the file has it. */
    public record Line(
            String darkstar,
            int format,
            int simulation,
            String started,
            long seed,
            Side first,
            List<Player> players,
            List<ShipType> ships,
            Series series,
            JsonNode rules,
            List<Barrage> barrages,
            List<Barrage> flares,
            @AbsentInOlderSaves List<ArenaPlan> arenas,
            @AbsentInOlderSaves List<Weapon> weapons,
            @Nullable Stage stage,
            @Nullable Keyframe start,
            @AbsentInOlderSaves boolean perPatternLimits,
            @AbsentInOlderSaves boolean takenOver) {}

    /** For a match that is played from its own first turn. */
    public SaveHeader(Setup setup, List<Player> players, Series series, Instant started) {
        this(setup, players, series, started, false);
    }

    /** For a match that starts now, and is the first of its series. Play the header's setup, not the one given. */
    public static SaveHeader now(Setup setup, List<Player> players) {
        return new SaveHeader(
                SaveFormatChooser.withOldestLimits(setup),
                players,
                Series.START,
                Instant.ofEpochSecond(Instant.now().getEpochSecond()));
    }

    /** Such as "Ada vs Bo", or a stage's title. */
    public String title() {
        return setup.mode().title(players.stream().map(Player::name).toList());
    }

    Line line() {
        return new Line(
                MARK,
                SaveFormatChooser.of(setup),
                Match.SIMULATION,
                started.toString(),
                setup.seed(),
                setup.first(),
                players,
                setup.ships(),
                series,
                RulesJson.write(setup.rules()),
                setup.barrages(),
                setup.flares(),
                setup.mode() instanceof DuelMode duel ? duel.arenas() : List.of(),
                setup.mode().weapons(),
                setup.mode() instanceof SoloMode solo ? solo.stage() : null,
                setup.start(),
                setup.perPatternLimits(),
                takenOver);
    }

    /** The message of a refusal gives the cause and the fix, for the caller to put after the place. */
    static SaveHeader read(byte[] bytes) throws BadInputException {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(NegativeZeros.asFloats(bytes));
        } catch (IOException e) {
            throw new BadInputException(
                    "not a Darkstar save, or its first line is damaged (" + SaveLineReader.describe(e)
                            + "); choose another file",
                    e);
        }
        if (!json.path("darkstar").asText().equals(MARK)) {
            throw new BadInputException("not a Darkstar save; choose a file that the game wrote");
        }
        if (json.path("format").asLong() > FORMAT) {
            throw new BadInputException("saved in format " + json.path("format").asLong()
                    + ", and this game reads up to format " + FORMAT + "; update Darkstar");
        }
        try {
            // Before any is unpacked, since a little compressed text can stand for much.
            long patternBytes = json.findValues("bytes").stream()
                    .mapToLong(size -> Math.abs((long) size.asInt()))
                    .sum();
            SaveValidator.require(patternBytes <= MatchContent.MOST_BYTES, "the size of the patterns");
            return of(Json.MAPPER.treeToValue(json, Line.class));
        } catch (IOException | BadInputException | DateTimeException e) {
            throw new BadInputException(
                    "the header is damaged (" + SaveLineReader.describe(e) + "); restore the file from a backup", e);
        }
    }

    private static SaveHeader of(Line line) throws BadInputException {
        SaveValidator.check(line);
        Series score = line.series();
        SaveValidator.require(line.format() >= 1, "format");
        SaveValidator.require(line.players().size() == 2, "players");
        List<ShipType> ships = line.ships().isEmpty() ? ShipType.USUAL : List.copyOf(line.ships());
        SaveValidator.require(ships.size() == 2 && ships.stream().allMatch(ShipType::isSound), "ships");
        SaveValidator.require(line.stage() == null || line.stage().isSound(), "stage");
        SaveValidator.require(score.p1Wins() >= 0 && score.p2Wins() >= 0 && score.draws() >= 0, "series");
        SaveValidator.require(
                line.barrages().size() + line.flares().size() <= MatchContent.MOST_PATTERNS
                        && Stream.concat(line.barrages().stream(), line.flares().stream())
                                .allMatch(barrage -> barrage.name().length()
                                                + barrage.about().length()
                                        <= LONGEST_TEXT),
                "barrages");
        SaveValidator.require(
                line.arenas().size() <= DuelMode.MOST_ARENAS
                        && line.arenas().stream().allMatch(ArenaPlan::isWithinLimits),
                "arenas");
        SaveValidator.require(
                line.weapons().size() <= Weapon.MOST_IN_A_MATCH
                        && line.weapons().stream().allMatch(Weapon::isWithinLimits),
                "weapons");
        Setup setup = new Setup(
                line.stage() == null
                        ? new DuelMode(List.copyOf(line.arenas()), List.copyOf(line.weapons()))
                        : new SoloMode(line.stage()),
                RulesJson.read(line.rules()),
                line.seed(),
                line.first(),
                List.copyOf(line.barrages()),
                List.copyOf(line.flares()),
                ships,
                line.start(),
                line.perPatternLimits());
        if (line.start() != null) {
            SaveValidator.check(line.start(), setup);
            SaveValidator.require(line.start().turn() == 1 && line.start().outcome() == null, "start");
        }
        return new SaveHeader(
                setup,
                line.players().stream()
                        .map(player -> Player.named(player.name(), player.seat(), player.livery()))
                        .toList(),
                score,
                Instant.ofEpochSecond(
                        Math.max(0, Math.min(Instant.parse(line.started()).getEpochSecond(), 1L << 37))),
                line.takenOver());
    }
}
