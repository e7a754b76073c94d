package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Plays through a PulseAudio server of its own, which has two silent devices. */
@EnabledIfSystemProperty(named = "darkstar.thorough", matches = "true")
class SoundDeviceIT {
    @TempDir
    Path home;

    @Test
    void soundMovesToHeadphonesThatBecomeTheDefaultAndTheGameStillQuits() throws Exception {
        TestEnvironment.require("pulseaudio");
        TestEnvironment.require("pactl");
        Process server = withOwnServer(new ProcessBuilder(
                        "pulseaudio",
                        "-n",
                        "--exit-idle-time=-1",
                        "--load=module-native-protocol-unix auth-anonymous=1 socket=" + home.resolve("socket"),
                        "--load=module-null-sink sink_name=speakers sink_properties=device.description=Speakers",
                        "--load=module-null-sink sink_name=headphones sink_properties=device.description=Headphones"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, withOwnServer(GameProcess.of(home)))) {
            game.awaitLog("Sound: ", 1);
            GameProcess.run(withOwnServer(new ProcessBuilder("pactl", "set-default-sink", "headphones")));
            game.awaitLog("Sound: ", 2);
            assertThat(game.logged("Sound: ")).containsExactly("Speakers", "Headphones");
            display.press("Escape");
            game.choose("Quit");
            assertThat(game.exitCode()).isZero();
        } finally {
            server.destroy();
            server.onExit().join();
        }
    }

    private ProcessBuilder withOwnServer(ProcessBuilder program) {
        program.environment().put("PULSE_SERVER", "unix:" + home.resolve("socket"));
        program.environment().put("HOME", home.toString());
        program.environment().put("XDG_RUNTIME_DIR", home.toString());
        return program;
    }
}
