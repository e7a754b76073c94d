package darkstar.client.app;

import darkstar.render3d.display.MessageBox;
import org.tinylog.Logger;

/** Tells of a failure that the game's own window cannot show, in the app, whose icon starts it with no console. */
public final class FailureMessageBox {
    /** The system property that the app's main launcher sets to true. */
    public static final String PROPERTY = "darkstar.messageBoxes";

    private FailureMessageBox() {}

    /** Waits until the box is closed. Outside the app it does nothing, so that no script is kept waiting. */
    public static void show(String message) {
        if (Boolean.getBoolean(PROPERTY)) {
            try {
                MessageBox.showError("Darkstar", message);
            } catch (LinkageError e) {
                Logger.info(e, "No message box could be shown");
            }
        }
    }
}
