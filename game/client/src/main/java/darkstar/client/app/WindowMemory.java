package darkstar.client.app;

import darkstar.client.storage.JsonFile;
import darkstar.render3d.display.Window;
import darkstar.render3d.display.WindowPlacement;

/** Puts the window back where it was last time, and keeps {@code window.json} up to date. */
final class WindowMemory {
    /** What the file holds until the window has been placed. */
    private static final WindowPlacement UNKNOWN = new WindowPlacement(0, 0, 0, 0, false);

    private final Window window;
    private final JsonFile<WindowPlacement> file;

    WindowMemory(Window window, UserFolders folders) {
        this.window = window;
        file = new JsonFile<>(folders.window(), WindowPlacement.class, UNKNOWN);
    }

    /**
     * A first window is placed too, since on a scaled screen it opens larger than the work area. A size below the least is ignored, as
     * only an edit can have made it.
     */
    void restore(int leastWidth, int leastHeight) {
        boolean known = file.get().width() >= leastWidth && file.get().height() >= leastHeight;
        window.place(known ? file.get() : window.placement());
    }

    /** A maximised window keeps the size that it goes back to, and a minimised one has no useful place. */
    void remember() {
        if (!window.isMinimised()) {
            WindowPlacement now = window.placement();
            file.change(old -> now.maximised() && !old.equals(UNKNOWN)
                    ? new WindowPlacement(old.x(), old.y(), old.width(), old.height(), true)
                    : now);
        }
    }
}
