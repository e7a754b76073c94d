package darkstar.client.menu;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.pilots.LastSetup;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.BarragePreview;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.FaultText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Pager;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.MatchContent;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.Rules;
import darkstar.danmaku.paint.Stencil;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.PatternException;
import darkstar.render3d.canvas.Box;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds the players' own patterns, and a taunt of their own, to the coming match's shop. */
final class PatternPicker implements Dialog {
    private static final int A_PAGE = 7;
    private static final float ROW = 38;
    private static final float GAP = 6;
    private static final int LONGEST_TAUNT = 16;
    private static final List<Lift> LIFTS = List.of(Lift.values());

    private final ScreenContext context;
    private final Form form = new Form();
    private final Map<Path, Barrage> valid = new HashMap<>();
    private final Map<Path, String> problems = new HashMap<>();
    private final Map<Path, Lift> chosen = new TreeMap<>();
    private List<Path> files = List.of();
    private @Nullable BarragePreview preview;
    private @Nullable Path shown;

    private String taunt = "";
    private Optional<Barrage> tauntBarrage = Optional.empty();
    private final Pager pager = new Pager(A_PAGE);

    PatternPicker(ScreenContext context, LastSetup last) {
        this.context = context;
        for (Path file :
                last.barrages().isEmpty() ? List.<Path>of() : context.patterns().files()) {
            Optional.ofNullable(last.barrages().get(String.valueOf(file.getFileName())))
                    .ifPresent(lift -> chosen.put(file, lift));
        }
        spell(TextSanitiser.shorten(TextSanitiser.oneLine(last.taunt()), LONGEST_TAUNT));
    }

    /** The chosen files' names, each with its lift. */
    Map<String, Lift> chosenFiles() {
        return chosen.entrySet().stream()
                .collect(Collectors.toMap(
                        choice -> String.valueOf(choice.getKey().getFileName()), Map.Entry::getValue));
    }

    String taunt() {
        return taunt;
    }

    /** Reads the folder afresh, keeping the choices among what is still there. */
    Dialog opened(Rules rules) {
        files = context.patterns().files();
        chosen.keySet().retainAll(files);
        valid.clear();
        problems.clear();
        shown = null;
        pager.reset();
        preview = new BarragePreview(context.scene().patternScene(), rules);
        form.focusOn(0);
        return this;
    }

    int count() {
        return chosen.size() + (tauntBarrage.isPresent() ? 1 : 0);
    }

    /** The built-in patterns and the chosen ones, as their files now stand. */
    MatchContent matchPatterns() throws BadInputException {
        MatchContent patterns = context.content().arsenal();
        for (Map.Entry<Path, Lift> choice : chosen.entrySet()) {
            patterns = patterns.with(PlayerBarrageFolder.read(choice.getKey()).lifted(choice.getValue()));
        }
        return tauntBarrage.isPresent() ? patterns.with(tauntBarrage.get()) : patterns;
    }

    @Override
    public boolean show(Ui ui) {
        Layout list = Layout.column(GAP);
        pager.itemsInView(files).forEach(file -> list.add(ROW, fileRow(ui, file)));
        Element advice = Text.body(
                        ui,
                        "Put a Lua script (.lua), a BulletML file (.xml) or a picture (.txt or .png) in that folder, and it is listed here. The Pattern Lab can start one for you.")
                .muted()
                .centred()
                .wrapped()
                .withWidth(460)
                .aligned(Anchor.CENTRE);
        Element tauntField = box -> {
            spell(form.field(ui, box, taunt, "Type a few words", LONGEST_TAUNT, Palette.TEXT));
            shown = form.isLastFocused() ? null : shown;
        };
        Layout choices = Layout.column(20)
                .add(A_PAGE * (ROW + GAP), files.isEmpty() ? advice : list)
                .add(Widgets.labelled(ui, "A TAUNT, SPELLED IN BULLETS", tauntField.withHeight(Button.HEIGHT)));
        Button done = Button.done(ui, form);
        PanelFrames.dialog(
                ui,
                1060,
                Layout.column(16)
                        .add(Widgets.titled(
                                ui,
                                "Your own barrages",
                                "From "
                                        + TextSanitiser.oneLine(
                                                context.patterns().folder().toString())))
                        .add(420, Layout.row(30).add(540, choices).fill(box -> showPreview(ui, box)))
                        .add(Layout.row(0)
                                .add(pager.stepper(ui, form, files))
                                .spring()
                                .add(done)));
        form.end(ui);
        return !done.wasPressed() && !ui.input().take(Action.BACK);
    }

    private Element fileRow(Ui ui, Path file) {
        Optional<Barrage> barrage = read(file);
        Lift lift = chosen.get(file);
        Text state = Text.small(ui, barrage.isEmpty() ? "Has a fault" : lift == null ? "Add" : "In the shop")
                .colour(barrage.isEmpty() ? Palette.DANGER : lift == null ? Palette.MUTED : Palette.SAFE);
        Element toggle = Widgets.pressable(ui, form, () -> {
            if (chosen.remove(file) == null) {
                barrage.ifPresent(
                        added -> chosen.put(file, added.pattern().staging().lift()));
            }
        });
        Layout row = Layout.row(8)
                .fill(Widgets.nameAndValue(
                                Text.strong(ui, TextSanitiser.oneLine(String.valueOf(file.getFileName()))), state)
                        .padding(14, 0)
                        .background(previewing(file, toggle)));
        if (lift != null) {
            Element stepper = Widgets.stepper(
                    ui,
                    form,
                    EnglishText.title(lift.name().toLowerCase(Locale.ROOT)),
                    Palette.TEXT,
                    step -> chosen.replace(file, LIFTS.get(Math.floorMod(LIFTS.indexOf(lift) + step, LIFTS.size()))));
            row.add(152, previewing(file, stepper));
        }
        return row;
    }

    /** Makes the preview show a file while a widget has the focus. */
    private Element previewing(Path file, Element widget) {
        return box -> {
            widget.draw(box);
            shown = form.isLastFocused() ? file : shown;
        };
    }

    private void showPreview(Ui ui, Box box) {
        Path file = shown;
        if (file != null && problems.containsKey(file)) {
            FaultText.of(ui, problems.get(file), Palette.DANGER).draw(box);
            return;
        }
        (file == null ? tauntBarrage : read(file).map(barrage -> asChosen(file, barrage)))
                .ifPresentOrElse(
                        barrage -> requireNonNull(preview).show(ui, box, barrage),
                        () -> BarragePreview.showEmpty(ui, box, "Type a taunt or choose a file, to see it fly"));
    }

    private Barrage asChosen(Path file, Barrage barrage) {
        return barrage.lifted(
                chosen.getOrDefault(file, barrage.pattern().staging().lift()));
    }

    private Optional<Barrage> read(Path file) {
        if (!valid.containsKey(file) && !problems.containsKey(file)) {
            try {
                valid.put(file, PlayerBarrageFolder.read(file));
            } catch (BadInputException e) {
                problems.put(file, String.valueOf(e.getMessage()));
            }
        }
        return Optional.ofNullable(valid.get(file));
    }

    private void spell(String text) {
        if (!text.equals(taunt)) {
            taunt = text;
            try {
                tauntBarrage = Optional.of(new Barrage(
                        "own/taunt",
                        "“" + text.strip() + "”",
                        "A player’s own words.",
                        1,
                        Stencil.spelling(text).pattern()));
            } catch (PatternException e) {
                // Only blank text fails, and it means no taunt.
                tauntBarrage = Optional.empty();
            }
        }
    }
}
