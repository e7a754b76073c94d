package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NamePrompt;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.content.PlainText;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleKey;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.nio.file.Files;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Every rule, by group, straight from the declarations. A value is stepped or typed, and a change is marked until it is reset. */
final class RulesEditor implements Panel {
    private static final float ROW = 34;

    private final ScreenContext context;
    private final RulesDraft draft;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();
    private int group = RuleKey.TABLES.indexOf("turn");

    /** Digits typed so far, and the rule that they are for. */
    private String typed = "";

    private @Nullable RuleKey typingInto;

    RulesEditor(ScreenContext context, RulesDraft draft) {
        this.context = context;
        this.draft = draft;
    }

    /** Such as "Star pulse every". */
    static String title(RuleKey key) {
        return EnglishText.title(key.table() + " " + key.key());
    }

    /** With the rules named as they are on screen. */
    static String inWords(RuleConflict conflict) {
        String message = conflict.message();
        for (RuleKey key : conflict.keys()) {
            message = message.replace(key.path(), title(key));
        }
        return message;
    }

    static String shown(RuleKey key, double value) {
        return key.kind() == RuleKey.Kind.SWITCH ? (value == 0 ? "off" : "on") : key.format(value);
    }

    @Override
    public boolean show(Ui ui) {
        if (dialogue.show(ui)) {
            return true;
        }
        Box room = ui.dialogue(1150, 696);
        ui.text("Rules", room.row(-4, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        List<RuleKey> changes = draft.changes();
        ui.text(
                draft.baseName() + (changes.isEmpty() ? "" : ", with " + EnglishText.count(changes.size(), "change")),
                room.row(-4, 36),
                ui.type().body(),
                Align.RIGHT,
                changes.isEmpty() ? Palette.MUTED : Palette.AMBER);
        List<String> tabs = RuleKey.TABLES.stream()
                .map(table -> EnglishText.title(table)
                        + (changes.stream().anyMatch(key -> key.table().equals(table)) ? " •" : ""))
                .toList();
        group = form.tabs(ui, room.row(44, 36), tabs, group);
        List<RuleKey> keys = RuleKey.in(RuleKey.TABLES.get(group));
        List<RuleConflict> conflicts = draft.conflicts();
        String hint = "Step with " + ui.input().label(Action.MENU_LEFT) + " "
                + ui.input().label(Action.MENU_RIGHT) + ", or type a number. "
                + ui.input().label(Action.ERASE) + " resets a rule.";
        for (int i = 0; i < keys.size(); i++) {
            RuleKey key = keys.get(i);
            show(
                    ui,
                    room.row(92 + i * ROW, ROW - 4),
                    key,
                    conflicts.stream().anyMatch(conflict -> conflict.keys().contains(key)));
            hint = form.isLastFocused()
                    ? "Range: " + key.rangeWithUnit().replace("true or false", "on or off") + ". " + hint
                    : hint;
        }
        ui.text(
                conflicts.isEmpty() ? hint : inWords(conflicts.get(0)),
                room.row(room.height() - 82, 24),
                ui.type().small(),
                Align.LEFT,
                conflicts.isEmpty() ? Palette.MUTED : Palette.DANGER);
        String choice = form.buttons(
                ui,
                room.row(room.height() - 44, 44).column(room.width() - 600, 600),
                List.of("Done", "Save as…", "Reset all"));
        form.end(ui);
        if (choice.equals("Reset all")) {
            draft.resetAll();
        } else if (choice.equals("Save as…")) {
            dialogue.open(
                    conflicts.isEmpty()
                            ? new NamePrompt("Save these rules as", "House rules", this::save)
                            : new NoticeDialog(
                                    "These rules contradict each other",
                                    conflicts.stream().map(RulesEditor::inWords).toList()));
        }
        return !choice.equals("Done") && !ui.input().take(Action.BACK);
    }

    private void show(Ui ui, Box row, RuleKey key, boolean inConflict) {
        double value = draft.get(key);
        boolean changed = value != draft.original(key);
        int colour = inConflict ? Palette.DANGER : changed ? Palette.AMBER : Palette.TEXT;
        ui.text(EnglishText.title(key.key()), row.column(0, 180), ui.type().strong(), Align.LEFT, colour);
        boolean typing = key.equals(typingInto);
        String text = typing ? typed + "_" : (shown(key, value) + " " + key.unit()).strip();
        int step = form.stepper(
                ui, row.column(184, 230), text, typing && parse(key, typed).isEmpty() ? Palette.DANGER : colour);
        ui.text(key.help(), row.column(430, 500), ui.type().small(), Align.LEFT, Palette.MUTED);
        Box reset = row.column(row.width() - 154, 154);
        if (changed) {
            ui.canvas().fill(reset, 6, ui.input().pointer().isOver(reset) ? Palette.LINE : Palette.WELL);
            ui.text(
                    "Reset to " + shown(key, draft.original(key)),
                    reset,
                    ui.type().small(),
                    Align.CENTRE,
                    Palette.AMBER);
        }
        if (typing && (step != 0 || !form.isLastFocused())) {
            typingInto = null;
        }
        if (step != 0) {
            draft.set(key, stepped(key, value, step));
        } else if (ui.input().pointer().takeClick(reset)) {
            draft.set(key, draft.original(key));
        } else if (form.isLastFocused()) {
            type(ui.input(), key);
        }
    }

    private void type(Input input, RuleKey key) {
        String before = key.equals(typingInto) ? typed : "";
        String after =
                PlainText.shorten(before + input.typedText().replace(',', '.').replaceAll("[^0-9.]", ""), 9);
        if (input.take(Action.ERASE)) {
            after = before.isEmpty() ? "" : before.substring(0, before.length() - 1);
            draft.set(key, draft.original(key));
        }
        if (!after.equals(before) && key.kind() != RuleKey.Kind.SWITCH) {
            typed = after;
            typingInto = after.isEmpty() ? null : key;
            // What is not yet a legal value, such as the 1 of 120, leaves the rule at its base's.
            draft.set(key, parse(key, after).orElse(draft.original(key)));
        }
    }

    private static OptionalDouble parse(RuleKey key, String digits) {
        try {
            return OptionalDouble.of(key.accept(Double.valueOf(digits)));
        } catch (NumberFormatException | BadInputException e) {
            return OptionalDouble.empty();
        }
    }

    /** Steps grow with the value, so that both 3 shots and a gravity of 200,000 are a few presses from a useful change. */
    private static double stepped(RuleKey key, double value, int direction) {
        if (key.kind() == RuleKey.Kind.SWITCH) {
            return 1 - value;
        }
        double size = value + direction * 1e-4;
        double step =
                size >= 1000 ? Math.pow(10, Math.floor(Math.log10(size))) / 10 : size >= 200 ? 10 : size >= 40 ? 5 : 1;
        if (key.kind() == RuleKey.Kind.DECIMAL && size < 3) {
            step = key.max() <= 1 ? 0.02 : 0.1;
        }
        double next = (direction > 0 ? Math.floor(value / step + 1e-3) + 1 : Math.ceil(value / step - 1e-3) - 1) * step;
        return Math.max(key.min(), Math.min(key.max(), next));
    }

    private void save(String name) throws BadInputException {
        if (Files.exists(context.rules().pathFor(name))) {
            dialogue.open(new ConfirmDialog(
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
            dialogue.open(new NoticeDialog(
                    "Rules saved",
                    List.of(
                            "They are now among the presets. To edit or share them, open this file:",
                            draft.saveAs(name).toString())));
        } catch (BadInputException e) {
            dialogue.open(new NoticeDialog("The rules were not saved", e));
        }
    }
}
