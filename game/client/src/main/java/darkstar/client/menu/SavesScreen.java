package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Match;
import darkstar.core.save.Recording;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import darkstar.render3d.scene.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The saves, newest first, a page at a time. Only the page in view is read, so the list is as quick with a thousand. */
final class SavesScreen implements Screen {
    private static final int A_PAGE = 5;
    private static final float ROW = 92;
    private static final float GAP = 8;
    private static final int PICTURE_WIDTH = 320;
    private static final int PICTURE_HEIGHT = 180;

    private record Row(SaveEntry entry, @Nullable Target picture) {}

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private final List<Row> rows = new ArrayList<>();
    private List<Path> paths = List.of();
    private int page;
    private boolean stale;

    /** The screen closes a frame late, since the canvas needs its thumbnails until the frame ends. */
    private boolean leaving;

    SavesScreen(ScreenContext context, MenuBackground backdrop) {
        this.context = context;
        this.backdrop = backdrop;
    }

    @Override
    public void enter() {
        paths = context.saves().saves();
        turnTo(page);
        Logger.info("Saves: {}", paths.size());
    }

    @Override
    public void frame(Ui ui) {
        if (stale) {
            loadPage();
        }
        backdrop.draw(ui, MenuBackground.BESIDE_BUTTONS);
        if (dialog.show(ui)) {
            return;
        }
        if (leaving) {
            context.screens().back();
            return;
        }
        Layout list = Layout.column(GAP);
        rows.forEach(row -> list.add(ROW, row(ui, row)));
        Text nothing = Text.body(ui, "Nothing yet. Every match saves itself here as you play.")
                .muted()
                .centred();
        Text pageNumber = Text.body(ui, pages() > 1 ? "Page " + (page + 1) + " of " + pages() : "")
                .muted();
        Button newer = new Button(ui, form, "Newer");
        Button older = new Button(ui, form, "Older");
        Button back = Button.showingKey(ui, form, "Back", Action.BACK);
        PanelFrames.draw(
                ui,
                Anchor.CENTRE,
                960,
                Palette.LINE,
                Layout.column(14)
                        .add(Widgets.nameAndValue(Text.title(ui, "Saves and replays"), pageNumber))
                        .add(A_PAGE * (ROW + GAP), paths.isEmpty() ? nothing : list)
                        .add(Layout.row(0)
                                .addIf(pages() > 1, Button.row(newer, older))
                                .spring()
                                .add(back)));
        form.end(ui);
        int step = older.wasPressed() || ui.input().take(Action.TURN_ON)
                ? 1
                : newer.wasPressed() || ui.input().take(Action.TURN_BACK)
                        ? -1
                        : -ui.input().pointer().wheelPages();
        if (back.wasPressed() || ui.input().take(Action.BACK)) {
            leaving = true;
        } else if (page + step >= 0 && page + step < pages() && step != 0) {
            turnTo(page + step);
        }
    }

    @Override
    public void close() {
        dropRows();
    }

    private Element row(Ui ui, Row row) {
        SaveEntry entry = row.entry();
        Target picture = row.picture();
        Element thumbnail = picture == null
                ? Text.title(ui, "?").colour(Palette.FAINT).centred()
                : box -> ui.canvas().picture(picture, box, 5);
        int colour = entry.save() == null ? Palette.DANGER : entry.hasMoreToPlay() ? Palette.SAFE : Palette.STAR;
        Layout words = Layout.column(4)
                .padding(10, 7)
                .add(Text.strong(ui, entry.name()))
                .add(Text.body(ui, entry.state()).colour(colour))
                .add(Text.small(ui, entry.save() == null ? EnglishText.title(entry.problem()) : entry.origin()));
        return Layout.row(8)
                .padding(6)
                .background(Widgets.pressable(
                        ui, form, () -> dialog.open(new SaveOptionsDialog(context, entry, dialog, this::enter))))
                .add(142, thumbnail)
                .fill(words);
    }

    private int pages() {
        return Math.max(1, (paths.size() + A_PAGE - 1) / A_PAGE);
    }

    private void turnTo(int next) {
        page = Math.min(next, pages() - 1);
        stale = true;
    }

    /** Call it at the start of a frame, since it frees thumbnails that the canvas needs until a frame ends. */
    private void loadPage() {
        dropRows();
        for (Path path : paths.subList(page * A_PAGE, Math.min(paths.size(), (page + 1) * A_PAGE))) {
            SaveEntry entry = SaveEntry.read(path, context.saves());
            rows.add(new Row(
                    entry, entry.save() == null ? null : picture(entry.save().recording())));
        }
        backdrop.showAgain();
        stale = false;
    }

    /** Drawn afresh from the latest keyframe, so a save needs to hold no picture. */
    private Target picture(Recording recording) {
        Keyframe last = recording.current().start();
        Outcome outcome = last.outcome();
        Side side = outcome == null || outcome.winner() == null ? last.active() : outcome.winner();
        Scene scene = context.scene();
        scene.show(
                new Match(recording.header().setup(), last), recording.header().players());
        CameraDirector director = new CameraDirector();
        director.portrait(scene.displayed(), side, 0);
        Target picture = new Target(PICTURE_WIDTH, PICTURE_HEIGHT, 1);
        picture.capture(() -> scene.draw(director, null, PICTURE_WIDTH, PICTURE_HEIGHT));
        return picture;
    }

    private void dropRows() {
        rows.stream().map(Row::picture).filter(Objects::nonNull).forEach(Target::close);
        rows.clear();
    }
}
