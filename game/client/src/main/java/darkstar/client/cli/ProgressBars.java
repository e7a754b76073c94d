package darkstar.client.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.nativ.CLibrary;
import org.jline.nativ.Kernel32;
import org.jline.utils.OSUtils;

/** Progress bars, on standard error if that is a terminal. */
final class ProgressBars {
    private static final int STANDARD_ERROR = 2;

    private ProgressBars() {}

    /** A bar that is not {@code shown} counts its steps but prints nothing. */
    static ProgressBar bar(String title, int steps, boolean shown) {
        PrintStream screen = shown && isOnATerminal()
                ? System.err
                : new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        return new ProgressBarBuilder()
                .setTaskName(title)
                .setInitialMax(Math.max(1, steps))
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(500)
                .setConsumer(new DelegatingProgressBarConsumer(line -> screen.print("\r" + line), 78) {
                    @Override
                    public void close() {
                        screen.println();
                    }
                })
                .build();
    }

    /** {@link System#console} would not do, since it says nothing of standard error. */
    private static boolean isOnATerminal() {
        try {
            return OSUtils.IS_WINDOWS
                    ? Kernel32.GetConsoleMode(Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE), new int[1]) != 0
                    : CLibrary.isatty(STANDARD_ERROR) != 0;
        } catch (LinkageError e) {
            // A system that JLine has no native library for does without bars.
            return false;
        }
    }
}
