package darkstar.core.highlight;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Playback;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a highlight says is checked against a second, plain playback of its own ticks. */
class MatchMomentsTest {
    private static final Content CONTENT = Content.builtIn();
    private static final List<Player> PLAYERS = List.of(
            Player.named("Ada", PlayerKind.HUMAN, Player.Livery.CYAN),
            Player.named("100% Bo", PlayerKind.HUMAN, Player.Livery.AMBER));

    @ParameterizedTest
    @CsvSource({"standard, shortcut, 16", "mayhem, powder-keg, 31", "quick, classic, 2"})
    void eachHighlightShowsWhatItsTitleSaysWithinItsTicks(String preset, String arena, long seed) throws Exception {
        Recording recording = play(new RulesReader(CONTENT).read(preset).inArena(arena), seed);
        List<Moment> highlights = new MatchMoments(recording).complete().highlights();

        assertThat(highlights).hasSizeBetween(4, 8);
        assertThat(highlights.get(0).kind()).isEqualTo(Moment.Kind.KILL);
        for (Moment moment : highlights) {
            List<Event> events = eventsOf(recording, moment);
            assertThat(moment.peakTick()).isBetween(moment.tick(), moment.toTick());
            assertThat(moment.title()).contains(moment.side().of(PLAYERS).name());
            switch (moment.kind()) {
                case DODGE -> assertThat(events).noneMatch(Event.Damaged.class::isInstance);
                case BOMB ->
                    assertThat(events)
                            .anyMatch(event -> event instanceof Event.Bombed bomb
                                    && moment.title().contains(bomb.bullets() + " bullets"));
                case NEAR_MISS ->
                    assertThat(lostToShots(events, moment.side().rival())).isZero();
                case OWN_GOAL -> assertThat(moment.title()).endsWith(lostToShots(events, moment.side()) + " hull");
                case TRICK ->
                    assertThat(events)
                            .anyMatch(event -> event instanceof Event.TrickShot shot
                                    && shot.tricks().equals(moment.figures().tricks()));
                case CHAIN ->
                    assertThat(events)
                            .filteredOn(Event.Blast.class::isInstance)
                            .hasSizeGreaterThanOrEqualTo(moment.figures().blasts());
                case KILL ->
                    assertThat(events)
                            .anyMatch(event -> event instanceof Event.TurnEnded end
                                    && end.next().outcome() != null);
                case HIT, LONG_FLIGHT ->
                    assertThat(moment.figures().flightTicks()).isPositive();
            }
            if (moment.isHit()) {
                assertThat(lostToShots(events, moment.side().rival()))
                        .as(moment.title())
                        .isEqualTo(moment.figures().damage());
            }
        }
    }

    @Test
    void awardsGoToTheExtremesOfWhatHappened() throws Exception {
        List<Moment> moments = new MatchMoments(play(new RulesReader(CONTENT).standard(), 16))
                .complete()
                .all();
        Moment heaviest = Collections.max(
                moments, Comparator.comparingInt(moment -> moment.figures().damage()));

        assertThat(Award.from(moments))
                .contains(new Award(
                        "Heaviest blow", heaviest.side(), heaviest.figures().damage() + " hull in one shot"))
                .extracting(Award::name)
                .contains("Longest flight", "Closest shave");
        assertThat(Award.from(List.of())).isEmpty();
    }

    @Test
    void aShellThatFallsBackOnItsPilotIsAnOwnGoal() {
        Rules rules = RuleValues.of(new RulesReader(CONTENT).classic())
                .set("rocks.count", 0)
                .set("shell.seconds", 20)
                .toRules("Open", "");
        Session session = Session.unsaved(
                Recording.opening(SaveHeader.now(DuelMode.seeded(rules, 1, MatchContent.NONE), PLAYERS)));
        Side shooter = session.match().active();
        session.submit(new Command.Begin());
        session.submit(new Command.Fire(
                new Aim(session.match().pilot(shooter).position().bearing(), 0, 40), null));
        while (session.match().isBusy()) {
            session.match().step();
        }
        session.flush();
        MatchMoments moments = new MatchMoments(session.recording()).complete();

        assertThat(moments.highlights())
                .extracting(Moment::title)
                .containsExactly("Own goal: " + shooter.of(PLAYERS).name() + "’s shell costs them 6 hull");
        assertThat(Award.from(moments.all()))
                .containsExactly(new Award("Best own goal", shooter, "6 hull, self-inflicted"));
    }

    private static Recording play(Rules rules, long seed) {
        Session session = Session.unsaved(
                Recording.opening(SaveHeader.now(DuelMode.seeded(rules, seed, CONTENT.arsenal()), PLAYERS)));
        Bot.playOut(Side.both(side -> Bot.veteran()), session.match(), session::submit);
        return session.recording();
    }

    private static List<Event> eventsOf(Recording recording, Moment moment) {
        Playback playback =
                new Playback(recording.header().setup(), recording.turns().get(moment.turn() - 1));
        playback.runTo(moment.tick());
        List<Event> events = new ArrayList<>();
        playback.match().listen(events::add);
        playback.runTo(moment.toTick());
        assertThat(playback.tick()).isEqualTo(moment.toTick());
        return events;
    }

    private static int lostToShots(List<Event> events, Side side) {
        return events.stream()
                .mapToInt(event ->
                        event instanceof Event.Damaged blow && blow.side() == side && ShotWatch.isFromAShot(blow)
                                ? blow.hull()
                                : 0)
                .sum();
    }
}
