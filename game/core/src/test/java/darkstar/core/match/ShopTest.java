package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.content.Barrage;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShopTest {
    private final TestDuel duel = TestDuel.inTheOpen("ship.scrap=500");

    private ShipStats buy(Upgrade upgrade) {
        return duel.play(new Command.Buy(upgrade)).match.loadout(duel.match.active());
    }

    @Test
    void eachUpgradeDoesWhatItSays() {
        assertThat(buy(Upgrade.ENGINE).speed()).isCloseTo(18.9f, within(1e-3f));
        assertThat(buy(Upgrade.TANK).tank()).isEqualTo(160);
        assertThat(buy(Upgrade.TRACTOR).tractorRange()).isEqualTo(30);
        assertThat(buy(Upgrade.COMPUTER).preview()).isCloseTo(0.5f, within(1e-3f));
        buy(Upgrade.MAGAZINE);
        buy(Upgrade.CALIBRE);
        assertThat(duel.self().fuel()).isEqualTo(160);
        assertThat(duel.match.shotsLeft()).isEqualTo(3);
        assertThat(duel.self().scrap()).isEqualTo(500 - 3 * 20 - 18 - 40 - 70);
        assertThat(duel.shoot(duel.rival().position()).rival().hull()).isEqualTo(93);
    }

    @Test
    void armourSoftensHitsAndRepairsStopAtAWholeHull() {
        buy(Upgrade.ARMOUR);
        assertThat(duel.match.check(new Command.Buy(Upgrade.REPAIR))).contains(Refusal.HULL_FULL);
        duel.nextTurn().shoot(duel.rival().position()).nextTurn();
        assertThat(duel.self().hull()).isEqualTo(95);
        buy(Upgrade.REPAIR);
        assertThat(duel.self().hull()).isEqualTo(100);
    }

    @Test
    void aHandicapAppliesToItsOwnPilotOnly() {
        Match match = TestDuel.with("handicap.p1_hull=1.5", "handicap.p2_damage=0.5", "handicap.p2_scrap=30").match;
        assertThat(Side.both(side -> match.pilot(side).hull())).containsExactly(150, 100);
        assertThat(Side.both(side -> match.loadout(side).shellDamage())).containsExactly(6, 3);
        assertThat(Side.both(side -> match.pilot(side).scrap())).containsExactly(0, 30);
    }

    @Test
    void theHoldTakesOneKindOfBarrageForEachNumberKeyAtItsOwnPrice() {
        List<Barrage> all = duel.match.setup().barrages();
        duel.play(new Command.BuyBarrage("comb"));
        assertThat(duel.self().scrap()).isEqualTo(500 - 29);
        all.subList(0, 8).forEach(barrage -> duel.play(new Command.BuyBarrage(barrage.id())));
        assertThat(duel.match.check(new Command.BuyBarrage(all.get(8).id()))).contains(Refusal.HOLD_FULL);
        assertThat(duel.match.check(new Command.BuyBarrage(all.get(0).id()))).isEmpty();
    }

    @Test
    void thePilotWhoMovesSecondIsCompensated() {
        TestDuel fair = TestDuel.with("turn.second_scrap=30");
        assertThat(List.of(fair.self().scrap(), fair.rival().scrap())).containsExactly(0, 30);
    }

    @Test
    void pricesRiseUntilTheTopLevel() {
        IntStream.range(0, 3).forEach(level -> buy(Upgrade.ENGINE));
        assertThat(duel.self().scrap()).isEqualTo(500 - 20 - 30 - 40);
        assertThat(duel.match.check(new Command.Buy(Upgrade.ENGINE))).contains(Refusal.TOP_LEVEL);
        assertThat(TestDuel.inTheOpen("ship.scrap=19").match.check(new Command.Buy(Upgrade.ENGINE)))
                .contains(Refusal.NO_SCRAP);
    }
}
