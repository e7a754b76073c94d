package darkstar.client.gallery;

import darkstar.client.scene.Scene;
import darkstar.client.ui.Screen;
import darkstar.core.arena.DistinctRoutes;
import darkstar.core.arena.Route;
import darkstar.core.arena.RouteFinder;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Short matches in the built-in arenas, for the gallery. The whole arc is previewed, and every turn ends in a pulse. */
final class ArenaSamples {
    private final Content content;

    ArenaSamples(Content content) {
        this.content = content;
    }

    /** An opening in which the first pilot is aiming along a route that uses the arena's idea. */
    Recording aiming(String arena) throws BadInputException {
        Match match = new Match(setup(arena));
        match.submit(new Command.Begin());
        Aim aim = featuredAim(match);
        Keyframe aimed = match.keyframe()
                .changing(
                        match.active(),
                        pilot -> new Pilot(
                                pilot.position(),
                                aim,
                                pilot.hull(),
                                pilot.fuel(),
                                pilot.scrap(),
                                pilot.upgrades(),
                                pilot.barrages(),
                                pilot.carriers(),
                                pilot.trails(),
                                pilot.tally()));
        return new Recording(
                SaveHeader.now(match.setup(), SampleMatches.PLAYERS),
                List.of(),
                new RecordedTurn(aimed, List.of(), null));
    }

    /** The same opening and aim, seen from outside the arena. */
    Screen whole(String arena, Scene scene) throws BadInputException {
        Match match = new Match(setup(arena));
        match.submit(new Command.Begin());
        return new WholeArenaScreen(scene, match, featuredAim(match));
    }

    /** That shot is fired. */
    Recording shooting(String arena) throws BadInputException {
        return play(arena, match -> List.of(new Command.Fire(featuredAim(match), null), new Command.EndTurn()));
    }

    /** A shot is fired at a volatile rock, as far from the gun as can be hit. */
    Recording blasting(String arena) throws BadInputException {
        return play(arena, match -> List.of(new Command.Fire(aimAtVolatileRock(match), null), new Command.EndTurn()));
    }

    /** Two turns pass, and so two pulses. */
    Recording pulsing(String arena) throws BadInputException {
        return play(arena, match -> List.of(new Command.EndTurn(), new Command.Begin(), new Command.EndTurn()));
    }

    private Setup setup(String arena) throws BadInputException {
        Rules rules = RuleValues.of(new RulesReader(content).read("standard"))
                .set("shell.preview", 5)
                .set("star.pulse_every", 1)
                .toRules("Gallery", "")
                .inArena(arena);
        return DuelMode.seeded(
                rules,
                SampleMatches.SEED,
                MatchContent.NONE.inArenas(content.arsenal().arenas()));
    }

    private Recording play(String arena, Function<Match, List<Command>> commands) throws BadInputException {
        try (Session session =
                Session.unsaved(Recording.opening(SaveHeader.now(setup(arena), SampleMatches.PLAYERS)))) {
            Match match = session.match();
            session.submit(new Command.Begin());
            for (Command command : commands.apply(match)) {
                session.submit(command);
                while (match.isBusy()) {
                    match.step();
                }
            }
            return session.recording();
        }
    }

    private static Aim featuredAim(Match match) {
        ArenaPlan.Route feature = match.setup().mode().arena().orElseThrow().route();
        return DistinctRoutes.inPlay(match, match.active()).stream()
                .map(DistinctRoutes.Traced::route)
                .max(Comparator.comparing(route -> route.uses(feature)))
                .map(Route::aim)
                .orElse(match.pilot(match.active()).aim());
    }

    private static Aim aimAtVolatileRock(Match match) {
        Vec3 gun = match.pilot(match.active()).position();
        RouteFinder finder = RouteFinder.between(match, match.active());
        return match.field().rocks().stream()
                .filter(Rock::explosive)
                .map(Rock::position)
                .sorted(Comparator.comparingDouble(place -> -gun.distance(place)))
                .flatMap(place -> finder.moved(gun, place).find(2, 15).stream()
                        .map(Route::aim)
                        .filter(aim ->
                                match.field().forecast(aim, false).shot().end().distance(place) < 10))
                .findFirst()
                .orElse(match.pilot(match.active()).aim());
    }
}
