package darkstar.core.trial;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Barrage;
import darkstar.core.content.BodyKind;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.Range;
import darkstar.core.content.ShipType;
import darkstar.core.content.Trial;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.rules.WeaponListRule;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.Aim;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.StarRelativeAim;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a trial into the setup of an attempt. */
public final class TrialSetup {
    private static final int FIRST_ROCK = ShipEntities.FIRST_FREE_SERIAL + ArenaPlan.MOST_BODIES;
    /** A shell that lived for longer could circle the star, and sweep up targets that it was not aimed at. */
    private static final float SHELL_SECONDS = 4;

    private static final int MOST_TRAILS = 6;

    private TrialSetup() {}

    /** Trials play by the numbers of {@code classic}, which never change, so that a recorded solution holds for ever. */
    public static Setup of(Trial trial, Content content) {
        Trial.Limits limits = trial.limits();
        Rules rules = RuleValues.of(new RulesReader(content).classic())
                .set("turn.shots", limits.shots())
                .set("turn.opening_shots", limits.shots())
                .set("ship.hull", 1)
                .set("ship.fuel", limits.fuel())
                .set("shell.seconds", SHELL_SECONDS)
                .set("shell.preview", trial.guide())
                .set("shell.trails", MOST_TRAILS)
                .set("star.pulse_when_shot", 0)
                .set("arena.radius", Trial.REACH)
                .set("rocks.scrap", 0)
                .set("barrage.fuel", 0)
                .set("barrage.graze_scrap", 0)
                .set("barrage.rank", trial.rank())
                .setWeapons(WeaponListRule.GIVEN, trial.weapons())
                .toRules("Trial", "");
        TrialMode mode = new TrialMode(
                looks(trial),
                content.all(Manifest::weapons).stream()
                        .filter(weapon -> trial.weapons().contains(weapon.id()))
                        .toList(),
                IntStream.range(0, trial.targets().size())
                        .mapToObj(i -> FIRST_ROCK + i)
                        .toList());
        List<Barrage> barrages = trial.barrages().isEmpty()
                ? List.of()
                : content.arsenal().barrages().stream()
                        .filter(barrage -> trial.barrages().contains(barrage.id()))
                        .toList();
        return new Setup(mode, rules, 1, Side.P1, barrages, List.of(), ShipType.USUAL, opening(trial, rules), true);
    }

    /** The same attempt again, with the last one's aim and trails. */
    public static Setup retry(Setup setup, Aim aim, List<ShotRecord> trails) {
        return setup.startingFrom(opening -> opening.changing(
                Side.P1,
                pilot -> pilot(pilot.position(), aim, pilot.fuel(), pilot.carriers(), trails, pilot.weapons())));
    }

    private static Keyframe opening(Trial trial, Rules rules) {
        Aim aim = new StarRelativeAim(
                        trial.aim().x(), trial.aim().y(), trial.aim().z())
                .from(trial.ship(), rules.shell());
        List<ArmedCarrier> carriers = trial.barrages().stream()
                .map(id -> new ArmedCarrier(id, trial.ship().times(-1).unitOr(Vec3.UP)))
                .toList();
        List<Rock> rocks = new ArrayList<>();
        for (Trial.Rock rock :
                Stream.concat(trial.targets().stream(), trial.rocks().stream()).toList()) {
            Vec3 orbit = Vec3.UP.times(-rock.orbit() * (float) Math.PI / 180 / Body.TICKS_PER_SECOND);
            rocks.add(new Rock(FIRST_ROCK + rocks.size(), rock.at(), rock.radius(), false, orbit, rock.explosive()));
        }
        return new Keyframe(
                Match.SIMULATION,
                1,
                Side.P1,
                0,
                new Star(Trial.STAR_RADIUS, Trial.REACH, 0, 0),
                List.of(
                        pilot(trial.ship(), aim, trial.limits().fuel(), carriers, List.of(), trial.weapons()),
                        pilot(trial.targets().get(0).at(), aim, 0, List.of(), List.of(), List.of())),
                List.copyOf(rocks),
                List.of(),
                FIRST_ROCK + rocks.size(),
                TurnRecap.NONE,
                null,
                null,
                new ArenaLayout(trial.ship().bearing(), bodies(trial, rules), trial.wind(), List.of()));
    }

    private static Pilot pilot(
            Vec3 place,
            Aim aim,
            float fuel,
            List<ArmedCarrier> carriers,
            List<ShotRecord> trails,
            List<String> weapons) {
        return new Pilot(
                place,
                aim,
                1,
                fuel,
                0,
                List.of(),
                List.of(),
                carriers,
                trails,
                PilotStatistics.NONE,
                false,
                weapons,
                0);
    }

    private static List<CelestialBody> bodies(Trial trial, Rules rules) {
        List<CelestialBody> bodies = new ArrayList<>();
        for (int plan = 0; plan < trial.bodies().size(); plan++) {
            Trial.Body body = trial.bodies().get(plan);
            BodyKind kind = body.plan().kind();
            float radius = body.plan().radius().most();
            int serial = ShipEntities.FIRST_FREE_SERIAL + bodies.size();
            Vec3 exit = body.exit();
            if (exit == null) {
                float gravity = (kind == BodyKind.WHITE_HOLE ? -1 : 1)
                        * body.plan().pull().most()
                        * rules.shell().gravity();
                bodies.add(new CelestialBody(serial, kind, plan, body.at(), radius, gravity, 0));
            } else {
                bodies.add(new CelestialBody(serial, kind, plan, body.at(), radius, 0, serial + 1));
                bodies.add(new CelestialBody(serial + 1, kind, plan, exit, radius, 0, serial));
            }
        }
        return List.copyOf(bodies);
    }

    /** Nothing is dealt from it, since a trial has no pulse. */
    private static ArenaPlan looks(Trial trial) {
        ArenaPlan.Starts starts = new ArenaPlan.Starts(Range.of(100), Range.of(0), Range.of(0));
        return new ArenaPlan(
                trial.id(),
                trial.name(),
                "",
                trial.sky(),
                starts,
                Range.of(trial.wind().length()),
                0,
                0,
                ArenaPlan.Route.ANY,
                0,
                trial.bodies().stream().map(Trial.Body::plan).toList());
    }
}
