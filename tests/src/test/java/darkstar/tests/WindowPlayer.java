package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.AimSolver;
import darkstar.core.content.Json;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays in the real window. It knows the state by replaying the commands that the game saves into a match of its own. */
final class WindowPlayer {
    private static final float DEGREES_A_PIXEL = 0.125f;

    final Match mirror;
    final List<Event> events = new ArrayList<>();

    private final VirtualDisplay display;
    private RunningGame game;
    private int mirrored;

    WindowPlayer(VirtualDisplay display, RunningGame game, Setup setup) {
        this.display = display;
        this.game = game;
        mirror = new Match(setup);
        mirror.listen(events::add);
    }

    /** Goes on with the same match in a game that was started again. */
    void continueIn(RunningGame restarted) {
        game = restarted;
    }

    Path save() throws Exception {
        game.awaitLog("Match: ", 1);
        return Path.of(game.logged("Match: ").get(0));
    }

    Pilot self() {
        return mirror.pilot(mirror.active());
    }

    Pilot rival() {
        return mirror.pilot(mirror.active().rival());
    }

    /** Waits until the game has obeyed a command of this kind, and come to rest. */
    void expect(Class<? extends Command> kind) throws Exception {
        game.await(kind.getSimpleName(), () -> {
            List<String> lines = Files.readAllLines(save()).stream()
                    .filter(line -> line.startsWith("{\"do\"") && line.endsWith("}"))
                    .toList();
            boolean seen = false;
            for (; mirrored < lines.size(); mirrored++) {
                Command command = Json.MAPPER.readValue(lines.get(mirrored), Command.class);
                assertThat(mirror.play(command)).isEmpty();
                seen |= kind.isInstance(command);
            }
            return seen;
        });
    }

    void beginTurn() throws Exception {
        game.awaitLog("Hand-over to turn " + mirror.keyframe().turn(), 1);
        display.press("Return");
        expect(Command.Begin.class);
    }

    /** Drags the aim from where the last shot left it. */
    void aim(float yaw, float pitch) throws Exception {
        int right = Math.round(Trig.wrap(yaw - self().aim().yaw()) / DEGREES_A_PIXEL);
        int down = Math.round((self().aim().pitch() - pitch) / DEGREES_A_PIXEL);
        for (int drags = 3; drags > 0; drags--) {
            display.drag(right / drags, down / drags);
            right -= right / drags;
            down -= down / drags;
        }
    }

    void shootAt(Vec3 target) throws Exception {
        Aim aim = AimSolver.at(mirror, target).aim(self().aim().power());
        aim(aim.yaw(), aim.pitch());
        display.press("f");
        expect(Command.Fire.class);
    }

    boolean saw(Class<? extends Event> kind) {
        return events.stream().anyMatch(kind::isInstance);
    }
}
