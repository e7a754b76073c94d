package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.rules.RulesDifference;
import darkstar.client.settings.SettingsPanel;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Setup;
import darkstar.core.save.Session;
import darkstar.core.state.Side;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The menu shown while a match is paused. */
final class PauseMenu implements Dialog {
    private final Session session;
    private final ScreenContext context;
    private final Form form = new Form();
    private @Nullable Dialog subPanel;
    private boolean inView;
    private boolean conceded;

    /** Null in a mode whose rules the players did not choose. */
    private final @Nullable RulesDifference difference;

    /** Null where there is nobody to concede to. */
    private final @Nullable Consumer<Side> concede;

    /** For a solo stage or a lesson. */
    PauseMenu(Session session, ScreenContext context) {
        this.session = session;
        this.context = context;
        difference = null;
        concede = null;
    }

    /** For a duel. {@code concede} is given the side that gives up. */
    PauseMenu(Session session, ScreenContext context, Consumer<Side> concede) {
        this.session = session;
        this.context = context;
        this.concede = concede;
        difference = RulesDifference.of(session.header().setup().rules(), context.content(), context.rules());
    }

    @Override
    public boolean show(Ui ui) {
        if (subPanel != null) {
            subPanel = subPanel.show(ui) ? subPanel : null;
            inView = false;
            return !conceded;
        }
        if (!inView) {
            inView = true;
            Logger.info("Pause menu");
        }
        Setup setup = session.header().setup();
        Optional<String> arena = ArenaText.name(setup);
        boolean safe = session.trouble().isEmpty();
        boolean saved = safe && session.isMeantToBeSaved();
        Button resume = new Button(ui, form, "Resume");
        PanelFrames.dialog(
                ui,
                440,
                Layout.column(12)
                        .add(Layout.column(2)
                                .add(Text.title(ui, "Paused").centred())
                                .addIf(
                                        arena.isPresent(),
                                        Text.strong(ui, arena.orElse(""))
                                                .colour(Palette.STAR)
                                                .centred())
                                .add(Text.small(ui, setup.rules().name() + " rules · seed " + setup.seed())
                                        .centred()))
                        .add(difference == null ? Element.EMPTY : difference.layout(ui, Palette.MUTED))
                        .add(resume)
                        .add(new Button(ui, form, "How to play")
                                .onPress(() ->
                                        subPanel = ModeScreens.of(setup.mode()).help(setup)))
                        .add(new Button(ui, form, "Settings")
                                .onPress(() -> subPanel = new SettingsPanel(context.settings(), context.controls())))
                        .addIf(session.isMeantToBeSaved(), endings(ui, safe))
                        .add(new Button(ui, form, saved ? "Save and go to the menu" : "Leave")
                                .onPress(() -> leave(safe, context.screens()::back)))
                        .add(new Button(ui, form, saved ? "Save and quit" : "Quit")
                                .onPress(() -> leave(safe, context.screens()::closeAll))));
        form.end(ui);
        return !resume.wasPressed() && !ui.input().take(Action.BACK);
    }

    private Element endings(Ui ui, boolean safe) {
        Button restart = new Button(ui, form, "Restart")
                .onPress(() -> subPanel = new ConfirmDialog(
                                "Restart this match?",
                                "It starts again from the same opening. "
                                        + (safe
                                                ? "What you have played counts for nobody, and leaves the list of saves."
                                                : "What you have played could not be saved, and will be lost."),
                                "Restart",
                                Action.CONFIRM,
                                this::restart)
                        .cancelFirst());
        List<Player> players = session.header().players();
        Consumer<Side> giveUp = concede;
        if (giveUp == null || players.stream().noneMatch(player -> player.seat() == PlayerKind.HUMAN)) {
            return restart;
        }
        return Button.row(
                restart,
                new Button(ui, form, "Concede")
                        .onPress(() -> subPanel = new ConcedeDialog(players, side -> {
                            conceded = true;
                            giveUp.accept(side);
                        })));
    }

    private void restart() {
        context.screens().back();
        try {
            context.saves().setAsideRestarted(session.path());
        } catch (IOException e) {
            Logger.warn(
                    "{} could not be set aside ({}), so it is still listed.",
                    TextSanitiser.oneLine(session.path().toString()),
                    FileErrorText.describe(e));
        }
        context.screens().open(context.newMatch(session.recording().restarted()));
    }

    private void leave(boolean safe, Runnable leaving) {
        if (safe) {
            leaving.run();
        } else {
            subPanel = new ConfirmDialog(
                            "Leave without saving?",
                            "This match could not be saved, so some or all of it will be lost.",
                            "Leave",
                            Action.CONFIRM,
                            leaving)
                    .cancelFirst();
        }
    }
}
