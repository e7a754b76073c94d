package darkstar.core.content;

import java.util.List;
import java.util.stream.Stream;

/**
 * The patterns, arenas and weapons that a match may use.
 *
 * @param flares in the order of the star's phases
 */
public record MatchContent(List<Barrage> barrages, List<Barrage> flares, List<ArenaPlan> arenas, List<Weapon> weapons) {
    public static final MatchContent NONE = new MatchContent(List.of(), List.of(), List.of(), List.of());

    /** This many patterns, of {@link #MOST_BYTES} in all once compiled, fit in a save's header. */
    public static final int MOST_PATTERNS = 100;

    public static final int MOST_BYTES = 3 << 20;

    /** A copy with one more barrage in the shop. */
    public MatchContent with(Barrage extra) throws BadInputException {
        MatchContent larger = new MatchContent(
                Stream.concat(barrages.stream(), Stream.of(extra)).toList(), flares, arenas, weapons);
        if (larger.all().size() > MOST_PATTERNS
                || larger.all().stream()
                                .mapToLong(one -> one.pattern().packed().bytes())
                                .sum()
                        > MOST_BYTES) {
            throw new BadInputException(extra.name() + ": a match holds at most " + MOST_PATTERNS + " patterns, of "
                    + (MOST_BYTES >> 20) + " MB in all; take another out first");
        }
        return larger;
    }

    /** With these arenas in place of its own. */
    public MatchContent inArenas(List<ArenaPlan> others) {
        return new MatchContent(barrages, flares, others, weapons);
    }

    /** With these weapons in place of its own. */
    public MatchContent armedWith(List<Weapon> others) {
        return new MatchContent(barrages, flares, arenas, others);
    }

    public List<Barrage> all() {
        return Stream.concat(barrages.stream(), flares.stream()).toList();
    }
}
