package darkstar.core.balance;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.match.Command;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.pattern.PatternException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BarragePricingTest {
    private static final Rules RULES = new RulesReader(Content.builtIn()).standard();

    /** One ball that is too large and fast to dodge. */
    private static Barrage ball(String id, float cost, int damage) throws PatternException {
        return new Barrage(
                id,
                id,
                "",
                cost,
                LuaPattern.compile("spawn{radius = 20, speed = 100, life = 0.5, damage = " + damage + "}"));
    }

    private static List<BalanceTargets.Row> judge(Barrage... barrages) {
        List<BalanceTargets.Row> rows = new ArrayList<>();
        SeedRunner twoSeeds = new SeedRunner() {
            @Override
            public <T> List<T> run(String name, LongFunction<T> trial) {
                return LongStream.of(1, 2).mapToObj(trial).toList();
            }
        };
        MatchContent content = new MatchContent(List.of(barrages), List.of(), List.of(), List.of());
        new BalanceTargets(RULES.inArena(ArenaPlan.CLASSIC), List.of(), content, twoSeeds, rows::add)
                .run(BalanceTargets.Part.PRICES);
        return rows;
    }

    @Test
    void costsMustBeInProportionToTheHullTaken() throws Exception {
        assertThat(judge(ball("light", 0.5f, 1), ball("heavy", 1.5f, 3)))
                .extracting(BalanceTargets.Row::met)
                .containsExactly(true, true, true);
        assertThat(judge(ball("light", 1, 1), ball("heavy", 1, 3)))
                .filteredOn(row -> !row.met())
                .extracting(row -> row.result().split(" ", -1)[0])
                .containsExactly("0.50", "1.50");
    }

    @Test
    void aCarelessDodgerIsHitLessThanAStillShipButIsHit() {
        Barrage gates = Content.builtIn().arsenal().barrages().get(0);
        int careless = 0;
        int still = 0;
        for (int seed = 0; seed < 6; seed++) {
            BarrageTrial trial = BarrageTrial.of(RULES, seed, gates, 0, BarrageTrial.partTank(RULES));
            careless += trial.hullLost(new CarelessDodger());
            still += trial.hullLost(match -> new Command.Wait(10));
        }
        assertThat(careless).isPositive().isLessThan(still);
    }
}
