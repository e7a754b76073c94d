package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.components.ActiveShip;
import darkstar.core.components.Attractor;
import darkstar.core.components.Falling;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.ShellFuse;
import darkstar.core.components.Solid;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Mode;
import darkstar.core.match.Setup;
import darkstar.core.match.Turn;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** An attractor and a shell that are put into a duel by their components alone are flown, previewed and drawn. */
class CompositionTest {
    private static final int SIZE = 400;
    private static final float PLANET_RADIUS = 12;
    private static final Rules RULES = RuleValues.of(new RulesReader(Content.builtIn()).classic())
            .set("rocks.count", 0)
            .set("shell.preview", 5)
            .toRules("Test", "");
    private static final Setup PLAIN = new Setup(DuelMode.DUEL, RULES, 7, Side.P1, List.of(), List.of());
    private static final Vec3 GUN = PLAIN.opening().pilot(Side.P1).position();
    private static final Vec3 RIVAL = PLAIN.opening().pilot(Side.P2).position();
    private static final Aim AIM = new Aim(0, 0, 80);
    /** To the left of the line of {@link #AIM}, so that it pulls against the star. */
    private static final Vec3 PLANET = GUN.plus(new Vec3(-25, 0, -55));

    private final List<Event.ShotEnded> landings = new ArrayList<>();

    @Test
    void aSecondAttractorBendsThePreviewAndTheFlightAlike() {
        Match match = duelWith(CompositionTest::addPlanet);
        List<Vec3> preview =
                new AimGuideCalculator(match).guides(AIM, false).preview().points();
        List<Vec3> unbent = new AimGuideCalculator(duelWith(world -> {}))
                .guides(AIM, false)
                .preview()
                .points();
        ShotRecord forecast = match.field().forecast(AIM, false).shot();

        List<Vec3> flown = new ArrayList<>();
        for (match.submit(new Command.Fire(AIM, null)); match.isBusy(); match.step()) {
            flown.add(match.field().shells().get(0).position());
        }

        assertThat(preview.get(90).distance(unbent.get(90))).isGreaterThan(5);
        assertThat(flown).startsWith(preview.subList(0, preview.size() - 1).toArray(Vec3[]::new));
        assertThat(landings).extracting(Event.ShotEnded::trail).containsExactly(forecast);
        assertThat(new AimGuideCalculator(match)
                        .guides(AIM, false)
                        .trails()
                        .get(0)
                        .points())
                .startsWith(flown.toArray(Vec3[]::new));
    }

    @Test
    void aSolidAttractorStopsShellsAndShips() {
        Match match = duelWith(CompositionTest::addPlanet);
        Vec3 towards = PLANET.minus(GUN).unitOr(Vec3.UP);

        match.play(new Command.Fire(new Aim(towards.bearing(), 0, 100), null));
        match.play(new Command.Fly(towards, 600));

        assertThat(landings.get(0).trail().ending()).isEqualTo(ShotRecord.Ending.BODY);
        assertThat(match.pilot(Side.P1).position().distance(PLANET)
                        - PLANET_RADIUS
                        - RULES.ship().radius())
                .isBetween(0f, 0.5f);
    }

    @Test
    void twoShellsFlyAtOnceAndEachDeliversItsOwnPayload() {
        Match match = duelWith(world -> {
            addPlanet(world);
            addShell(world, 50, RIVAL.plus(Vec3.UP, 20), new Vec3(0, -2, 0), 11);
            addShell(world, 51, RIVAL.plus(Vec3.UP, 70), new Vec3(0, 1, 0), 99);
        });
        assertThat(match.field().shells()).hasSize(2);

        while (match.isBusy()) {
            match.step();
        }

        assertThat(landings).hasSize(2);
        assertThat(landings.get(0).trail().ending()).isEqualTo(ShotRecord.Ending.HIT);
        assertThat(landings.get(1).trail().ticks()).isEqualTo(60);
        assertThat(match.pilot(Side.P2).hull()).isEqualTo(RULES.ship().hull() - 11);
    }

    @Test
    @ExtendWith(WithOpenGl.class)
    void thePictureShowsTheAttractorAndEachShell() {
        Match empty = duelWith(world -> {});
        Match composed = duelWith(world -> {
            addPlanet(world);
            addShell(world, 50, new Vec3(0, 0, 90), new Vec3(1, 0, 0), 1);
            addShell(world, 51, new Vec3(0, 0, -90), new Vec3(-1, 0, 0), 1);
        });
        for (int tick = 0; tick < 20; tick++) {
            composed.step();
        }
        try (Scene scene = new Scene(Content.builtIn(), GraphicsQuality.LOW);
                Target target = new Target(SIZE, SIZE, 1)) {
            Picture before = draw(scene, target, empty);
            Picture after = draw(scene, target, composed);

            assertThat(composed.field().shells())
                    .hasSize(2)
                    .allSatisfy(shell -> assertThat(brightening(scene, before, after, shell.position()))
                            .isGreaterThan(200));
            assertThat(brightening(scene, before, after, PLANET)).isGreaterThan(40);
            assertThat(brightening(scene, before, after, RIVAL.plus(new Vec3(0, 0, 40))))
                    .isZero();
        }
    }

    private static void addPlanet(World world) {
        Table table = world.table(Body.COMPONENT, Solid.COMPONENT, Attractor.COMPONENT);
        long planet = Body.spawn(world, table, 1000, PLANET, PLANET_RADIUS);
        world.set(planet, Attractor.STRENGTH, Attractor.strength(RULES.shell().gravity() / 8));
    }

    private static void addShell(World world, int serial, Vec3 place, Vec3 velocity, int damage) {
        Table table =
                world.table(Body.COMPONENT, Falling.COMPONENT, ShellFuse.COMPONENT, Payload.COMPONENT, Owner.COMPONENT);
        long shell = Body.spawn(world, table, serial, place, 1);
        Body.setVelocity(world, shell, velocity.x(), velocity.y(), velocity.z());
        world.set(shell, ShellFuse.LIFETIME, 60);
        world.set(shell, Payload.DAMAGE, damage);
        world.set(shell, Owner.SHIP, world.query(ActiveShip.COMPONENT).entities()[0]);
    }

    private static Picture draw(Scene scene, Target target, Match match) {
        scene.show(match, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN));
        CameraDirector director = new CameraDirector();
        director.tactical(scene.displayed(), Side.P1, 0);
        target.capture(() -> scene.draw(director, null, SIZE, SIZE));
        return target.read();
    }

    /** How much the sum of red, green and blue has grown where a place appears. */
    private static int brightening(Scene scene, Picture before, Picture after, Vec3 place) {
        Vector3f at = scene.camera()
                .project(VectorConversions.of(place), new Vector3f())
                .mul(SIZE);
        return brightness(after.pixel((int) at.x, (int) at.y)) - brightness(before.pixel((int) at.x, (int) at.y));
    }

    private static int brightness(int rgb) {
        return (rgb >> 16 & 0xFF) + (rgb >> 8 & 0xFF) + (rgb & 0xFF);
    }

    /** A begun duel, whose first turn's world has had something added. */
    private Match duelWith(Consumer<World> additions) {
        Match match = new Match(new Setup(new DuelWith(additions), RULES, PLAIN.seed(), Side.P1, List.of(), List.of()));
        match.listen(event -> {
            if (event instanceof Event.ShotEnded ended) {
                landings.add(ended);
            }
        });
        match.submit(new Command.Begin());
        return match;
    }

    private record DuelWith(Consumer<World> additions) implements Mode {
        @Override
        public Turn startTurn(Setup setup, Keyframe start, Consumer<Event> events) {
            Turn turn = DuelMode.DUEL.startTurn(setup, start, events);
            additions.accept(turn.world());
            return turn;
        }

        @Override
        public Keyframe opening(Setup setup) {
            return DuelMode.DUEL.opening(setup);
        }

        @Override
        public Side firstInRematch(Side first) {
            return first;
        }

        @Override
        public boolean allows(Keyframe keyframe) {
            return DuelMode.DUEL.allows(keyframe);
        }

        @Override
        public String title(List<String> names) {
            return "Composed";
        }
    }
}
