package darkstar.client.hud;

import darkstar.client.input.Action;

/** The key that ends what is being played, and what the display calls it. */
public record ClosingPrompt(String label, Action action) {
    public static final ClosingPrompt END_TURN = new ClosingPrompt("End turn", Action.CONFIRM);
    public static final ClosingPrompt RETRY = new ClosingPrompt("Retry", Action.RETRY);
    public static final ClosingPrompt GIVE_UP = new ClosingPrompt("Give up", Action.RETRY);
}
