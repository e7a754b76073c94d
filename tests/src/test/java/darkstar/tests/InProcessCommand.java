package darkstar.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.cli.Darkstar;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;
import org.apache.commons.io.output.BrokenOutputStream;

/**
 * Runs a command in the tests' own JVM, which saves starting one. Give it absolute paths. All such commands share one
 * home folder, so a case that writes there, or that depends on the environment, needs a {@link GameProcess}.
 */
final class InProcessCommand {
    private InProcessCommand() {}

    static CommandResult run(Object... arguments) {
        return run(false, arguments);
    }

    /** Every write to standard output fails, as it does on a full disk. */
    static CommandResult runWithFailingOutput(Object... arguments) {
        return run(true, arguments);
    }

    private static synchronized CommandResult run(boolean outputFails, Object[] arguments) {
        assertThat(System.getenv("DARKSTAR_HOME"))
                .as("DARKSTAR_HOME, which the build sets to keep tests away from a player's files")
                .isNotEmpty();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        System.setOut(new PrintStream(outputFails ? new BrokenOutputStream() : out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int code = Darkstar.run(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
            return new CommandResult(code, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }
}
