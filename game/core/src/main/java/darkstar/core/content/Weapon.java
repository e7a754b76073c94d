package darkstar.core.content;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A weapon, as its pack gives it. Commands and saves know it by its {@code id}.
 *
 * @param hue its colour, in degrees round the colour wheel
 * @param sound the cue that is played as it is fired
 * @param rounds how many shots of it a pick, a purchase or a crate gives
 * @param shells the one that the gun fires, and then those that effects launch or leave behind
 */
public record Weapon(
        String id,
        String name,
        String about,
        int hue,
        WeaponSymbol icon,
        String sound,
        float cost,
        int rounds,
        List<ShellPlan> shells)
        implements Munition {
    /** The id that stands for the plain shell, which is no weapon of a pack. */
    public static final String PLAIN = "shell";

    public static final int MOST_IN_A_MATCH = 100;
    static final int MOST_KINDS_OF_SHELL = 8;
    static final Range COSTS = new Range(0.1f, 10);
    static final int MOST_ROUNDS = 9;

    /** The most shells that one shot can lead to, through every split. */
    public static final int MOST_SHELLS = 64;

    public ShellPlan first() {
        return shells.get(0);
    }

    /** Whether a file could have given it, which one from a damaged save might not. */
    public boolean isWithinLimits() {
        return id.length() + name.length() + about.length() + sound.length() <= 500
                && COSTS.contains(Range.of(cost))
                && rounds >= 1
                && rounds <= MOST_ROUNDS
                && !shells.isEmpty()
                && shells.size() <= MOST_KINDS_OF_SHELL
                && IntStream.range(0, shells.size()).allMatch(i -> shells.get(i).isWithinLimits(i, shells.size()))
                && shellsFrom(0) <= MOST_SHELLS;
    }

    /** The most shells that launching one of its kinds can lead to. An effect names only a later kind, so this ends. */
    long shellsFrom(int kind) {
        ShellPlan shell = shells.get(kind);
        long children = shell.effects().stream()
                .filter(effect -> effect.shell() > kind)
                .mapToLong(effect -> shellsFrom(effect.shell()))
                .sum();
        return shell.count() * (1 + Math.min(children, MOST_SHELLS));
    }
}
