package darkstar.client.app;

import darkstar.client.input.Input;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Ui;
import darkstar.core.content.TextSanitiser;
import darkstar.render3d.display.Window;
import darkstar.render3d.scene.Target;
import java.util.List;
import org.tinylog.Logger;

/** Tells the player of a crash, in the window if that still works, since a game started from an icon has no console. */
final class CrashNotice {
    private CrashNotice() {}

    /** {@code began} is when play began, by the wall clock in milliseconds. */
    static CrashException after(Throwable failure, UserFolders folders, long began, Window window, Input input) {
        List<String> lines = List.of(
                logAndDescribe(failure),
                folders.saves().saves().stream()
                        .limit(1)
                        .filter(save -> save.toFile().lastModified() >= began)
                        .map(save -> "Your match is saved as " + save + ". Choose Continue to go on with it.")
                        .findFirst()
                        .orElse(
                                "A match that was being played is saved up to this moment, in the file that you named or in "
                                        + folders.saves().folder() + "."),
                whereTheLogIs(folders));
        try {
            show(new NoticeDialog("Sorry, something went wrong", lines), window, input);
        } catch (RuntimeException | LinkageError | VirtualMachineError e) {
            failure.addSuppressed(e);
            FailureMessageBox.show(String.join("\n", lines));
        }
        return new CrashException(lines, failure);
    }

    /** For a failure outside play, when there may be no window. */
    static CrashException withoutAWindow(Throwable failure, UserFolders folders) {
        List<String> lines = List.of(logAndDescribe(failure), whereTheLogIs(folders));
        FailureMessageBox.show(String.join("\n", lines));
        return new CrashException(lines, failure);
    }

    private static String logAndDescribe(Throwable failure) {
        Logger.info(failure, "An internal error");
        return TextSanitiser.oneLine("Darkstar has stopped on an internal error: " + failure);
    }

    private static String whereTheLogIs(UserFolders folders) {
        return "The details are in the newest log in " + folders.logs() + ".";
    }

    private static void show(Dialog notice, Window window, Input input) {
        DialogSlot slot = new DialogSlot();
        slot.open(notice);
        input.capture(null);
        Target.bindWindow();
        try (Ui ui = new Ui(input, signal -> {})) {
            while (slot.current().isPresent() && !window.isCloseRequested()) {
                window.poll();
                Target.clear(window.width(), window.height());
                ui.frame(window.width(), window.height(), 0, slot::show);
                window.present();
            }
        }
    }
}
