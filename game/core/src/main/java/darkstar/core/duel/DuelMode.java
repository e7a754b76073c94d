package darkstar.core.duel;

import darkstar.core.arena.OpeningAndPulseLayouts;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Barrage;
import darkstar.core.content.MatchContent;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Mode;
import darkstar.core.match.Setup;
import darkstar.core.match.Turn;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.core.turn.TurnWorld;
import darkstar.danmaku.math.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Two pilots take turns to fly, shop and shoot, until one is wrecked or the star implodes.
 *
 * @param arenas this match's arena, and then those of its rematches in order; none for the mirrored starts of {@code classic}
 */
public record DuelMode(List<ArenaPlan> arenas, List<Weapon> weapons) implements Mode {
    public static final DuelMode DUEL = new DuelMode(List.of());

    /** The most arenas that a save holds. It is more than the longest series. */
    public static final int MOST_ARENAS = 16;

    /** A duel with only the plain shell. */
    public DuelMode(List<ArenaPlan> arenas) {
        this(arenas, List.of());
    }

    /** A duel whose seed decides who starts, and the arena if the rules leave that to chance. */
    public static Setup seeded(Rules rules, long seed, MatchContent patterns) {
        return new Setup(
                new DuelMode(
                        shuffled(arenasAllowed(rules, patterns.arenas()), seed),
                        weaponsAllowed(rules.weapon(), patterns.weapons())),
                rules,
                seed,
                Side.at(new Dice(seed, "first", 0).below(2)),
                rules.barrage().enabled() ? under(rules, patterns.barrages()) : List.of(),
                rules.flare().enabled() ? under(rules, patterns.flares()) : List.of());
    }

    @Override
    public Keyframe opening(Setup setup) {
        Keyframe plain = DuelOpening.of(setup);
        return arena().map(plan -> OpeningAndPulseLayouts.opening(plan, setup, plain))
                .orElse(plain);
    }

    @Override
    public Optional<ArenaPlan> arena() {
        return arenas.stream().findFirst();
    }

    @Override
    public Mode forRematch() {
        List<ArenaPlan> next = new ArrayList<>(arenas);
        Collections.rotate(next, -1);
        return new DuelMode(List.copyOf(next), weapons);
    }

    /** This mode with one of its arenas moved to the front, where it is the one in play. */
    public DuelMode playedIn(ArenaPlan arena) {
        return new DuelMode(
                Stream.concat(Stream.of(arena), arenas.stream()).distinct().toList(), weapons);
    }

    @Override
    public Turn startTurn(Setup setup, Keyframe start, Consumer<Event> events) {
        return new DuelTurn(new TurnWorld(setup, start, List.of(Side.values()), events));
    }

    @Override
    public Side firstInRematch(Side first) {
        return first.rival();
    }

    @Override
    public boolean allows(Keyframe keyframe) {
        return keyframe.run() == null;
    }

    @Override
    public String title(List<String> names) {
        return String.join(" vs ", names);
    }

    /** Those of the known arenas that the rules allow. The rules must name one of them, or random, or classic. */
    public static List<ArenaPlan> arenasAllowed(Rules rules, List<ArenaPlan> known) {
        String kind = rules.arena().kind();
        if (kind.equals(ArenaPlan.CLASSIC)) {
            return List.of();
        }
        List<ArenaPlan> allowed = known.stream()
                .filter(plan -> kind.equals(ArenaPlan.RANDOM) || kind.equals(plan.id()))
                .toList();
        if (allowed.isEmpty()) {
            throw new IllegalArgumentException("No arena is known as " + kind);
        }
        return allowed;
    }

    private static List<Weapon> weaponsAllowed(Rules.Weapons rules, List<Weapon> known) {
        return known.stream()
                .filter(weapon -> rules.areUsed() && !rules.banned().contains(weapon.id()))
                .toList();
    }

    /** Patterns lose their own damage under rules without it, so that such a match is saved as it always was. */
    private static List<Barrage> under(Rules rules, List<Barrage> barrages) {
        return rules.barrage().variedDamage()
                ? barrages
                : barrages.stream().map(Barrage::withUsualDamage).toList();
    }

    private static List<ArenaPlan> shuffled(List<ArenaPlan> arenas, long seed) {
        List<ArenaPlan> left = new ArrayList<>(arenas);
        Dice dice = new Dice(seed, "arenas", 0);
        List<ArenaPlan> dealt = new ArrayList<>();
        while (!left.isEmpty() && dealt.size() < MOST_ARENAS) {
            dealt.add(left.remove(dice.below(left.size())));
        }
        return List.copyOf(dealt);
    }
}
