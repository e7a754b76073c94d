package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.sound.GameAudio;
import darkstar.render3d.display.Driver;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = "Reports Java, OpenGL, sound and the folders in use. Exits with 3 if no window can open.")
final class DoctorCommand extends ReportingCommand {
    private final Map<String, String> findings = new LinkedHashMap<>();

    @Override
    public Integer call() {
        UserFolders folders = UserFolders.find();
        note("java", Runtime.version() + " at " + System.getProperty("java.home"));
        note("system", System.getProperty("os.name") + " on " + System.getProperty("os.arch"));
        int code = ExitCode.DONE;
        try {
            Window window = Window.open("Darkstar", 640, 400, false);
            try (window) {
                Driver driver = Driver.current();
                note(
                        "opengl",
                        driver.version() + ", " + driver.renderer()
                                + (driver.isSoftware() ? " (drawn by the processor)" : ""));
            }
        } catch (NoGraphicsException e) {
            note("opengl", String.valueOf(e.getMessage()));
            code = ExitCode.MACHINE_LACKS;
        }
        note("sound", GameAudio.probe().orElse("no device, so the game will be silent"));
        note("home", folders.home().toString());
        note("settings", folders.settings().toString());
        note("saves", folders.saves().folder().toString());
        note("rules", folders.rules().folder().toString());
        note("patterns", folders.patterns().folder().toString());
        note("packs", folders.packs().folder().toString());
        note("clips", folders.clips().toString());
        note("logs", folders.logs().toString());
        report(findings);
        return code;
    }

    private void note(String subject, String finding) {
        findings.put(subject, finding);
        tell(String.format("%-9s%s", subject, finding));
    }
}
