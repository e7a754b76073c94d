package darkstar.client.menu;

import darkstar.client.scene.ShipPortraits;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import darkstar.render3d.scene.Colours;

/** Shows a pilot's ship, large and turning. It starts again from its best angle when another ship is chosen. */
final class ShipCard {
    private final ShipPortraits portraits;
    private final Side side;
    private String shownId = "";
    private float seconds;

    ShipCard(ShipPortraits portraits, Side side) {
        this.portraits = portraits;
        this.side = side;
    }

    Element layout(Ui ui, ShipType type, Player.Livery livery, float width) {
        seconds = type.id().equals(shownId) ? (seconds + ui.seconds()) % 3600 : 0;
        shownId = type.id();
        int colour = LiveryColours.colour(livery);
        Element card = box -> {
            ui.canvas().picture(portraits.card(side, type, colour, seconds), box, 8);
            ui.canvas().outline(box, 8, 1, Colours.fade(colour, 0.55f));
            Layout.column(0)
                    .padding(12, 8)
                    .spring()
                    .add(Text.strong(ui, type.name()).colour(colour))
                    .draw(box);
        };
        return card.withSize(width, ShipPortraits.cardHeight(width));
    }
}
