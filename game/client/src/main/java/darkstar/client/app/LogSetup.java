package darkstar.client.app;

import darkstar.core.content.FileErrorText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.tinylog.Logger;
import org.tinylog.configuration.Configuration;

/** Sends the log to a rolling file, and warnings to standard error as well. */
public final class LogSetup {
    private LogSetup() {}

    /** Call it before anything is logged. A folder that cannot be written costs the file, not the game. */
    public static void start(UserFolders folders) {
        Configuration.set("writerConsole", "console");
        Configuration.set("writerConsole.level", "warn");
        Configuration.set("writerConsole.stream", "err");
        Configuration.set("writerConsole.format", "darkstar: {message-only}");
        try {
            if (folders.logs().toString().matches("(?s).*[{}].*")) {
                throw new IOException("the logger takes braces in a path for its own");
            }
            // tinylog prints a stack trace if it cannot open its file, so that is tried here first.
            // A temporary file would cost the start a secure random generator.
            Files.delete(
                    Files.createFile(Files.createDirectories(folders.logs()).resolve("probe-" + System.nanoTime())));
        } catch (IOException e) {
            Logger.warn(
                    "No log is kept, as {} cannot be written ({}). Set DARKSTAR_HOME to a folder that can.",
                    folders.logs(),
                    FileErrorText.describe(e));
            return;
        }
        Configuration.set("writerFile", "rolling file");
        Configuration.set("writerFile.file", folders.logs() + File.separator + "darkstar-{count}.log");
        Configuration.set("writerFile.level", "info");
        Configuration.set("writerFile.charset", "UTF-8");
        Configuration.set("writerFile.policies", "startup, size: 2mb");
        Configuration.set("writerFile.backups", "9");
        Configuration.set("writerFile.format", "{date: yyyy-MM-dd HH:mm:ss.SSS} {level} {message}");
    }
}
