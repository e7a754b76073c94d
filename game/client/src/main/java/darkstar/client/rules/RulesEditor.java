package darkstar.client.rules;

import darkstar.client.input.Action;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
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
import java.util.List;

/** The rules screen. It opens on the choices in plain words, and has the weapons and the full list a tab further in. */
public final class RulesEditor implements Dialog {
    private static final List<String> TABS = List.of("Choices", "Weapons", "Every rule");

    /** Every page is this tall, so that the row of tabs holds still under the pointer. */
    private static final float HEIGHT = 640;

    private final EditedRules draft;
    private final WeaponRulesPage weapons;
    private final EveryRulePage everyRule;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private int tab;

    public RulesEditor(EditedRules draft) {
        this.draft = draft;
        weapons = new WeaponRulesPage(draft);
        everyRule = new EveryRulePage(draft);
        form.focusOn(1);
    }

    @Override
    public boolean show(Ui ui) {
        if (dialog.show(ui)) {
            return true;
        }
        Button done = Button.done(ui, form);
        Layout buttons = Button.row(
                done,
                new Button(ui, form, "Save as…").onPress(this::askForAName),
                new Button(ui, form, "Reset all").onPress(draft::resetAll));
        PanelFrames.dialog(
                ui,
                1150,
                Layout.column(14)
                        .minHeight(HEIGHT)
                        .add(Layout.row(16)
                                .add(Text.title(ui, "Rules"))
                                .fill(Text.body(ui, draft.baseName()).muted())
                                .add(480, Widgets.tabs(ui, form, TABS, tab, chosen -> tab = chosen)))
                        .fill(box -> page(ui).draw(box))
                        .add(
                                50,
                                Layout.row(20)
                                        .fill(box -> summary(ui).draw(box))
                                        .add(460, buttons.withWidth(460).aligned(Anchor.BOTTOM))));
        form.end(ui);
        return !done.wasPressed() && !ui.input().take(Action.BACK);
    }

    private Element page(Ui ui) {
        return switch (tab) {
            case 0 -> RuleChoicesPage.layout(ui, form, draft);
            case 1 -> weapons.layout(ui, form);
            default -> everyRule.layout(ui, form);
        };
    }

    private Element summary(Ui ui) {
        List<String> conflicts = draft.conflicts();
        if (!conflicts.isEmpty()) {
            return Text.small(ui, conflicts.get(0)).colour(Palette.DANGER).wrapped();
        }
        return draft.isChanged() ? draft.difference().layout(ui, Palette.AMBER) : Element.EMPTY;
    }

    private void askForAName() {
        List<String> conflicts = draft.conflicts();
        dialog.open(
                conflicts.isEmpty()
                        ? new NamePrompt("Save these rules as", "House rules", this::save)
                        : new NoticeDialog("These rules contradict each other", conflicts));
    }

    private void save(String name) throws BadInputException {
        if (draft.isNameTaken(name)) {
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
