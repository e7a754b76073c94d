package darkstar.client.ui;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the one dialog that a screen has open, if any. A dialog may open another in its place. */
public final class DialogSlot {
    private @Nullable Dialog panel;

    public void open(Dialog next) {
        panel = next;
    }

    public void close() {
        panel = null;
    }

    public Optional<Dialog> current() {
        return Optional.ofNullable(panel);
    }

    /** Shows the dialog, and says whether there was one. */
    public boolean show(Ui ui) {
        Dialog open = panel;
        if (open != null && !open.show(ui) && open.equals(panel)) {
            panel = null;
        }
        return open != null;
    }
}
