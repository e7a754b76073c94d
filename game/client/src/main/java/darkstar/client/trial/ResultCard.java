package darkstar.client.trial;

import darkstar.client.input.Action;
import darkstar.client.ui.Button;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Trial;
import darkstar.core.state.Side;
import darkstar.core.trial.TrialScore;
import org.jspecify.annotations.Nullable;

/** The card that ends an attempt. It stands at the side, so that the trails stay in view. */
final class ResultCard {
    private final Trial trial;
    private final Attempt attempt;
    private final TrialHost.Verdict verdict;
    /** Null in a contest. */
    private final @Nullable Runnable retry;

    private final Form form = new Form();

    ResultCard(Trial trial, Attempt attempt, TrialHost.Verdict verdict, @Nullable Runnable retry) {
        this.trial = trial;
        this.attempt = attempt;
        this.verdict = verdict;
        this.retry = retry;
    }

    void show(Ui ui) {
        TrialScore score = attempt.score();
        boolean replay = attempt.source() instanceof SolutionPlayback;
        Layout card = Layout.column(12)
                .add(Text.title(ui, replay ? "Your turn" : headline(score))
                        .centred()
                        .wrapped())
                .addIf(score.isSolved() && !replay && retry != null, StarRow.layout(ui, score.stars(), 26))
                .addIf(
                        score.isSolved(),
                        Text.body(ui, figures(score)).muted().centred().wrapped())
                .addIf(
                        !verdict.note().isEmpty(),
                        Text.body(ui, verdict.note()).centred().wrapped());
        if (!verdict.onward().isEmpty()) {
            card.add(Button.showingKey(ui, form, verdict.onward(), Action.CONFIRM)
                    .onPress(verdict.action()));
        }
        if (retry != null) {
            card.add(Button.showingKey(ui, form, "Retry", Action.RETRY).onPress(retry));
        }
        PanelFrames.draw(ui, Anchor.RIGHT, 340, score.isSolved() ? Palette.AMBER : Palette.LINE, card);
        form.end(ui);
    }

    private String headline(TrialScore score) {
        if (!verdict.headline().isEmpty()) {
            return verdict.headline();
        } else if (score.isSolved()) {
            return "Solved";
        }
        return attempt.match().pilot(Side.P1).hull() == 0
                ? "Ship lost"
                : score.shots() < trial.limits().shots() ? "Not solved" : "Out of shots";
    }

    private String figures(TrialScore score) {
        Trial.Limits limits = trial.limits();
        return EnglishText.count(score.shots(), "shot") + ", par " + limits.par()
                + (limits.fuel() > 0 ? ". " + score.fuel() + " fuel, par " + limits.parFuel() : "");
    }
}
