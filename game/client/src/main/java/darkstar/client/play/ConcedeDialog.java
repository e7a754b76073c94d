package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Asks which of the people in a match gives it up. It opens on Play on, since this cannot be undone. */
final class ConcedeDialog implements Dialog {
    private final List<Player> players;
    private final Consumer<Side> concede;
    private final Form form = new Form();

    ConcedeDialog(List<Player> players, Consumer<Side> concede) {
        this.players = players;
        this.concede = concede;
    }

    @Override
    public boolean show(Ui ui) {
        List<Button> buttons = new ArrayList<>(List.of(Button.showingKey(ui, form, "Play on", Action.BACK)));
        for (Side side : Side.values()) {
            if (side.of(players).seat() == PlayerKind.HUMAN) {
                buttons.add(new Button(ui, form, side.of(players).name() + " concedes")
                        .onPress(() -> concede.accept(side)));
            }
        }
        PanelFrames.dialog(
                ui,
                440,
                Layout.column(12)
                        .add(Text.heading(ui, "Concede the match?").centred())
                        .add(Text.body(ui, "It ends as a win for the other pilot, once any shell in flight has landed.")
                                .muted()
                                .centred()
                                .wrapped())
                        .space(0)
                        .addAll(buttons));
        form.end(ui);
        return buttons.stream().noneMatch(Button::wasPressed) && !ui.input().take(Action.BACK);
    }
}
