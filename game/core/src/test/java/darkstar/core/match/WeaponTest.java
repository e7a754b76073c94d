package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.bot.Bot;
import darkstar.core.content.Manifest;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Trick;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the built-in weapons do, with the star's pull off and the rival 100 units along +z from the gun. */
class WeaponTest {
    private static final Vec3 GUN = new Vec3(-100, 0, -50);
    private static final Vec3 RIVAL = new Vec3(-100, 0, 50);
    private static final Aim AT_RIVAL = new Aim(180, 0, 60);

    /** It passes the rival's hull by about 8. */
    private static final Aim WIDE = new Aim(172, 0, 60);

    @Test
    void aNearMissBurstsForLessTheWiderItIs() {
        assertThat(IntStream.of(180, 176, 172, 165)
                        .map(yaw -> lost(duel("slug").play(new Command.Fire(new Aim(yaw, 0, 60), null)))))
                .containsExactly(10, 5, 2, 0);
    }

    @Test
    void aSlugIsAllOrNothing() {
        assertThat(lost(fire("slug", AT_RIVAL))).isEqualTo(30);
        assertThat(lost(fire("slug", WIDE))).isZero();
    }

    @Test
    void aFanOfThreeCountsAsOneHit() {
        TestDuel duel = fire("fan", AT_RIVAL);

        assertThat(duel.seen(Event.WeaponEnded.class)).hasSize(3);
        assertThat(lost(duel)).isEqualTo(21);
        assertThat(duel.self().tally().hits()).isOne();
    }

    @Test
    void whileAShellWaitsForItsPressTimePassesOnlyByCoasting() {
        TestDuel duel = fire("cluster", AT_RIVAL);

        assertThat(duel.match.turnTicks()).isZero();
        assertThat(duel.match.check(new Command.Wait(1))).contains(Refusal.BUSY);
        assertThat(duel.match.check(new Command.Fire(AT_RIVAL, null))).contains(Refusal.BUSY);
        duel.play(new Command.Coast(70)).play(new Command.Press());
        assertThat(duel.seen(Event.WeaponEnded.class)).hasSize(8);
        assertThat(lost(duel)).isEqualTo(28);
        assertThat(duel.match.check(new Command.Press())).contains(Refusal.NOTHING_TO_PRESS);
    }

    @Test
    void aNovaHurtsWhoeverIsNear() {
        assertThat(lost(pressAfter("nova", WIDE, 98))).isBetween(11, 17);
        assertThat(pressAfter("nova", WIDE, 10).self().hull()).isLessThan(100);
    }

    @Test
    void aSeekerNeedsToBeNear() {
        Aim farWide = new Aim(160, 0, 60);

        assertThat(lost(pressAfter("seeker", farWide, 90))).isEqualTo(12);
        assertThat(lost(pressAfter("seeker", farWide, 10))).isZero();
    }

    @Test
    void aDrillPassesOneRockAndASkipperComesBack() {
        Rock between = rock(10, new Vec3(-100, 0, 0));

        assertThat(lost(duel("drill", between).play(shot("drill", AT_RIVAL)))).isEqualTo(15);
        assertThat(lost(duel("drill", between, rock(11, new Vec3(-100, 0, 20))).play(shot("drill", AT_RIVAL))))
                .isZero();
        assertThat(duel("skipper", between)
                        .play(shot("skipper", AT_RIVAL))
                        .self()
                        .hull())
                .isEqualTo(75);
    }

    @Test
    void aBankShotIsNamedAndPaysMore() {
        TestDuel duel = duel("skipper", rock(10, new Vec3(-130, 0, 0)));
        Weapon skipper = duel.match.weapons().get(0);
        Aim bank = IntStream.range(0, 100)
                .mapToObj(step -> new Aim(-150 - step / 20f, 0, 120))
                .filter(aim -> {
                    ShotRecord shot = duel.match.field().forecast(aim, skipper).shot();
                    return shot.ending() == ShotRecord.Ending.HIT && shot.ticks() < 70;
                })
                .findFirst()
                .orElseThrow();

        // 10 times 1.6 and 0.8 for the bounce, and half as much again for the trick.
        assertThat(lost(duel.play(shot("skipper", bank)))).isEqualTo(38);
        assertThat(duel.seen(Event.TrickShot.class))
                .containsExactly(new Event.TrickShot(Side.P1, List.of(Trick.BANK), 1.5f));
    }

    @Test
    void aRamThrowsAShipAndWhatIsBehindItHurts() {
        // The arena's wall stops it short of the whole 70.
        assertThat(fire("ram", AT_RIVAL).rival().position().z()).isCloseTo(108.8f, within(1f));
        assertThat(lost(duel("ram", rock(10, new Vec3(-100, 0, 80))).play(shot("ram", AT_RIVAL))))
                .isEqualTo(18 + 20);
    }

    @Test
    void aHarpoonHurlsItsRockAtTheRival() {
        TestDuel duel = duel("harpoon", rock(10, new Vec3(-60, 0, -50))).play(shot("harpoon", new Aim(90, 0, 60)));

        assertThat(lost(duel)).isEqualTo(18);
        assertThat(duel.match.field().rocks()).isEmpty();
    }

    @Test
    void aLeechTakesWhatThereIs() {
        TestDuel duel = fire("leech", AT_RIVAL);

        assertThat(List.of(duel.self().scrap(), duel.rival().scrap())).containsExactly(40, 0);
        assertThat(duel.rival().fuel()).isEqualTo(65);
    }

    @Test
    void aMineOutlastsTheTurnAndWaitsForTheRival() {
        TestDuel duel = pressAfter("mine", AT_RIVAL, 75).nextTurn();
        assertThat(duel.match.keyframe().devices()).hasSize(1);
        assertThat(duel.self().hull()).isEqualTo(100);

        duel.play(new Command.Fly(new Vec3(0, 0, -1), 70));
        assertThat(duel.self().hull()).isBetween(65, 83);
        assertThat(duel.match.field().devices()).isEmpty();
    }

    @Test
    void aBotDoesNotBlinkToARivalWhoWillShootBack() {
        TestDuel duel = fire("blink", AT_RIVAL);
        while (duel.match.awaitsPress()) {
            duel.play(Bot.veteran().decide(duel.match));
        }

        assertThat(duel.self().position()).isEqualTo(GUN);
        assertThat(lost(duel)).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource({"-30, 0, 0", "30, 0, 0", "0, 30, 0", "0, -30, 0", "0, 0, 30", "-20, 10, -20"})
    void aBotHitsARivalAtPointBlankWhicheverWayTheyLie(float x, float y, float z) {
        Setup setup = new Setup(DuelMode.DUEL, TestDuel.rules("ship.fuel=0"), 1, Side.P1, List.of(), List.of());
        ArenaLayout windy = new ArenaLayout(0, List.of(), new Vec3(0, 0, 1), List.of());
        TestDuel duel = TestDuel.placed(setup, List.of(GUN, GUN.plus(new Vec3(x, y, z))), List.of(), windy);

        assertThat(lost(duel.play(Bot.ace().decide(duel.match)))).isPositive();
    }

    @Test
    void aWellBendsShellsUntilOneDestroysIt() {
        TestDuel duel = duel("well", "shell.gravity=20000")
                .play(shot("well", new Aim(-160, 0, 60)))
                .play(new Command.Coast(50))
                .play(new Command.Press());
        Vec3 well = duel.match.field().devices().get(0).position();
        Vec3 bent =
                duel.match.field().forecast(new Aim(180, 30, 40), false).shot().end();

        duel.shoot(well);
        assertThat(duel.match.field().devices()).isEmpty();
        assertThat(duel.match
                        .field()
                        .forecast(new Aim(180, 30, 40), false)
                        .shot()
                        .end()
                        .distance(bent))
                .isGreaterThan(10);
    }

    @Test
    void aShieldTakesOneBlow() {
        TestDuel duel = fire("shield", AT_RIVAL).nextTurn();
        Command back = new Command.Fire(new Aim(0, 0, 60), null);

        assertThat(duel.rival().shielded()).isTrue();
        assertThat(lost(duel.play(back))).isZero();
        assertThat(lost(duel.shoot(duel.rival().position()))).isEqualTo(10);
    }

    @Test
    void blinkMovesTheShipToTheShell() {
        assertThat(pressAfter("blink", AT_RIVAL, 40).self().position().distance(GUN.plus(new Vec3(0, 0, 40))))
                .isLessThan(0.1f);
    }

    @Test
    void aJumpEarnsItsShotBackOnceATurn() {
        TestDuel duel = pressAfter("blink", AT_RIVAL, 20);
        assertThat(duel.match.shotsLeft()).isEqualTo(2);

        duel.play(shot("blink", AT_RIVAL)).play(new Command.Coast(20)).play(new Command.Press());
        assertThat(duel.match.shotsLeft()).isOne();
    }

    @Test
    void onlyALoadedWeaponCanBeFired() {
        assertThat(duel("slug").match.check(shot("nova", AT_RIVAL))).contains(Refusal.NO_SUCH_WEAPON);
    }

    private static int lost(TestDuel duel) {
        return 100 - duel.rival().hull();
    }

    private static Command shot(String weapon, Aim aim) {
        return new Command.Fire(aim, null, weapon);
    }

    private static TestDuel fire(String weapon, Aim aim) {
        return duel(weapon).play(shot(weapon, aim));
    }

    private static TestDuel pressAfter(String weapon, Aim aim, int ticks) {
        return fire(weapon, aim).play(new Command.Coast(ticks)).play(new Command.Press());
    }

    private static Rock rock(int serial, Vec3 place) {
        return new Rock(serial, place, 4, false, Vec3.ZERO);
    }

    private static TestDuel duel(String weapon, Rock... rocks) {
        return duel(weapon, "shell.gravity=0", rocks);
    }

    private static TestDuel duel(String weapon, String gravity, Rock... rocks) {
        Rules rules = TestDuel.rules(
                gravity,
                "shell.damage=10",
                "shell.burst=12",
                "shell.trick_bonus=0.5",
                "weapon.random=1",
                "ship.scrap=20");
        List<Weapon> only = TestDuel.CONTENT.all(Manifest::weapons).stream()
                .filter(each -> each.id().equals(weapon))
                .toList();
        return TestDuel.placed(
                new Setup(new DuelMode(List.of(), only), rules, 1, Side.P1, List.of(), List.of()),
                List.of(GUN, RIVAL),
                List.of(rocks),
                null);
    }
}
