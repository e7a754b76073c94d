package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import java.util.List;

/** Tells the player something, and waits until they have read it. */
public final class NoticeDialog implements Dialog {
    private static final float WIDTH = 720;
    private static final int MOST_LINES = 6;
    private static final int LONGEST_LINE = 420;

    private final String title;
    private final List<String> all;
    private final Form form = new Form();
    private int first;

    public NoticeDialog(String title, List<String> lines) {
        this.title = title;
        all = List.copyOf(lines);
    }

    public NoticeDialog(String title, BadInputException problem) {
        this(title, problem.faults());
    }

    @Override
    public boolean show(Ui ui) {
        List<String> lines = all.subList(first, Math.min(all.size(), first + MOST_LINES));
        int later = all.size() - first - lines.size();
        Layout text = Layout.column(10);
        lines.forEach(line -> text.add(FaultText.of(ui, line, ui.type().body(), Palette.MUTED, LONGEST_LINE)));
        Button next = new Button(ui, form, later > 0 ? later + " more" : "OK").onPress(() -> first += MOST_LINES);
        PanelFrames.dialog(
                ui,
                WIDTH,
                Layout.column(18).add(Text.heading(ui, title)).add(text).add(next.aligned(Anchor.RIGHT)));
        form.end(ui);
        return first < all.size() && !ui.input().take(Action.BACK);
    }
}
