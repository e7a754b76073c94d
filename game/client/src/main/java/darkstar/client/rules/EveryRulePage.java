package darkstar.client.rules;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Pager;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleDeclaration;
import darkstar.render3d.canvas.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Every rule, by group or by a search, straight from the declarations. A value is stepped or typed, and a change is marked until it is reset. */
final class EveryRulePage {
    private static final float ROW = 27;
    private static final int A_PAGE = 13;
    private static final int LONGEST_SEARCH = 40;

    private final EditedRules draft;
    private final Pager pager = new Pager(A_PAGE);
    private int group = RuleDeclaration.TABLES.indexOf("turn");
    private String search = "";

    /** Digits typed so far, and the rule that they are for. */
    private String typed = "";

    private @Nullable RuleDeclaration typingInto;

    /** The rule whose row has the focus in this frame, if any. It is known once the rows have been drawn. */
    private @Nullable RuleDeclaration focused;

    EveryRulePage(EditedRules draft) {
        this.draft = draft;
    }

    /** The rules whose name or meaning has every word of a search, those with it in their name first. */
    static List<RuleDeclaration> found(String search) {
        List<String> words = List.of(search.toLowerCase(Locale.ROOT).strip().split("[\\s._]+", -1));
        Predicate<String> hasAll = text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        return RuleDeclaration.ALL.stream()
                .filter(key -> hasAll.test(RuleWords.title(key) + " " + key.path() + " " + key.help()))
                .sorted(Comparator.comparing(key -> !hasAll.test(RuleWords.title(key))))
                .toList();
    }

    Element layout(Ui ui, Form form) {
        List<RuleDeclaration> changes = draft.values().differencesFrom(draft.original());
        List<String> tabs = RuleDeclaration.TABLES.stream()
                .map(table -> EnglishText.title(table)
                        + (changes.stream().anyMatch(key -> key.table().equals(table)) ? " •" : ""))
                .toList();
        focused = null;
        Element searchField = box -> {
            String now = form.field(ui, box, search, "Search", LONGEST_SEARCH, Palette.TEXT);
            if (!now.equals(search)) {
                search = now;
                pager.reset();
            }
        };
        Element groups = box -> (search.isBlank()
                        ? Widgets.tabs(ui, form, tabs, group, this::showGroup)
                        : Text.body(ui, EnglishText.count(inView().size(), "rule") + " found")
                                .muted())
                .draw(box);
        return Layout.column(8)
                .add(34, Layout.row(10).add(170, searchField).fill(groups))
                .fill(box -> rows(ui, form).draw(box))
                .add(
                        30,
                        box -> Layout.row(12)
                                .add(pager.stepper(ui, form, inView()))
                                .fill(hint(ui))
                                .draw(box));
    }

    private void showGroup(int chosen) {
        if (chosen != group) {
            group = chosen;
            pager.reset();
        }
    }

    private List<RuleDeclaration> inView() {
        return search.isBlank() ? RuleDeclaration.in(RuleDeclaration.TABLES.get(group)) : found(search);
    }

    private Element rows(Ui ui, Form form) {
        List<RuleConflict> conflicts = RuleConflict.in(draft.values());
        Layout rows = Layout.column(3);
        for (RuleDeclaration key : pager.itemsInView(inView())) {
            rows.add(
                    ROW,
                    row(
                            ui,
                            form,
                            key,
                            conflicts.stream()
                                    .anyMatch(conflict -> conflict.keys().contains(key))));
        }
        return rows;
    }

    private Element hint(Ui ui) {
        Input input = ui.input();
        return Text.small(
                ui,
                (focused == null ? "" : "Range: " + RuleWords.range(focused) + ". ")
                        + "Step with " + input.label(Action.MENU_LEFT) + " " + input.label(Action.MENU_RIGHT)
                        + ", or type a number. "
                        + input.label(Action.ERASE) + " resets a rule.");
    }

    private Element row(Ui ui, Form form, RuleDeclaration key, boolean inConflict) {
        double original = draft.original().get(key);
        boolean changed = draft.values().get(key) != original;
        int colour = inConflict ? Palette.DANGER : changed ? Palette.AMBER : Palette.TEXT;
        String title = RuleWords.title(key);
        return Layout.row(10)
                .add(
                        search.isBlank() ? 170 : 230,
                        Text.strong(
                                        ui,
                                        search.isBlank()
                                                ? EnglishText.title(title.substring(
                                                        key.table().length() + 1))
                                                : title)
                                .colour(colour))
                .add(210, box -> showValue(ui, form, box, key, colour))
                .fill(Layout.row(0).padding(4, 0).fill(Text.small(ui, key.help())))
                .addIf(
                        changed,
                        resetButton(ui, "Reset to " + RuleWords.value(key, original), () -> set(key, original)));
    }

    private void showValue(Ui ui, Form form, Box box, RuleDeclaration key, int colour) {
        double value = draft.values().get(key);
        boolean typing = key.equals(typingInto);
        String text = typing ? typed + "_" + (RuleWords.isPercent(key) ? "%" : "") : RuleWords.value(key, value);
        int step = form.stepper(
                ui,
                box,
                RuleWords.title(key) + ": ",
                text,
                typing && parse(key, typed).isEmpty() ? Palette.DANGER : colour);
        focused = form.isLastFocused() ? key : focused;
        if (typing && (step != 0 || !form.isLastFocused())) {
            typingInto = null;
        }
        if (step != 0) {
            set(key, stepped(key, value, step));
        } else if (form.isLastFocused()) {
            type(ui.input(), key);
        }
    }

    /** This button is for the mouse and takes no focus, since Erase does the same from the keyboard. */
    private Element resetButton(Ui ui, String text, Runnable reset) {
        Text label = Text.small(ui, text).colour(Palette.AMBER).centred();
        Element background = box -> {
            ui.canvas().fill(box, 6, ui.input().pointer().isOver(box) ? Palette.LINE : Palette.WELL);
            if (ui.input().pointer().takeClick(box)) {
                reset.run();
            }
        };
        return Layout.row(0).background(background).fill(label).withWidth(154);
    }

    private void type(Input input, RuleDeclaration key) {
        String before = key.equals(typingInto) ? typed : "";
        String after = TextSanitiser.shorten(
                before + input.text().typed().replace(',', '.').replaceAll("[^0-9.]", ""), 9);
        if (input.take(Action.ERASE)) {
            after = before.isEmpty() ? "" : before.substring(0, before.length() - 1);
            set(key, draft.original().get(key));
        }
        if (!after.equals(before) && key.kind() != RuleDeclaration.Kind.SWITCH) {
            typed = after;
            typingInto = after.isEmpty() ? null : key;
            // What is not yet a legal value, such as the 1 of 120, leaves the rule at its base's.
            set(key, parse(key, after).orElse(draft.original().get(key)));
        }
    }

    private void set(RuleDeclaration key, double value) {
        draft.edit(sheet -> sheet.set(key, value));
    }

    private static OptionalDouble parse(RuleDeclaration key, String digits) {
        return digits.matches("\\d+\\.?\\d*|\\.\\d+")
                ? DoubleStream.of(Double.parseDouble(digits) / (RuleWords.isPercent(key) ? 100 : 1))
                        .filter(key::allows)
                        .findFirst()
                : OptionalDouble.empty();
    }

    /** Steps grow with the value, so that both 3 shots and a gravity of 200,000 are a few presses from a useful change. */
    private static double stepped(RuleDeclaration key, double value, int direction) {
        if (key.kind() == RuleDeclaration.Kind.SWITCH) {
            return 1 - value;
        }
        double size = value + direction * 1e-4;
        double step =
                size >= 1000 ? Math.pow(10, Math.floor(Math.log10(size))) / 10 : size >= 200 ? 10 : size >= 40 ? 5 : 1;
        if (key.kind() == RuleDeclaration.Kind.DECIMAL && size < 3) {
            step = key.max() <= 1 ? 0.02 : 0.1;
        }
        double next = (direction > 0 ? Math.floor(value / step + 1e-3) + 1 : Math.ceil(value / step - 1e-3) - 1) * step;
        return Math.max(key.min(), Math.min(key.max(), next));
    }
}
