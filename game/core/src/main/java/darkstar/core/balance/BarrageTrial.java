package darkstar.core.balance;

import darkstar.core.content.Barrage;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.function.Function;

/** One barrage or flare against one ship, in a real match with nothing else in it but the star and the rival. */
public final class BarrageTrial {
    private final Setup setup;
    private final Keyframe start;

    private BarrageTrial(Setup setup, List<ArmedCarrier> carriers, float fuel) {
        this.setup = setup;
        Keyframe plain = setup.opening();
        Pilot pilot = plain.pilot(Side.P1);
        Pilot victim = new Pilot(
                pilot.position(),
                pilot.aim(),
                pilot.hull(),
                fuel,
                0,
                List.of(),
                List.of(),
                carriers,
                List.of(),
                PilotStatistics.NONE);
        start = new Keyframe(
                Match.SIMULATION,
                1,
                Side.P1,
                0,
                new Star(plain.star().radius(), plain.star().arenaRadius(), 1, 0),
                List.of(victim, plain.pilot(Side.P2)),
                List.of(),
                List.of(),
                plain.nextSerial(),
                TurnRecap.NONE,
                null,
                null);
    }

    /** The ship has {@code fuel}, or what a barrage gives as it opens if that is more. */
    public static BarrageTrial of(Rules rules, long seed, Barrage barrage, int quarterTurns, float fuel) {
        return new BarrageTrial(
                setup(rules, seed, List.of(barrage), List.of()),
                List.of(new ArmedCarrier(barrage.id(), new Vec3(0, 0, 1), quarterTurns)),
                fuel);
    }

    /** The ship has only the fuel that the flare gives. */
    public static BarrageTrial ofFlare(Rules rules, long seed, Barrage flare) {
        return new BarrageTrial(setup(rules, seed, List.of(), List.of(flare)), List.of(), 0);
    }

    /** The fuel of a ship that has flown a little: 60% of a full tank. */
    static float partTank(Rules rules) {
        return 0.6f * rules.ship().fuel();
    }

    /** A new match, in which the pattern has just opened. */
    private Match open() {
        Match match = new Match(setup, start);
        match.play(new Command.Begin());
        return match;
    }

    /** The hull that the ship has lost to bullets once they have all gone. */
    int hullLost(Function<Match, Command> dodger) {
        return play(dodger, Integer.MAX_VALUE);
    }

    /** Whether the ship comes through unhurt. It stops at the first hit. */
    public boolean isEscapedBy(Function<Match, Command> dodger) {
        return play(dodger, 1) == 0;
    }

    private int play(Function<Match, Command> dodger, int enough) {
        Match match = open();
        while (match.field().isUnderFire() && match.phase() == Phase.ACTING && lost(match) < enough) {
            match.play(dodger.apply(match)).ifPresent(refusal -> {
                throw new IllegalStateException("A dodger was refused: " + refusal);
            });
        }
        return lost(match);
    }

    private static int lost(Match match) {
        return match.pilot(Side.P1).tally().bulletDamage();
    }

    private static Setup setup(Rules rules, long seed, List<Barrage> barrages, List<Barrage> flares) {
        return new Setup(DuelMode.DUEL, rules, seed, Side.P1, barrages, flares);
    }
}
