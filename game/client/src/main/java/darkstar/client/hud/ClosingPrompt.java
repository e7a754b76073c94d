package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.core.match.Match;
import darkstar.core.trial.TrialView;

/** The key that ends what is being played: a duel's turn is ended, and a trial is tried again. */
record ClosingPrompt(String label, Action action) {
    static ClosingPrompt of(Match match) {
        return match.field() instanceof TrialView
                ? new ClosingPrompt("Retry", Action.RETRY)
                : new ClosingPrompt("End turn", Action.CONFIRM);
    }
}
