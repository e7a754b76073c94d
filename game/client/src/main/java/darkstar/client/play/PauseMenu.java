package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.settings.SettingsPanel;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Setup;
import darkstar.core.save.Session;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The menu shown while a match is paused. */
final class PauseMenu implements Dialog {
    private final Session session;
    private final ScreenContext context;
    private final Form form = new Form();
    private @Nullable Dialog subPanel;
    private boolean inView;

    PauseMenu(Session session, ScreenContext context) {
        this.session = session;
        this.context = context;
    }

    @Override
    public boolean show(Ui ui) {
        if (subPanel != null) {
            subPanel = subPanel.show(ui) ? subPanel : null;
            inView = false;
            return true;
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
                380,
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
                        .space(0)
                        .add(resume)
                        .add(new Button(ui, form, "How to play")
                                .onPress(() ->
                                        subPanel = ModeScreens.of(setup.mode()).help(setup)))
                        .add(new Button(ui, form, "Settings")
                                .onPress(() -> subPanel = new SettingsPanel(context.settings())))
                        .add(new Button(ui, form, saved ? "Save and go to the menu" : "Leave")
                                .onPress(() -> leave(safe, context.screens()::back)))
                        .add(new Button(ui, form, saved ? "Save and quit" : "Quit")
                                .onPress(() -> leave(safe, context.screens()::closeAll))));
        form.end(ui);
        return !resume.wasPressed() && !ui.input().take(Action.BACK);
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
