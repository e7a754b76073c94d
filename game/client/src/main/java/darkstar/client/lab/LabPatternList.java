package darkstar.client.lab;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.input.MouseState;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.MatchContent;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.render3d.canvas.Box;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The lab's list: the player's files, then the built-in barrages and flares. */
final class LabPatternList {
    private static final float ROW = 25;
    private static final float GAP = 2;

    private final PlayerBarrageFolder folder;
    private final List<LabPattern> patterns = new ArrayList<>();
    private LabPattern chosen;
    private int top;

    LabPatternList(MatchContent builtIn, PlayerBarrageFolder folder) {
        this.folder = folder;
        builtIn.all().forEach(barrage -> patterns.add(new LabPattern(barrage)));
        rescan();
        chosen = patterns.get(0);
    }

    LabPattern chosen() {
        return chosen;
    }

    void choose(Path file) {
        chosen = add(file);
    }

    /** Lists the files that have appeared in the folder. */
    void rescan() {
        folder.files().forEach(this::add);
    }

    /** Returns whether another pattern was chosen. */
    boolean show(Ui ui, Box box) {
        Input input = ui.input();
        int before = patterns.indexOf(chosen);
        int step = input.takeRepeating(Action.NEXT_PATTERN) ? 1 : input.takeRepeating(Action.LAST_PATTERN) ? -1 : 0;
        if (input.pointer().isOver(box)) {
            step -= input.pointer().wheelRows();
        }
        int next = Math.max(0, Math.min(patterns.size() - 1, before + step));
        int rows = (int) ((box.height() + GAP) / (ROW + GAP));
        top = Math.max(0, Math.min(patterns.size() - rows, Math.max(next - rows + 2, Math.min(next - 1, top))));
        chosen = patterns.get(next);
        Layout list = Layout.column(GAP);
        patterns.subList(top, Math.min(patterns.size(), top + rows))
                .forEach(pattern -> list.add(ROW, row(ui, pattern)));
        list.draw(box);
        if (patterns.size() > rows) {
            float share = box.height() / patterns.size();
            ui.canvas().fill(new Box(box.right() + 5, box.y() + top * share, 3, rows * share), 1.5f, Palette.FAINT);
        }
        return patterns.indexOf(chosen) != before;
    }

    private Element row(Ui ui, LabPattern pattern) {
        boolean lit = pattern.equals(chosen);
        MouseState pointer = ui.input().pointer();
        return Layout.row(0)
                .padding(10, 0)
                .background(box -> {
                    if (lit || pointer.isOver(box)) {
                        ui.canvas().fill(box, 6, lit ? Palette.STAR : Palette.WELL);
                    }
                    chosen = pointer.takeClick(box) ? pattern : chosen;
                })
                .fill(Text.body(ui, pattern.name)
                        .colour(lit ? Palette.INK : pattern.isFile() ? Palette.AMBER : Palette.TEXT));
    }

    private LabPattern add(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return patterns.stream().filter(known -> known.isOf(whole)).findFirst().orElseGet(() -> {
            LabPattern fresh = new LabPattern(whole);
            patterns.add((int) patterns.stream().filter(LabPattern::isFile).count(), fresh);
            return fresh;
        });
    }
}
