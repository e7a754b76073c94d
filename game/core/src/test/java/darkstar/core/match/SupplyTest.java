package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.salvage.Shop;
import darkstar.core.state.Aim;
import darkstar.core.state.Crate;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The draft, the hold, the shop's stock and crates, under the standard rules. */
class SupplyTest {
    private static TestDuel unbegun(String... changes) {
        return new TestDuel(TestDuel.inArena("lone-star", 5, changes));
    }

    @Test
    void pilotsTakeTurnsToPickAndTheSecondMoverPicksFirst() {
        TestDuel duel = unbegun();
        Side second = duel.match.active().rival();
        List<Munition> pool = duel.match.draft().orElseThrow().pool();
        assertThat(pool)
                .hasSize(10)
                .doesNotHaveDuplicates()
                .filteredOn(Barrage.class::isInstance)
                .hasSize(2);

        List<Side> pickers = new ArrayList<>();
        for (int place = 9; place > 1; place--) {
            pickers.add(duel.match.commander());
            duel.play(new Command.Pick(place));
            assertThat(duel.match.check(new Command.Pick(place))).contains(Refusal.NO_SUCH_PICK);
        }

        assertThat(pickers).startsWith(second, second.rival(), second).endsWith(second.rival());
        assertThat(duel.match.check(new Command.Pick(0))).contains(Refusal.NO_SUCH_PICK);
        assertThat(duel.match.commander()).isEqualTo(duel.match.active());
        assertThat(duel.rival().rounds(pool.get(9))).isEqualTo(2);
        assertThat(duel.self().rounds(pool.get(2))).isEqualTo(Draft.rounds(pool.get(2)));
        assertThat(duel.rival().rounds(pool.get(2))).isZero();
    }

    @Test
    void beginningMakesThePicksThatAreLeft() {
        TestDuel duel = unbegun().play(new Command.Pick(0)).play(new Command.Begin());

        assertThat(duel.seen(Event.Picked.class)).hasSize(8);
        assertThat(duel.match.weapons()).hasSize(4);
        assertThat(duel.match.draft()).isEmpty();
        assertThat(duel.nextTurn().match.weapons()).hasSize(4);
    }

    @Test
    void anAutomaticDraftTakesNoPicks() {
        TestDuel duel = unbegun("weapon.auto_draft=1");

        assertThat(duel.match.check(new Command.Pick(0))).contains(Refusal.NO_SUCH_PICK);
        assertThat(duel.play(new Command.Begin()).match.weapons()).hasSize(4);
    }

    @Test
    void aWeaponsRoundsRunOut() {
        TestDuel duel = unbegun("turn.shots=20", "turn.opening_shots=20").play(new Command.Begin());
        Weapon weapon = duel.match.weapons().stream()
                .filter(each -> !each.first().trigger().press())
                .findFirst()
                .orElseThrow();
        Command fire = new Command.Fire(new Aim(0, 89, 120), null, weapon.id());

        IntStream.range(0, weapon.rounds()).forEach(round -> duel.play(fire));

        assertThat(duel.match.check(fire)).contains(Refusal.NO_SUCH_WEAPON);
    }

    @Test
    void onlyTheStockIsOnSaleAndAPulseChangesIt() {
        TestDuel duel = unbegun("ship.scrap=500", "star.pulse_every=1", "flare.enabled=0", "weapon.draft=0")
                .play(new Command.Begin());
        Setup setup = duel.match.setup();
        List<Munition> stock = Shop.stock(setup, duel.match.keyframe().star());

        assertThat(stock).hasSize(4);
        assertThat(setup.mode().weapons())
                .allSatisfy(weapon -> assertThat(duel.match
                                .check(new Command.BuyWeapon(weapon.id()))
                                .isEmpty())
                        .isEqualTo(stock.contains(weapon)));
        assertThat(setup.barrages())
                .allSatisfy(barrage -> assertThat(duel.match
                                .check(new Command.BuyBarrage(barrage.id()))
                                .isEmpty())
                        .isEqualTo(stock.contains(barrage)));

        Munition bought = stock.get(0);
        int scrap = duel.self().scrap();
        duel.play(new Command.BuyWeapon(bought.id()));

        assertThat(duel.self().rounds(bought)).isEqualTo(Shop.rounds(bought));
        assertThat(duel.self().scrap()).isEqualTo(scrap - Shop.price(setup.rules(), bought));
        assertThat(Shop.stock(setup, duel.nextTurn().match.keyframe().star())).isNotEqualTo(stock);
    }

    @Test
    void aPulseThrowsOutACrateMidwayThatAShellOrAShipClaims() {
        for (boolean byShell : List.of(true, false)) {
            TestDuel duel = unbegun(
                            "star.pulse_every=1",
                            "flare.enabled=0",
                            "weapon.draft=0",
                            "rocks.count=0",
                            "ship.fuel=1000")
                    .play(new Command.Begin());
            assertThat(duel.match.field().crate()).isEmpty();
            Crate crate = duel.nextTurn().match.field().crate().orElseThrow();
            assertThat(crate.position().distance(duel.self().position()))
                    .isCloseTo(crate.position().distance(duel.rival().position()), within(0.01f));

            if (byShell) {
                duel.shoot(crate.position());
            } else {
                duel.flyTo(crate.position());
            }

            assertThat(duel.seen(Event.CrateClaimed.class)).hasSize(1);
            assertThat(duel.self().weapons()).isNotEmpty().containsOnly(crate.weapon());
            assertThat(duel.match.field().crate()).isEmpty();
        }
    }
}
