package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.ballistics.Forecast;
import darkstar.core.bot.AimSolver;
import darkstar.core.content.Manifest;
import darkstar.core.content.MatchContent;
import darkstar.core.content.ShipType;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What sets the built-in ships apart, under rules with traits. */
class ShipAbilityTest {
    private static TestDuel flying(String id, String... changes) {
        ShipType ship = TestDuel.CONTENT.ship(id).orElseThrow().type();
        Rules rules = TestDuel.rules(
                Stream.concat(Stream.of("ship.traits=1", "rocks.count=0", "flare.enabled=0"), Stream.of(changes))
                        .toArray(String[]::new));
        return new TestDuel(
                        DuelMode.seeded(rules, 1, TestDuel.CONTENT.arsenal()).flying(List.of(ship, ship)))
                .play(new Command.Begin());
    }

    @Test
    void withoutTheRuleAllShipsFlyAlike() {
        assertThat(TestDuel.CONTENT.all(Manifest::ships).stream()
                        .map(ship ->
                                flying(ship.type().id(), "ship.traits=0").match.loadout(Side.P1)))
                .hasSize(4)
                .containsOnly(TestDuel.with().match.loadout(Side.P1));
    }

    @Test
    void aKestrelsTankIsFullAgainAtEachTurn() {
        TestDuel duel = flying("kestrel").play(new Command.Fly(Vec3.UP, 60));
        float tank = duel.match.loadout(duel.match.active()).tank();

        assertThat(duel.self().fuel()).isLessThan(tank);
        assertThat(duel.nextTurn().nextTurn().self().fuel()).isEqualTo(tank);
    }

    @Test
    void aMantisEarnsOneShotATurnByHitting() {
        TestDuel duel = flying("mantis");

        assertThat(duel.shoot(duel.rival().position()).match.shotsLeft()).isEqualTo(2);
        assertThat(duel.shoot(duel.rival().position()).match.shotsLeft()).isOne();
        assertThat(duel.self().tally().hits()).isEqualTo(2);
    }

    @Test
    void aMantisEarnsItsShotWithAWeaponThatOnlyBlasts() {
        ShipType mantis = TestDuel.CONTENT.ship("mantis").orElseThrow().type();
        MatchContent all = TestDuel.CONTENT.arsenal();
        MatchContent novas = all.armedWith(all.weapons().stream()
                .filter(weapon -> weapon.id().equals("nova"))
                .toList());
        Rules rules = TestDuel.rules("ship.traits=1", "rocks.count=0", "weapon.random=1");
        TestDuel duel = new TestDuel(DuelMode.seeded(rules, 1, novas).flying(List.of(mantis, mantis)))
                .play(new Command.Begin());

        duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), null, "nova"))
                .play(new Command.Coast(600));

        assertThat(duel.seen(Event.ShotEarned.class)).hasSize(1);
    }

    @Test
    void aTortoisesShieldIsBackAfterAPulse() {
        TestDuel duel = flying("tortoise", "star.pulse_every=1");

        assertThat(duel.rival().shielded()).isTrue();
        assertThat(duel.shoot(duel.rival().position()).rival().shielded()).isFalse();
        assertThat(duel.nextTurn().self().shielded()).isTrue();
    }

    @Test
    void aHeronsTricksAddTwiceAsMuch() {
        assertThat(Stream.of("kestrel", "heron").map(id -> {
                    TestDuel duel = flying(id, "shell.trick_bonus=0.25");
                    Aim skim = IntStream.rangeClosed(40, 120)
                            .mapToObj(power -> AimSolver.at(
                                            duel.match, duel.rival().position())
                                    .aim(power))
                            .filter(aim -> {
                                Forecast forecast = duel.match.field().forecast(aim, false);
                                return forecast.shot().ending() == ShotRecord.Ending.HIT
                                        && forecast.path().points().stream().anyMatch(point -> point.length() < 35.5f);
                            })
                            .findFirst()
                            .orElseThrow();
                    return duel.play(new Command.Fire(skim, null))
                            .seen(Event.TrickShot.class)
                            .get(0)
                            .factor();
                }))
                .containsExactly(1.25f, 1.5f);
    }
}
