package darkstar.client.cli;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;
import org.jline.utils.OSUtils;

/** Standard output or standard error. A console gets text in its own encoding, and a file or a pipe gets UTF-8. */
@SuppressWarnings("ImmutableEnumChecker") // Its supplier holds no state.
enum StandardStream {
    OUT("stdout", () -> System.out),
    ERR("stderr", () -> System.err);

    private final String name;
    private final Supplier<PrintStream> stream;

    StandardStream(String name, Supplier<PrintStream> stream) {
        this.name = name;
        this.stream = stream;
    }

    PrintWriter writer() {
        return new PrintWriter(stream.get(), true, charset());
    }

    Charset charset() {
        // The property lost its prefix in Java 19.
        String named = System.getProperty(name + ".encoding", System.getProperty("sun." + name + ".encoding", "UTF-8"));
        return !named.equals("UTF-8") && Charset.isSupported(named) && isTerminal()
                ? Charset.forName(named)
                : StandardCharsets.UTF_8;
    }

    /** {@link System#console} would not do, since it cannot tell the two streams apart. */
    boolean isTerminal() {
        try {
            if (OSUtils.IS_WINDOWS) {
                long handle =
                        Kernel32.GetStdHandle(this == OUT ? Kernel32.STD_OUTPUT_HANDLE : Kernel32.STD_ERROR_HANDLE);
                return Kernel32.GetConsoleMode(handle, new int[1]) != 0;
            }
            return CLibrary.isatty(this == OUT ? 1 : 2) != 0;
        } catch (LinkageError e) {
            // JLine has no native library for this system.
            return false;
        }
    }
}
