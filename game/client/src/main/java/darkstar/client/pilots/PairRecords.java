package darkstar.client.pilots;

import darkstar.client.ui.EnglishText;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.highlight.Moment;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every pair's record, as {@code records.json} has them. */
public record PairRecords(List<PairRecord> pairs) {
    public static final PairRecords NONE = new PairRecords(List.of());

    public PairRecords {
        pairs = List.copyOf(pairs);
    }

    /** Whether a match counts. One between two bots does not, nor does one that was taken over, whose past is another's. */
    public static boolean counts(SaveHeader header) {
        return !header.takenOver() && areKept(header.players());
    }

    /** Whether a pair has a record, even before its first match. */
    public static boolean areKept(List<Player> players) {
        return players.stream().anyMatch(player -> player.seat() == PlayerKind.HUMAN)
                && !nameOf(players.get(0)).equalsIgnoreCase(nameOf(players.get(1)));
    }

    /** The pair's record, with the first seat's pilot first. */
    public PairRecord of(List<Player> players) {
        String first = nameOf(players.get(0));
        String second = nameOf(players.get(1));
        return pairs.stream()
                .flatMap(pair -> pair.between(first, second).stream())
                .findFirst()
                .orElseGet(() -> new PairRecord(first, second, 0, 0, 0, 0, List.of()));
    }

    public PairRecords counting(List<Player> players, Outcome outcome) {
        return with(of(players).after(outcome));
    }

    /** Offers a match's shots to its pair's best. Only people's shots count, and a kill only for what it is as a shot. */
    public PairRecords offering(SaveHeader header, List<Moment> moments, Path save, SaveFolder folder) {
        Stream<BestShot> shots = moments.stream()
                .filter(moment ->
                        moment.isHit() && moment.side().of(header.players()).seat() == PlayerKind.HUMAN)
                .map(moment -> new BestShot(
                        moment.title(),
                        moment.scoreAsAShot(),
                        stored(save, folder),
                        header.setup().seed(),
                        moment.turn(),
                        moment.tick()));
        PairRecord pair = of(header.players());
        return with(pair.keeping(Stream.concat(pair.bestShots().stream(), shots)));
    }

    /** Follows a save that was renamed. A null {@code to} means that it was deleted, and its shots go with it. */
    public PairRecords followingSave(Path from, @Nullable Path to, SaveFolder folder) {
        String old = stored(from, folder);
        return new PairRecords(pairs.stream()
                .map(pair -> pair.keeping(pair.bestShots().stream()
                        .filter(shot -> to != null || !shot.save().equals(old))
                        .map(shot -> to != null && shot.save().equals(old) ? shot.in(stored(to, folder)) : shot)))
                .toList());
    }

    private PairRecords with(PairRecord changed) {
        return new PairRecords(Stream.concat(
                        Stream.of(changed),
                        pairs.stream()
                                .filter(pair -> pair.between(changed.first(), changed.second())
                                        .isEmpty()))
                .toList());
    }

    /** A save in the folder is known by its name alone, so that the game's folder can be moved. */
    private static String stored(Path save, SaveFolder folder) {
        Path whole = save.toAbsolutePath().normalize();
        Path saves = folder.folder().toAbsolutePath().normalize();
        return (whole.startsWith(saves) ? saves.relativize(whole) : whole).toString();
    }

    /** A bot is known by its level, whatever its name and colour. */
    private static String nameOf(Player player) {
        return player.seat() == PlayerKind.HUMAN ? player.name() : EnglishText.title(player.seat()) + " bot";
    }
}
