package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.Scene;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.match.Match;
import darkstar.core.save.Recording;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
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
    private static final float ROW = 100;
    private static final int PICTURE_WIDTH = 320;
    private static final int PICTURE_HEIGHT = 180;

    private record Row(SaveEntry entry, @Nullable Target picture) {}

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();
    private final List<Row> rows = new ArrayList<>();
    private List<Path> paths = List.of();
    private int page;
    private boolean stale;

    /** It closes a frame late, for the sake of its pictures too. */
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
        if (dialogue.show(ui)) {
            return;
        }
        if (leaving) {
            context.screens().back();
            return;
        }
        Box room = ui.panel(Box.centred(ui.bounds().centreX(), ui.bounds().centreY(), 960, 672), Palette.LINE);
        ui.text("Saves and replays", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        ui.text(
                pages() > 1 ? "Page " + (page + 1) + " of " + pages() : "",
                room.row(0, 36),
                ui.type().body(),
                Align.RIGHT,
                Palette.MUTED);
        if (paths.isEmpty()) {
            ui.text(
                    "Nothing yet. Every match saves itself here as you play.",
                    room.row(250, 30),
                    ui.type().body(),
                    Align.CENTRE,
                    Palette.MUTED);
        }
        for (int i = 0; i < rows.size(); i++) {
            show(ui, room.row(54 + i * ROW, ROW - 8), rows.get(i));
        }
        Box foot = room.row(room.height() - 44, 44);
        String choice = pages() > 1 ? form.buttons(ui, foot.column(0, 340), List.of("Newer", "Older")) : "";
        boolean back = form.button(
                ui, foot.column(foot.width() - 170, 170), "Back  (" + ui.input().label(Action.BACK) + ")");
        form.end(ui);
        int step = choice.equals("Older") || ui.input().take(Action.TURN_ON)
                ? 1
                : choice.equals("Newer") || ui.input().take(Action.TURN_BACK)
                        ? -1
                        : -Math.round(Math.signum(ui.input().pointer().wheel()));
        if (back || ui.input().take(Action.BACK)) {
            leaving = true;
        } else if (page + step >= 0 && page + step < pages() && step != 0) {
            turnTo(page + step);
        }
    }

    @Override
    public void close() {
        dropRows();
    }

    private void show(Ui ui, Box box, Row row) {
        SaveEntry entry = row.entry();
        if (form.row(ui, box)) {
            dialogue.open(new SaveActions(context, entry, dialogue, this::enter));
        }
        Box frame = box.inset(6).column(0, 142);
        if (row.picture() != null) {
            ui.canvas().picture(row.picture(), frame, 5);
        } else {
            ui.text("?", frame, ui.type().title(), Align.CENTRE, Palette.FAINT);
        }
        Box words = box.column(166, box.width() - 182);
        ui.text(entry.name(), words.row(12, 22), ui.type().strong(), Align.LEFT, Palette.TEXT);
        ui.text(
                entry.state(),
                words.row(36, 22),
                ui.type().body(),
                Align.LEFT,
                entry.save() == null ? Palette.DANGER : entry.hasMoreToPlay() ? Palette.SAFE : Palette.STAR);
        ui.text(
                entry.save() == null ? EnglishText.title(entry.problem()) : entry.origin(),
                words.row(60, 20),
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
    }

    private int pages() {
        return Math.max(1, (paths.size() + A_PAGE - 1) / A_PAGE);
    }

    private void turnTo(int next) {
        page = Math.min(next, pages() - 1);
        stale = true;
    }

    /** At the start of a frame, since until the end of one the canvas may still need the old pictures. */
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
