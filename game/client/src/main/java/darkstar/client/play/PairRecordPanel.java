package darkstar.client.play;

import darkstar.client.pilots.PairRecord;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import java.util.List;

/** A pair's record: who leads, who is on a streak, and the way to their best shots. */
public final class PairRecordPanel {
    private PairRecordPanel() {}

    public static Element layout(Ui ui, Form form, ScreenContext context, List<Player> players, DialogSlot dialog) {
        PairRecord pair = context.pilots().records().get().of(players);
        Layout words = Layout.column(1)
                .add(Text.label(ui, "ALL YOUR MATCHES"))
                .add(Text.strong(ui, pair.standing()))
                .add(Text.small(ui, pair.streakInWords().orElse("The last match was a draw")));
        Button shots = new Button(ui, form, "Best shots")
                .onPress(() -> dialog.open(new BestShotsDialog(context, pair, dialog)));
        return Layout.row(10)
                .padding(16, 10)
                .background(PanelFrames.solid(ui, Palette.LINE))
                .fill(words)
                .addIf(!pair.bestShots().isEmpty(), shots.withSize(112, 38).aligned(Anchor.CENTRE));
    }
}
