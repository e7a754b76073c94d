package darkstar.client.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars, on standard error if that is a terminal. */
final class ProgressBars {
    private ProgressBars() {}

    /** A bar that is not {@code shown} counts its steps but prints nothing. */
    static ProgressBar bar(String title, int steps, boolean shown) {
        PrintStream screen = shown && StandardStream.ERR.isTerminal()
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
}
