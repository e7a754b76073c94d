package darkstar.client.scene.display;

import darkstar.client.ui.Palette;
import darkstar.core.bot.Player;

/** The colour of each livery. None is the star's violet or the red of danger. */
public final class LiveryColours {
    private LiveryColours() {}

    public static int colour(Player.Livery livery) {
        return switch (livery) {
            case CYAN -> Palette.CYAN;
            case AMBER -> Palette.AMBER;
            case LIME -> 0xFF62E86A;
            case ROSE -> 0xFFFF94CE;
            case BLUE -> 0xFF6C96FF;
            case SILVER -> 0xFFC9D3DC;
        };
    }
}
