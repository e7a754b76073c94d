package darkstar.render3d.display;

import org.lwjgl.util.tinyfd.TinyFileDialogs;

/** The system's own message box, which needs no window or OpenGL. */
public final class MessageBox {
    /** A box with this title is not shown. The call answers whether it could be, rather than a prompt on the console. */
    private static final String QUERY = "tinyfd_query";

    private MessageBox() {}

    /** Waits until the box is closed. It shows nothing on a Linux desktop with no program for dialogs, such as zenity. */
    public static void showError(String title, String message) {
        if (TinyFileDialogs.tinyfd_messageBox(QUERY, "", "ok", "error", 1) != 0) {
            TinyFileDialogs.tinyfd_messageBox(withoutShellMarks(title), withoutShellMarks(message), "ok", "error", 1);
        }
    }

    /** The library may pass its text through a shell, and so refuses any that has one of these marks. */
    private static String withoutShellMarks(String text) {
        return text.replace('\'', '’').replace('"', '”').replace('`', '‘').replace('$', '＄');
    }
}
