package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.danmaku.text.MarkedLine;
import java.util.List;

/** Tells the player something, and waits until they have read it. */
public final class NoticeDialog implements Dialog {
    private static final float WIDTH = 720;
    private static final int MOST_LINES = 6;

    /** A fault with its marked line is twice as tall. */
    private static final int MOST_MARKED_LINES = 3;

    private static final int LONGEST_LINE = 420;

    private final String title;
    private final List<String> all;
    private final Form form = new Form();
    private final int linesAPage;
    private int first;

    public NoticeDialog(String title, List<String> lines) {
        this.title = title;
        all = List.copyOf(lines);
        linesAPage = lines.stream().anyMatch(line -> MarkedLine.in(line).isPresent()) ? MOST_MARKED_LINES : MOST_LINES;
    }

    public NoticeDialog(String title, BadInputException problem) {
        this(title, problem.faults());
    }

    @Override
    public boolean show(Ui ui) {
        List<String> lines = all.subList(first, Math.min(all.size(), first + linesAPage));
        int later = all.size() - first - lines.size();
        Layout text = Layout.column(10);
        lines.forEach(line -> text.add(FaultText.of(ui, line, ui.type().body(), Palette.MUTED, LONGEST_LINE)));
        Button next = new Button(ui, form, later > 0 ? later + " more" : "OK").onPress(() -> first += linesAPage);
        PanelFrames.dialog(
                ui,
                WIDTH,
                Layout.column(18).add(Text.heading(ui, title)).add(text).add(next.aligned(Anchor.RIGHT)));
        form.end(ui);
        return first < all.size() && !ui.input().take(Action.BACK);
    }
}
