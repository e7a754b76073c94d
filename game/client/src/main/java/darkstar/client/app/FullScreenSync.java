package darkstar.client.app;

import darkstar.client.settings.Setting;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Keeps the window and the full screen setting alike, whichever changes. On macOS the green button changes the window. */
final class FullScreenSync {
    private final BooleanSupplier isFull;
    private final Consumer<Boolean> setFull;
    private boolean lastWanted;
    private boolean lastShown;

    /** The window may take some frames to do as {@code setFull} says. */
    FullScreenSync(BooleanSupplier isFull, Consumer<Boolean> setFull) {
        this.isFull = isFull;
        this.setFull = setFull;
    }

    /** Call it once a frame. Returns whether the window has gone into full screen, or come out. */
    boolean update(JsonFile<Settings> settings) {
        if (settings.get().fullscreen() != lastWanted) {
            lastWanted = !lastWanted;
            setFull.accept(lastWanted);
        }
        boolean shown = isFull.getAsBoolean();
        if (shown == lastShown) {
            return false;
        }
        lastShown = shown;
        lastWanted = shown;
        settings.change(old -> old.with(Setting.FULLSCREEN, shown));
        return true;
    }
}
