package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.core.content.BadInputException;
import darkstar.core.content.PlainText;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** Tells the player something, and waits until they have read it. */
public final class NoticeDialog implements Panel {
    private static final float WIDTH = 720;
    private static final int MOST_LINES = 6;
    private static final int LONGEST_LINE = 260;
    private static final float GAP = 10;

    private final String title;
    private final List<String> all;
    private final Form form = new Form();
    private int first;

    public NoticeDialog(String title, List<String> lines) {
        this.title = title;
        all = lines.stream().map(line -> PlainText.shorten(line, LONGEST_LINE)).toList();
    }

    public NoticeDialog(String title, BadInputException problem) {
        this(title, String.valueOf(problem.getMessage()).lines().toList());
    }

    @Override
    public boolean show(Ui ui) {
        List<String> lines = all.subList(first, Math.min(all.size(), first + MOST_LINES));
        int later = all.size() - first - lines.size();
        List<Float> heights = lines.stream()
                .map(line -> ui.canvas().height(line, WIDTH - 56, ui.type().body()) + GAP)
                .toList();
        Box room = ui.dialogue(WIDTH, 156 + heights.stream().reduce(0f, Float::sum));
        ui.text(title, room.row(0, 26), ui.type().heading(), Align.LEFT, Palette.TEXT);
        float down = 44;
        for (int i = 0; i < lines.size(); i++) {
            ui.canvas()
                    .paragraph(
                            lines.get(i),
                            room.row(down, heights.get(i)),
                            ui.type().body(),
                            Align.LEFT,
                            Palette.MUTED);
            down += heights.get(i);
        }
        boolean pressed = form.button(
                ui,
                room.row(room.height() - 44, 44).column(room.width() - 170, 170),
                later > 0 ? later + " more" : "OK");
        first += pressed ? MOST_LINES : 0;
        form.end(ui);
        return first < all.size() && !ui.input().take(Action.BACK);
    }
}
