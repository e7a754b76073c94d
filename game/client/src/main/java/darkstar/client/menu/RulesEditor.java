package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NamePrompt;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleDeclaration;
import darkstar.render3d.canvas.Box;
import java.nio.file.Files;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Every rule, by group, straight from the declarations. A value is stepped or typed, and a change is marked until it is reset. */
final class RulesEditor implements Dialog {
    private static final float ROW = 30;
    private static final String ARENA = "arena";

    /** Every group is this tall, so that the row of tabs holds still under the pointer. */
    private static final float HEIGHT = 640;

    private final ScreenContext context;
    private final EditedRules draft;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private int group = RuleDeclaration.TABLES.indexOf("turn");

    /** Digits typed so far, and the rule that they are for. */
    private String typed = "";

    private @Nullable RuleDeclaration typingInto;

    /** The rule whose row has the focus in this frame, if any. It is known once the rows have been drawn. */
    private @Nullable RuleDeclaration focused;

    RulesEditor(ScreenContext context, EditedRules draft) {
        this.context = context;
        this.draft = draft;
    }

    /** Such as "Star pulse every". */
    static String title(RuleDeclaration key) {
        return EnglishText.title(key.table() + " " + key.key());
    }

    /** With the rules named as they are on screen. */
    static String inWords(RuleConflict conflict) {
        String message = conflict.message();
        for (RuleDeclaration key : conflict.keys()) {
            message = message.replace(key.path(), title(key));
        }
        return message;
    }

    static String shown(RuleDeclaration key, double value) {
        return key.kind() == RuleDeclaration.Kind.SWITCH ? (value == 0 ? "off" : "on") : key.format(value);
    }

    @Override
    public boolean show(Ui ui) {
        if (dialog.show(ui)) {
            return true;
        }
        List<RuleDeclaration> changes = draft.changes();
        List<RuleConflict> conflicts = draft.conflicts();
        int count = changes.size() + (draft.isArenaChanged() ? 1 : 0);
        Text summary = Text.body(
                        ui, draft.baseName() + (count == 0 ? "" : ", with " + EnglishText.count(count, "change")))
                .colour(count == 0 ? Palette.MUTED : Palette.AMBER);
        List<String> tabs = RuleDeclaration.TABLES.stream()
                .map(table -> EnglishText.title(table)
                        + (changes.stream().anyMatch(key -> key.table().equals(table))
                                        || (table.equals(ARENA) && draft.isArenaChanged())
                                ? " •"
                                : ""))
                .toList();
        Button done = new Button(ui, form, "Done");
        Layout buttons = Button.row(
                done,
                new Button(ui, form, "Save as…").onPress(this::askForAName),
                new Button(ui, form, "Reset all").onPress(draft::resetAll));
        focused = null;
        PanelFrames.dialog(
                ui,
                1150,
                Layout.column(10)
                        .minHeight(HEIGHT)
                        .add(Widgets.nameAndValue(Text.title(ui, "Rules"), summary))
                        .add(Widgets.tabs(ui, form, tabs, group, chosen -> group = chosen))
                        .fill(box -> rows(ui, conflicts).draw(box))
                        .add(20, box -> hint(ui, conflicts).draw(box))
                        .add(buttons.withWidth(600).aligned(Anchor.RIGHT)));
        form.end(ui);
        return !done.wasPressed() && !ui.input().take(Action.BACK);
    }

    private Element rows(Ui ui, List<RuleConflict> conflicts) {
        Layout rows = Layout.column(4);
        if (RuleDeclaration.TABLES.get(group).equals(ARENA)) {
            rows.add(ROW, arenaRow(ui));
        }
        for (RuleDeclaration key : RuleDeclaration.in(RuleDeclaration.TABLES.get(group))) {
            rows.add(
                    ROW,
                    row(
                            ui,
                            key,
                            conflicts.stream()
                                    .anyMatch(conflict -> conflict.keys().contains(key))));
        }
        return rows;
    }

    private Element hint(Ui ui, List<RuleConflict> conflicts) {
        if (!conflicts.isEmpty()) {
            return Text.small(ui, inWords(conflicts.get(0))).colour(Palette.DANGER);
        }
        Input input = ui.input();
        String range =
                focused == null ? "" : "Range: " + focused.rangeWithUnit().replace("true or false", "on or off") + ". ";
        return Text.small(
                ui,
                range + "Step with " + input.label(Action.MENU_LEFT) + " " + input.label(Action.MENU_RIGHT)
                        + ", or type a number. " + input.label(Action.ERASE) + " resets a rule.");
    }

    private Element row(Ui ui, RuleDeclaration key, boolean inConflict) {
        boolean changed = draft.get(key) != draft.original(key);
        int colour = inConflict ? Palette.DANGER : changed ? Palette.AMBER : Palette.TEXT;
        return Layout.row(10)
                .add(174, Text.strong(ui, EnglishText.title(key.key())).colour(colour))
                .add(230, box -> showValue(ui, box, key, colour))
                .fill(Layout.row(0).padding(4, 0).fill(Text.small(ui, key.help())))
                .addIf(
                        changed,
                        resetButton(
                                ui,
                                "Reset to " + shown(key, draft.original(key)),
                                () -> draft.set(key, draft.original(key))));
    }

    /** The one rule whose value is a name. */
    private Element arenaRow(Ui ui) {
        int colour = draft.isArenaChanged() ? Palette.AMBER : Palette.TEXT;
        Element stepper = Widgets.stepper(ui, form, draft.arenaChoice(), colour, draft::stepArena);
        return Layout.row(10)
                .add(174, Text.strong(ui, "Kind").colour(colour))
                .add(230, box -> {
                    stepper.draw(box);
                    if (form.isLastFocused() && ui.input().take(Action.ERASE)) {
                        draft.resetArena();
                    }
                })
                .fill(Layout.row(0)
                        .padding(4, 0)
                        .fill(Text.small(
                                ui, "The arena. Random deals one for each match, and classic is a lone star.")))
                .addIf(draft.isArenaChanged(), resetButton(ui, "Reset", draft::resetArena));
    }

    private void showValue(Ui ui, Box box, RuleDeclaration key, int colour) {
        double value = draft.get(key);
        boolean typing = key.equals(typingInto);
        String text = typing ? typed + "_" : (shown(key, value) + " " + key.unit()).strip();
        int step = form.stepper(ui, box, text, typing && parse(key, typed).isEmpty() ? Palette.DANGER : colour);
        focused = form.isLastFocused() ? key : focused;
        if (typing && (step != 0 || !form.isLastFocused())) {
            typingInto = null;
        }
        if (step != 0) {
            draft.set(key, stepped(key, value, step));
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

    private void askForAName() {
        List<RuleConflict> conflicts = draft.conflicts();
        dialog.open(
                conflicts.isEmpty()
                        ? new NamePrompt("Save these rules as", "House rules", this::save)
                        : new NoticeDialog(
                                "These rules contradict each other",
                                conflicts.stream().map(RulesEditor::inWords).toList()));
    }

    private void type(Input input, RuleDeclaration key) {
        String before = key.equals(typingInto) ? typed : "";
        String after = TextSanitiser.shorten(
                before + input.typedText().replace(',', '.').replaceAll("[^0-9.]", ""), 9);
        if (input.take(Action.ERASE)) {
            after = before.isEmpty() ? "" : before.substring(0, before.length() - 1);
            draft.set(key, draft.original(key));
        }
        if (!after.equals(before) && key.kind() != RuleDeclaration.Kind.SWITCH) {
            typed = after;
            typingInto = after.isEmpty() ? null : key;
            // What is not yet a legal value, such as the 1 of 120, leaves the rule at its base's.
            draft.set(key, parse(key, after).orElse(draft.original(key)));
        }
    }

    private static OptionalDouble parse(RuleDeclaration key, String digits) {
        try {
            return OptionalDouble.of(key.accept(Double.valueOf(digits)));
        } catch (NumberFormatException | BadInputException e) {
            return OptionalDouble.empty();
        }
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

    private void save(String name) throws BadInputException {
        if (Files.exists(context.rules().pathFor(name))) {
            dialog.open(new ConfirmDialog(
                            "Replace these rules?",
                            "You already have rules called " + name + ".",
                            "Replace",
                            Action.CONFIRM,
                            () -> write(name))
                    .cancelFirst());
        } else {
            write(name);
        }
    }

    private void write(String name) {
        try {
            dialog.open(new NoticeDialog(
                    "Rules saved",
                    List.of(
                            "They are now among the presets. To edit or share them, open this file:",
                            draft.saveAs(name).toString())));
        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("The rules were not saved", e));
        }
    }
}
