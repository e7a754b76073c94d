package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.AimSolver;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Aim;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A match under changed rules, with its events kept and the moves that tests make often. */
final class TestDuel {
    static final Content CONTENT = Content.builtIn();

    /** Where {@link #among} puts the first pilot. The second is opposite. */
    static final Vec3 GUN = new Vec3(-100, 0, 0);

    final Match match;
    final List<Event> events = new ArrayList<>();

    TestDuel(Setup setup) {
        match = new Match(setup);
        match.listen(events::add);
    }

    /** The classic rules with changes such as {@code "ship.hull=20"}. */
    static Rules rules(String... changes) {
        return changed("classic", changes);
    }

    /** A match of the standard rules, with changes, in one arena or a random one. */
    static Setup inArena(String arena, long seed, String... changes) {
        return DuelMode.seeded(changed("standard", changes).inArena(arena), seed, CONTENT.arsenal());
    }

    /** A begun turn among just these things, with the star's pull off. */
    static TestDuel among(Vec3 wind, List<Rock> rocks, CelestialBody... bodies) {
        Setup setup = new Setup(DuelMode.DUEL, rules("shell.gravity=0"), 1, Side.P1, List.of(), List.of());
        return placed(setup, List.of(GUN, GUN.times(-1)), rocks, new ArenaLayout(0, List.of(bodies), wind, List.of()));
    }

    /** A begun turn, with the ships and rocks put by hand. */
    static TestDuel placed(Setup dealt, List<Vec3> ships, List<Rock> rocks, ArenaLayout layout) {
        Setup setup = dealt.startingFrom(plain -> new Keyframe(
                plain.simulation(),
                1,
                Side.P1,
                0,
                plain.star(),
                Side.both(side -> movedTo(plain.pilot(side), side.of(ships))),
                rocks,
                List.of(),
                100,
                plain.recap(),
                null,
                null,
                layout));
        return new TestDuel(setup).play(new Command.Begin());
    }

    private static Pilot movedTo(Pilot pilot, Vec3 place) {
        return new Pilot(
                place,
                pilot.aim(),
                pilot.hull(),
                pilot.fuel(),
                pilot.scrap(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                pilot.tally());
    }

    private static Rules changed(String preset, String... changes) {
        try {
            RuleValues sheet = RuleValues.of(new RulesReader(CONTENT).read(preset));
            for (String change : changes) {
                int equals = change.indexOf('=');
                sheet.set(
                        RuleDeclaration.named(change.substring(0, equals)).orElseThrow(),
                        Double.parseDouble(change.substring(equals + 1)));
            }
            return sheet.toRules("Test", "");
        } catch (BadInputException e) {
            throw new AssertionError(e);
        }
    }

    /** With the first turn begun. */
    static TestDuel with(String... changes) {
        return new TestDuel(DuelMode.seeded(rules(changes), 1, CONTENT.arsenal())).play(new Command.Begin());
    }

    /** The same with no rocks in the way. */
    static TestDuel inTheOpen(String... changes) {
        return with(
                Stream.concat(Stream.of("rocks.count=0"), Stream.of(changes)).toArray(String[]::new));
    }

    TestDuel play(Command command) {
        assertThat(match.play(command)).as("refusal of %s", command).isEmpty();
        return this;
    }

    TestDuel nextTurn() {
        return play(new Command.EndTurn()).play(new Command.Begin());
    }

    Pilot self() {
        return match.pilot(match.active());
    }

    Pilot rival() {
        return match.pilot(match.active().rival());
    }

    Aim aimAt(Vec3 target) {
        return AimSolver.at(match, target)
                .bestAim(
                        match.setup().rules().shell().maxPower(),
                        1,
                        match.setup().rules().shell());
    }

    Aim aimAtStar() {
        Vec3 inwards = self().position().times(-1);
        return new Aim(inwards.bearing(), inwards.elevation(), 100);
    }

    TestDuel shoot(Vec3 target) {
        return play(new Command.Fire(aimAt(target), null));
    }

    TestDuel flyTo(Vec3 place) {
        Vec3 path = place.minus(self().position());
        return play(new Command.Fly(
                path.unitOr(Vec3.UP),
                Body.ticks(path.length() / match.loadout(match.active()).speed())));
    }

    <T extends Event> List<T> seen(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
