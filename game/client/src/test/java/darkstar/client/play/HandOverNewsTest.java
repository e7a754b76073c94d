package darkstar.client.play;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.hud.ArenaMatches;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HandOverNewsTest {
    /** Plays a turn with these shots, and returns the next card's words. */
    private static String afterATurn(Session session, Function<Match, List<Aim>> shots) {
        Match match = session.match();
        play(session, new Command.Begin());
        shots.apply(match).forEach(aim -> play(session, new Command.Fire(aim, null)));
        play(session, new Command.EndTurn());
        return String.join(" ", HandOverNews.lines(session, "Rival"));
    }

    private static void play(Session session, Command command) {
        session.submit(command);
        while (session.match().isBusy()) {
            session.match().step();
        }
    }

    @Test
    void aPulseSaysThatTheLayoutIsNewAndNamesWhatWasSwallowedOnce() {
        Session session = ArenaMatches.in("crossroads", ArenaMatches.classic().set("star.pulse_every", 1));
        ArenaPlan plan = session.match().setup().mode().arena().orElseThrow();
        for (int pulse = 1; pulse < plan.swallowEvery(); pulse++) {
            assertThat(afterATurn(session, match -> List.of()))
                    .contains("The layout is new")
                    .doesNotContain("swallowed");
        }
        String card = afterATurn(session, match -> List.of());
        assertThat(session.match().keyframe().layout().swallowed())
                .isNotEmpty()
                .allSatisfy(index -> assertThat(card.substring(card.indexOf("The star swallowed")))
                        .containsIgnoringCase(plan.bodies().get(index).name()));
        assertThat(afterATurn(session, match -> List.of())).doesNotContain("swallowed");
    }

    @Test
    void aClassicPulseDealsNoLayout() {
        Session session = ArenaMatches.in("classic", ArenaMatches.classic().set("star.pulse_every", 1));
        assertThat(afterATurn(session, match -> List.of()))
                .contains("The pulse")
                .doesNotContain("layout");
    }

    @Test
    void blastsCountThoughNoShellHit() {
        Session session = ArenaMatches.in("powder-keg", ArenaMatches.classic());
        String card = afterATurn(session, match -> List.of(ArenaMatches.atTheRivalsPowder(match)));
        int lost = 100 - session.match().pilot(session.match().active()).hull();
        assertThat(card).contains("none hit you", "volatile rocks blew up, and took " + lost + " hull");
    }

    @Test
    void theCardTellsWhatTheRivalFiredLeftAndBought() {
        Session session = ArenaMatches.armed(rival -> rival);
        Match match = session.match();
        int hull = match.pilot(Side.P2).hull();
        Aim sky = new Aim(0, 70, 90);
        play(session, new Command.Begin());
        Stream.of(
                        new Command.Fire(ArenaMatches.aimEnding(match, ShotRecord.Ending.HIT), null, "leech"),
                        new Command.Fire(sky, null, "mine"),
                        new Command.Coast(30),
                        new Command.Press(),
                        new Command.Fire(sky, null, "shield"),
                        new Command.Fire(new Aim(90, 70, 90), "gates"),
                        new Command.Buy(Upgrade.ENGINE),
                        new Command.EndTurn())
                .forEach(command -> play(session, command));

        assertThat(String.join(" ", HandOverNews.lines(session, "Ada")))
                .contains(
                        "Ada fired Leech, Mine and Shield, and took "
                                + (hull - match.pilot(Side.P2).hull()),
                        "stole",
                        "missed with a barrage",
                        "laid a mine",
                        "raised a shield",
                        "bought Engine");
    }

    @Test
    void aPurchaseIsCountedInRoundsAsInTheShop() {
        Session session = ArenaMatches.armed(rival -> rival);
        play(session, new Command.Begin());
        Weapon weapon = session.match().setup().mode().weapons().stream()
                .filter(each -> each.rounds() > 1)
                .filter(each ->
                        session.match().check(new Command.BuyWeapon(each.id())).isEmpty())
                .findFirst()
                .orElseThrow();
        play(session, new Command.BuyWeapon(weapon.id()));
        play(session, new Command.EndTurn());
        assertThat(String.join(" ", HandOverNews.lines(session, "Ada")))
                .contains("bought " + weapon.name() + " ×" + weapon.rounds());
    }

    @Test
    void aRamsThrowIsToldButAPlainKnockIsNot() {
        assertThat(cardAfterAHit("ram")).containsPattern("threw your ship \\d+ units");
        assertThat(cardAfterAHit("slug")).contains("Slug").doesNotContain("threw");
    }

    private static String cardAfterAHit(String weapon) {
        Session session = ArenaMatches.armed(rival -> rival);
        play(session, new Command.Begin());
        play(session, new Command.Fire(ArenaMatches.aimEnding(session.match(), ShotRecord.Ending.HIT), null, weapon));
        play(session, new Command.EndTurn());
        return String.join(" ", HandOverNews.lines(session, "Ada"));
    }
}
