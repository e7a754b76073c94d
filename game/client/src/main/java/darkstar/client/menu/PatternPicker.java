package darkstar.client.menu;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.BarragePreview;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.MatchPatterns;
import darkstar.core.content.PatternFolder;
import darkstar.core.content.PlainText;
import darkstar.core.rules.Rules;
import darkstar.danmaku.paint.Stencil;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.PatternException;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds the players' own patterns, and a taunt of their own, to the coming match's shop. */
final class PatternPicker implements Panel {
    private static final int A_PAGE = 7;
    private static final float ROW = 44;
    private static final int LONGEST_TAUNT = 16;
    private static final List<Lift> LIFTS = List.of(Lift.values());

    private final ScreenContext context;
    private final Form form = new Form();
    private final Map<Path, Barrage> sound = new HashMap<>();
    private final Map<Path, String> problems = new HashMap<>();
    private final Map<Path, Lift> chosen = new TreeMap<>();
    private List<Path> files = List.of();
    private @Nullable BarragePreview reel;
    private @Nullable Path shown;

    private String taunt = "";
    private Optional<Barrage> spelled = Optional.empty();
    private int page;

    PatternPicker(ScreenContext context) {
        this.context = context;
    }

    /** Reads the folder afresh, keeping the choices among what is still there. */
    Panel opened(Rules rules) {
        files = context.patterns().files();
        chosen.keySet().retainAll(files);
        sound.clear();
        problems.clear();
        shown = null;
        page = 0;
        reel = new BarragePreview(context.scene().patternScene(), rules);
        form.focusOn(0);
        return this;
    }

    int count() {
        return chosen.size() + (spelled.isPresent() ? 1 : 0);
    }

    /** The built-in patterns and the chosen ones, as their files now stand. */
    MatchPatterns arsenal() throws BadInputException {
        MatchPatterns arsenal = context.content().arsenal();
        for (Map.Entry<Path, Lift> choice : chosen.entrySet()) {
            arsenal = arsenal.with(PatternFolder.read(choice.getKey()).lifted(choice.getValue()));
        }
        return spelled.isPresent() ? arsenal.with(spelled.get()) : arsenal;
    }

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(1060, 620);
        ui.text("Your own barrages", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        ui.text(
                "From " + PlainText.oneLine(context.patterns().folder().toString()),
                room.row(40, 20),
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        Box list = room.column(0, 540).row(76, A_PAGE * ROW);
        List<Path> inView = files.subList(page * A_PAGE, Math.min(files.size(), (page + 1) * A_PAGE));
        for (int i = 0; i < inView.size(); i++) {
            showFile(ui, list.row(i * ROW, ROW - 6), inView.get(i));
        }
        if (files.isEmpty()) {
            ui.canvas()
                    .paragraph(
                            "Put a Lua script (.lua), a BulletML file (.xml) or a picture drawn in text (.txt) in that folder, and it is listed here. The Pattern Lab can start one for you.",
                            list,
                            ui.type().body(),
                            Align.LEFT,
                            Palette.TEXT);
        }
        ui.text(
                "A TAUNT, SPELLED IN BULLETS",
                list.row(list.height() + 20, 16),
                ui.type().label(),
                Align.LEFT,
                Palette.MUTED);
        spell(form.field(ui, list.row(list.height() + 42, 44), taunt, "Type a few words", LONGEST_TAUNT, Palette.TEXT));
        shown = form.isLastFocused() ? null : shown;
        showPreview(ui, room.column(570, room.width() - 570).row(76, 420));

        Box foot = room.row(room.height() - 44, 44);
        int pages = (files.size() + A_PAGE - 1) / A_PAGE;
        if (pages > 1) {
            page = form.pager(ui, foot, page, pages);
        }
        boolean done = form.done(ui, foot);
        form.end(ui);
        return !done && !ui.input().take(Action.BACK);
    }

    private void showFile(Ui ui, Box row, Path file) {
        Optional<Barrage> barrage = read(file);
        Lift lift = chosen.get(file);
        Box toggle = lift == null ? row : row.column(0, 380);
        if (form.row(ui, toggle) && chosen.remove(file) == null) {
            barrage.ifPresent(
                    added -> chosen.put(file, added.pattern().staging().lift()));
        }
        shown = form.isLastFocused() ? file : shown;
        ui.text(
                PlainText.oneLine(String.valueOf(file.getFileName())),
                toggle.column(14, toggle.width() - 130),
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        ui.text(
                barrage.isEmpty() ? "Has a fault" : lift == null ? "Add" : "In the shop",
                toggle.column(0, toggle.width() - 14),
                ui.type().small(),
                Align.RIGHT,
                barrage.isEmpty() ? Palette.DANGER : lift == null ? Palette.MUTED : Palette.SAFE);
        if (lift != null) {
            int step = form.stepper(
                    ui, row.column(388, 152), EnglishText.title(lift.name().toLowerCase(Locale.ROOT)), Palette.TEXT);
            shown = form.isLastFocused() ? file : shown;
            chosen.replace(file, LIFTS.get(Math.floorMod(LIFTS.indexOf(lift) + step, LIFTS.size())));
        }
    }

    private void showPreview(Ui ui, Box box) {
        Path file = shown;
        if (file != null && problems.containsKey(file)) {
            ui.canvas().paragraph(problems.get(file), box, ui.type().body(), Align.LEFT, Palette.DANGER);
            return;
        }
        (file == null ? spelled : read(file).map(barrage -> asChosen(file, barrage)))
                .ifPresentOrElse(barrage -> requireNonNull(reel).show(ui, box, barrage), () -> {
                    Box empty = box.row(0, 0.75f * box.width());
                    ui.canvas().outline(empty, 8, 1, Palette.LINE);
                    ui.text(
                            "Type a taunt or choose a file, to see it fly",
                            empty,
                            ui.type().body(),
                            Align.CENTRE,
                            Palette.MUTED);
                });
    }

    private Barrage asChosen(Path file, Barrage barrage) {
        return barrage.lifted(
                chosen.getOrDefault(file, barrage.pattern().staging().lift()));
    }

    private Optional<Barrage> read(Path file) {
        if (!sound.containsKey(file) && !problems.containsKey(file)) {
            try {
                sound.put(file, PatternFolder.read(file));
            } catch (BadInputException e) {
                problems.put(file, String.valueOf(e.getMessage()));
            }
        }
        return Optional.ofNullable(sound.get(file));
    }

    private void spell(String text) {
        if (!text.equals(taunt)) {
            taunt = text;
            try {
                spelled = Optional.of(new Barrage(
                        "own/taunt",
                        "“" + text.strip() + "”",
                        "A player’s own words.",
                        1,
                        Stencil.spelling(text).pattern()));
            } catch (PatternException e) {
                // Only blank text comes here, and that is no taunt.
                spelled = Optional.empty();
            }
        }
    }
}
