package darkstar.client.hud;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Choosing weapons, and what the display says of them. */
class WeaponFeedbackTest {
    private static final Aim SKY = new Aim(0, 70, 90);

    private final Match match =
            ArenaMatches.armed(rival -> rival.shieldedIf(true)).match();
    private final DisplayedMatch displayed = new DisplayedMatch(match, ArenaMatches.PLAYERS, new ImpactFeedback());
    private final NewsBanner news = new NewsBanner();

    @BeforeEach
    void begin() {
        match.listen(event -> news.onEvent(event, displayed));
        play(new Command.Begin());
    }

    private void play(Command... commands) {
        Stream.of(commands).forEach(command -> assertThat(match.play(command)).isEmpty());
    }

    private void fire(ShotRecord.Ending ending, @Nullable String weapon) {
        play(new Command.Fire(ArenaMatches.aimEnding(match, ending), null, weapon));
    }

    private String lastLogged() {
        return logged().get(logged().size() - 1);
    }

    private List<String> logged() {
        return news.shotNews().logged(match).stream()
                .map(ShotCaptions.Line::words)
                .toList();
    }

    @Test
    void steppingReachesEverythingHeldAndEachShotIsLegal() {
        LoadedMunition choice = new LoadedMunition(match);
        Set<Command.Fire> shots = new HashSet<>();
        do {
            assertThat(match.check(choice.shot(SKY))).isEmpty();
            shots.add(choice.shot(SKY));
            choice.step(1);
        } while (choice.slot() != 0);

        assertThat(shots).hasSize(match.setup().mode().weapons().size() + 2);
    }

    @Test
    void aTurnedBarrageLeavesWeaponsUnturned() {
        LoadedMunition choice = new LoadedMunition(match);
        choice.step(-1);
        choice.turn();
        assertThat(choice.shot(SKY)).isEqualTo(new Command.Fire(SKY, "gates", null, 1));

        choice.step(-1);
        assertThat(match.check(choice.shot(SKY))).isEmpty();
    }

    @Test
    void aBarrageThatHitsARockIsLost() {
        Aim atANearRock = ArenaMatches.aimWhere(
                match,
                shot -> shot.ending() == ShotRecord.Ending.ROCK && shot.end().distance(shot.origin()) < 50);
        play(new Command.Fire(atANearRock, "gates"));

        assertThat(news.text()).startsWith("Barrage lost").contains("Hit a rock");
        assertThat(lastLogged()).startsWith("Barrage lost");
    }

    @Test
    void aShieldABurstAndATheftAreTold() {
        fire(ShotRecord.Ending.BURST, null);
        assertThat(news.text()).contains("Bo’s shield holds").doesNotContain("loses");
        fire(ShotRecord.Ending.HIT, null);
        assertThat(news.text()).contains("Bo’s shield takes the blow").doesNotContain("loses");

        int hull = match.pilot(Side.P2).hull();
        fire(ShotRecord.Ending.BURST, null);
        int lost = hull - match.pilot(Side.P2).hull();
        assertThat(news.text()).contains("Bo loses " + lost + " hull");
        assertThat(lastLogged()).contains("Burst", "Took " + lost + " hull");

        fire(ShotRecord.Ending.HIT, "leech");
        assertThat(List.of(news.text(), lastLogged())).allMatch(text -> text.matches(".*Stole \\d+ scrap.*"));
    }

    @Test
    void aMineIsAnnouncedAndCanBePointedAt() {
        play(new Command.Fire(SKY, null, "mine"), new Command.Coast(30), new Command.Press());

        assertThat(news.text()).startsWith("Mine laid");
        assertThat(Landmark.devicesAndCrate(displayed))
                .extracting(Landmark::label)
                .containsExactly("Ada’s mine");
    }

    @Test
    void aWeaponsBlastIsNotPutDownToARock() {
        play(new Command.Fire(SKY, null, "nova"), new Command.Coast(60), new Command.Press());

        assertThat(news.text()).startsWith("Nova set off").doesNotContain("rock");
    }

    @Test
    void aSideShellsBlowIsLoggedThoughTheMiddleOneFliesOn() {
        fire(ShotRecord.Ending.HIT, null);
        int hull = match.pilot(Side.P2).hull();
        Aim justWide = ArenaMatches.aimWhere(
                match,
                shot -> shot.ending() == ShotRecord.Ending.SPENT && shot.miss().gap() < 14);
        play(new Command.Fire(justWide, null, "fan"));

        int lost = hull - match.pilot(Side.P2).hull();
        assertThat(lost).isPositive();
        assertThat(lastLogged()).contains("Fan: Missed by", "Took " + lost + " hull");
    }

    @Test
    void shotsOnOnePathKeepTheirOwnLinesAndABeamHasOneToo() {
        play(new Command.Fire(SKY, null), new Command.Fire(SKY, null, "leech"), new Command.Fire(SKY, null, "lance"));

        assertThat(logged()).extracting(line -> line.split(" ", -1)[0]).containsExactly("Missed", "Leech:", "Lance:");
    }

    @Test
    void aLatePressIsLoggedWithHowNearTheShellCame() {
        Aim justWide = ArenaMatches.aimWhere(
                match,
                shot -> shot.ending() == ShotRecord.Ending.SPENT && shot.miss().gap() < 30);
        int ticks = match.field().forecast(justWide, false).shot().ticks();
        play(new Command.Fire(justWide, null, "nova"), new Command.Coast(ticks - 5), new Command.Press());

        assertThat(lastLogged()).matches("Nova: Set off \\d+ away \\(late: it passed by \\d+\\).*");
    }

    @Test
    void aSpentWeaponKeepsItsSlotForTheTurn() {
        LoadedMunition choice = new LoadedMunition(match);
        choice.choose(2);
        Command.Fire second = choice.shot(SKY);
        choice.choose(1);
        Command.Fire first = choice.shot(SKY);
        while (match.check(first).isEmpty()) {
            play(first);
        }

        choice.choose(1);
        assertThat(choice.shot(SKY)).isEqualTo(new Command.Fire(SKY, null));
        choice.step(1);
        assertThat(choice.slot()).isEqualTo(2);
        assertThat(choice.shot(SKY)).isEqualTo(second);
    }
}
