package darkstar.client.cli;

import darkstar.core.content.Json;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** A command that answers in words, or with {@code --json} in JSON alone. */
abstract class ReportingCommand implements Callable<Integer> {
    private final PrintWriter out = StandardStream.OUT.writer();

    @Option(names = "--json", description = "Print JSON, and nothing else, on standard output.")
    private boolean json;

    /** Prints a line of text, unless JSON was asked for. */
    final void tell(String line) {
        if (!json) {
            out.println(line);
        }
    }

    final boolean wantsJson() {
        return json;
    }

    /** Prints a line on standard error, unless JSON was asked for. */
    final void complain(String line) {
        if (!json) {
            StandardStream.ERR.writer().println(line);
        }
    }

    /** False once standard output has been closed, as by {@code | head}. */
    final boolean isOutputOpen() {
        return !System.out.checkError();
    }

    /** Prints the answer as JSON, if JSON was asked for. */
    final void report(Object answer) {
        if (json) {
            out.println(Json.write(answer));
        }
    }
}
