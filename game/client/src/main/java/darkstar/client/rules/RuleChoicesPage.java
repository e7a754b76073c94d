package darkstar.client.rules;

import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import java.util.Optional;

/** The rules screen's first page: the choices in plain words. */
final class RuleChoicesPage {
    private static final float ROW = 38;

    private RuleChoicesPage() {}

    static Element layout(Ui ui, Form form, EditedRules draft) {
        Layout rows = Layout.column(5);
        for (RuleChoice choice : draft.choices()) {
            Optional<RuleChoice.Option> option = choice.optionIn(draft.values());
            boolean changed = option.map(chosen -> !chosen.matches(draft.original()))
                    .orElseGet(() -> choice.keys().stream()
                            .anyMatch(key ->
                                    draft.values().get(key) != draft.original().get(key)));
            int colour = changed ? Palette.AMBER : Palette.TEXT;
            Element stepper = box -> {
                int step = form.stepper(
                        ui,
                        box,
                        choice.title() + ": ",
                        option.map(RuleChoice.Option::name).orElse(RuleChoice.CUSTOM),
                        colour);
                if (step != 0) {
                    draft.step(choice, step);
                }
            };
            String about =
                    option.map(RuleChoice.Option::about).orElse("Its numbers are set one by one, under Every rule.");
            rows.add(
                    ROW,
                    Layout.row(16)
                            .add(130, Text.strong(ui, choice.title()).colour(colour))
                            .add(260, stepper)
                            .fill(Text.body(ui, about).muted()));
        }
        return rows;
    }
}
