package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.Rules;
import java.util.List;
import java.util.function.Consumer;

/** Lets the loser of a match pick the arena of the next. */
final class ArenaPickDialog implements Dialog {
    private final Player loser;
    private final List<ArenaPlan> arenas;
    private final Rules rules;
    private final Consumer<ArenaPlan> onPick;
    private final Form form;
    private int focused;

    ArenaPickDialog(Player loser, List<ArenaPlan> arenas, Rules rules, Consumer<ArenaPlan> onPick) {
        this.loser = loser;
        this.arenas = arenas;
        this.rules = rules;
        this.onPick = onPick;
        form = new Form(LiveryColours.colour(loser.livery()));
    }

    @Override
    public boolean show(Ui ui) {
        List<Button> buttons = arenas.stream()
                .map(arena -> new Button(ui, form, TextSanitiser.oneLine(arena.name())))
                .toList();
        List<Layout> columns = List.of(Layout.column(8), Layout.column(8));
        for (int i = 0; i < buttons.size(); i++) {
            int index = i;
            columns.get(2 * i / buttons.size()).add(Button.HEIGHT, box -> {
                buttons.get(index).draw(box);
                focused = form.isLastFocused() ? index : focused;
            });
        }
        PanelFrames.dialog(
                ui,
                680,
                Layout.column(16)
                        .add(PilotNameTitle.of(
                                ui, loser.name(), " picks the arena", LiveryColours.colour(loser.livery())))
                        .add(Layout.grid(2, 8, columns))
                        .add(
                                44,
                                box -> Text.body(ui, ArenaText.idea(arenas.get(focused), rules))
                                        .centred()
                                        .wrapped()
                                        .draw(box)));
        form.end(ui);
        if (buttons.stream().anyMatch(Button::wasPressed)) {
            onPick.accept(arenas.get(focused));
            return false;
        }
        return !ui.input().take(Action.BACK);
    }
}
