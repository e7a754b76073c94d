package darkstar.client.hud;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.lesson.Lesson;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Matches for the tests of what the player reads. */
public final class ArenaMatches {
    private static final Content CONTENT = Content.builtIn();
    public static final List<Player> PLAYERS = List.of(
            Player.named("Ada", PlayerKind.HUMAN, Player.Livery.CYAN),
            Player.named("Bo", PlayerKind.HUMAN, Player.Livery.AMBER));

    private ArenaMatches() {}

    public static RuleValues classic() {
        return RuleValues.of(new RulesReader(CONTENT).classic());
    }

    /** At its first hand-over, with no barrages or flares. */
    public static Session in(String arena, RuleValues values) {
        Rules rules = values.setArenaKind(arena).toRules("Test", "");
        Setup setup = DuelMode.seeded(rules, 1, MatchContent.NONE.inArenas(CONTENT.arenas()));
        return Session.unsaved(Recording.opening(SaveHeader.now(setup, PLAYERS)));
    }

    /** At Ada's first hand-over, at a lone star under the standard rules. She holds every weapon and a barrage. */
    public static Session armed(UnaryOperator<Pilot> rival) {
        Rules rules = RuleValues.of(new RulesReader(CONTENT).standard())
                .set("weapon.draft", 0)
                .set("ship.traits", 0)
                .set("ship.scrap", 100)
                .set("turn.shots", 9)
                .set("turn.opening_shots", 9)
                .setArenaKind(ArenaPlan.CLASSIC)
                .toRules("Test", "");
        List<Weapon> weapons = CONTENT.arsenal().weapons();
        Setup setup = new Setup(
                        new DuelMode(List.of(), weapons),
                        rules,
                        1,
                        Side.P1,
                        CONTENT.arsenal().barrages(),
                        List.of())
                .startingFrom(opening -> opening.changing(Side.P2, rival)
                        .changing(
                                Side.P1,
                                ada -> weapons.stream().reduce(ada.holding("gates"), Pilot::holding, (a, b) -> b)));
        return Session.unsaved(Recording.opening(SaveHeader.now(setup, PLAYERS)));
    }

    /** The lesson's fixed layout, begun: a planet called Pebble, an ice world and a wormhole, with no rocks. */
    static Match amongBodies() {
        Match match = Session.unsaved(Lesson.BODIES.opening(CONTENT)).match();
        match.play(new Command.Begin());
        return match;
    }

    /** The first aim, in a sweep of the whole sky, whose shot is as wanted. */
    public static Aim aimWhere(Match match, Predicate<ShotRecord> wanted) {
        for (int tilt = 0; tilt < 60; tilt++) {
            for (int yaw = -180; yaw < 180; yaw++) {
                Aim aim = new Aim(yaw, tilt % 2 == 0 ? tilt : -tilt, 70);
                if (wanted.test(match.field().forecast(aim, false).shot())) {
                    return aim;
                }
            }
        }
        throw new AssertionError("No aim gives such a shot");
    }

    public static Aim aimEnding(Match match, ShotRecord.Ending ending) {
        return aimWhere(match, shot -> shot.ending() == ending);
    }

    /** An aim that sets off a volatile rock beside the rival. */
    public static Aim atTheRivalsPowder(Match match) {
        Vec3 rival = match.pilot(match.active().rival()).position();
        List<Rock> powder = match.field().rocks().stream()
                .filter(rock -> rock.explosive() && rock.position().distance(rival) < 60)
                .toList();
        return aimWhere(
                match,
                shot -> shot.ending() == ShotRecord.Ending.ROCK
                        && powder.stream()
                                .anyMatch(rock -> rock.position().distance(shot.end()) < rock.radius() + 1.5f));
    }
}
