package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.AimSolver;
import darkstar.core.bot.Bot;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Json;
import darkstar.core.content.RecordComponentAccess;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whole matches of random commands, legal or not, under the classic rules and under random ones. */
class RandomPlayTest {
    private static final Rules CLASSIC = TestDuel.rules("ship.scrap=60");

    @Property(seed = "10", tries = 25)
    void classicMatchesStaySoundAndEnd(@ForAll long seed) {
        playOut(DuelMode.seeded(CLASSIC, seed, TestDuel.CONTENT.arsenal()));
    }

    @Property(seed = "11", tries = 60)
    void anyRulesWithoutConflictsGiveASoundMatch(@ForAll long seed) {
        playOut(DuelMode.seeded(randomRules(new Dice(seed, "rules", 0)), seed, TestDuel.CONTENT.arsenal()));
    }

    @Property(seed = "14", tries = 12)
    void anyRulesWithoutConflictsGiveASoundMatchInAnyArena(@ForAll long seed) {
        Rules rules = RuleValues.of(randomRules(new Dice(seed, "rules", 0)))
                .set("star.pulse_every", 1)
                .set("star.pulses_to_implosion", 3)
                .toRules("Random", "");
        playOut(DuelMode.seeded(rules.inArena(ArenaPlan.RANDOM), seed, TestDuel.CONTENT.arsenal()));
    }

    @Property(seed = "12", tries = 4)
    void aMatchRestoredFromAnyKeyframeGoesOnBitForBit(@ForAll long seed) throws IOException {
        Setup setup = DuelMode.seeded(CLASSIC, seed, TestDuel.CONTENT.arsenal());
        Played played = playOut(setup);
        for (int turn = 0; turn < played.commands().size(); turn++) {
            Match restored = new Match(
                    setup, Json.MAPPER.readValue(Json.write(played.keyframes().get(turn)), Keyframe.class));
            for (int later = turn; later < played.commands().size(); later++) {
                for (Command command : played.commands().get(later)) {
                    assertThat(restored.play(Json.MAPPER.readValue(Json.write(command), Command.class)))
                            .isEmpty();
                }
                assertThat(restored.keyframe()).isEqualTo(played.keyframes().get(later + 1));
            }
        }
    }

    @Property(seed = "13", tries = 12)
    void theRookieOnlyGivesLegalCommandsAndFinishes(@ForAll long seed, @ForAll boolean classic) {
        Rules rules = classic ? CLASSIC : randomRules(new Dice(seed, "rules", 0));
        TestDuel duel = new TestDuel(DuelMode.seeded(rules, seed, TestDuel.CONTENT.arsenal()));
        for (int commands = 0; duel.match.phase() != Phase.OVER; commands++) {
            assertThat(commands).isLessThan(20_000);
            duel.play(Bot.rookie().decide(duel.match));
        }
    }

    /** Each turn's accepted commands, and the keyframes before and after it. */
    private record Played(List<List<Command>> commands, List<Keyframe> keyframes) {}

    private static Played playOut(Setup setup) {
        Dice dice = new Dice(setup.seed(), "test", 0);
        Match match = new Match(setup);
        Played played = new Played(new ArrayList<>(), new ArrayList<>(List.of(match.keyframe())));
        Rules.Star star = setup.rules().star();
        while (match.phase() != Phase.OVER) {
            int turn = match.keyframe().turn();
            assertThat(turn).isLessThanOrEqualTo(star.pulseEvery() * star.pulsesToImplosion());
            List<Command> accepted = new ArrayList<>();
            while (match.keyframe().turn() == turn) {
                Command command = randomCommand(dice, match);
                List<Pilot> before = Side.both(match::pilot);
                if (match.play(command).isEmpty()) {
                    accepted.add(command);
                } else {
                    assertThat(Side.both(match::pilot)).isEqualTo(before);
                }
                checkShips(match);
            }
            assertThat(RecordComponentAccess.leaves(match.keyframe()).values())
                    .allMatch(leaf -> !(leaf instanceof Float number) || Float.isFinite(number));
            played.commands().add(accepted);
            played.keyframes().add(match.keyframe());
        }
        return played;
    }

    private static void checkShips(Match match) {
        Rules.Ship rules = match.setup().rules().ship();
        Star star = match.keyframe().star();
        for (Side side : Side.values()) {
            Pilot pilot = match.pilot(side);
            assertThat(pilot.fuel()).isBetween(0f, (float) match.loadout(side).tank());
            assertThat(pilot.scrap()).isNotNegative();
            assertThat(pilot.hull()).isBetween(0, match.loadout(side).hull());
            assertThat(pilot.position().length())
                    .isBetween(star.radius() + rules.radius() - 0.01f, star.arenaRadius() + 0.01f);
            assertThat(match.field().bodies())
                    .noneMatch(body -> body.isSolid()
                            && body.position().distance(pilot.position()) < body.radius() + rules.radius() - 0.01f);
        }
        assertThat(match.pilot(Side.P1).position().distance(match.pilot(Side.P2).position()))
                .isGreaterThan(2 * rules.radius() - 0.01f);
    }

    private static Command randomCommand(Dice dice, Match match) {
        Vec3 self = match.pilot(match.active()).position();
        Vec3 rival = match.pilot(match.active().rival()).position();
        Aim wild = new Aim(dice.between(-190, 190), dice.between(-95, 95), dice.between(30, 130));
        String barrage = dice.chance(0.3f) ? "gates" : null;
        return switch (dice.below(12)) {
            case 0, 1 -> new Command.Begin();
            case 2 -> new Command.Fly(dice.direction().times(dice.between(0, 1.2f)), dice.below(200));
            case 3 -> new Command.Fly(rival.minus(self).unitOr(Vec3.UP), dice.below(400));
            case 4 -> new Command.Fly(new Vec3(Float.NaN, 0, 0), 5);
            case 5 -> new Command.Wait(dice.below(100) - 5);
            case 6 -> new Command.Fire(wild, barrage);
            case 7 ->
                new Command.Fire(
                        AimSolver.at(match, rival)
                                .aim(match.setup().rules().shell().maxPower()),
                        barrage);
            case 8 -> new Command.TakeAim(dice.chance(0.2f) ? new Aim(Float.NaN, 0, 50) : wild);
            case 9 -> new Command.Buy(List.of(Upgrade.values()).get(dice.below(Upgrade.values().length)));
            case 10 -> new Command.BuyBarrage(dice.chance(0.8f) ? "gates" : "nonsense");
            default -> new Command.EndTurn();
        };
    }

    /** Pushes rules to their limits, one at a time, keeping each change that causes no conflict. */
    private static Rules randomRules(Dice dice) {
        RuleValues sheet = RuleValues.of(CLASSIC);
        for (int change = 0; change < 60; change++) {
            RuleDeclaration key = RuleDeclaration.ALL.get(dice.below(RuleDeclaration.ALL.size()));
            double old = sheet.get(key);
            sheet.set(key, dice.chance(0.5f) ? key.min() : key.max());
            boolean slow = key.path().matches("star.pulse(_every|s_to_implosion)|rocks.count") && sheet.get(key) > old;
            if (slow || !RuleConflict.in(sheet).isEmpty()) {
                sheet.set(key, old);
            }
        }
        return sheet.toRules("Random", "");
    }
}
