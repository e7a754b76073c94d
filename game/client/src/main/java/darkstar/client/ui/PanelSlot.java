package darkstar.client.ui;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the one dialog that a screen has open, if any. A dialog may open another in its place. */
public final class PanelSlot {
    private @Nullable Panel panel;

    public void open(Panel next) {
        panel = next;
    }

    public void close() {
        panel = null;
    }

    public Optional<Panel> current() {
        return Optional.ofNullable(panel);
    }

    /** Shows the dialog, and says whether there was one. */
    public boolean show(Ui ui) {
        Panel open = panel;
        if (open != null && !open.show(ui) && open.equals(panel)) {
            panel = null;
        }
        return open != null;
    }
}
