package darkstar.client.play;

import darkstar.client.hud.Hud;
import darkstar.client.ui.Ui;
import darkstar.core.content.PlainText;
import darkstar.core.save.Session;
import org.tinylog.Logger;

/** Tells the player, for as long as it lasts, and the log, once, that a match is not being saved. */
final class SaveWarning {
    private final Session session;
    private boolean logged;

    SaveWarning(Session session) {
        this.session = session;
    }

    void draw(Ui ui) {
        session.trouble().ifPresent(cause -> {
            Hud.drawSaveTrouble(ui, cause);
            if (!logged) {
                Logger.warn(
                        "{} cannot be written ({}). Play goes on, unsaved.",
                        PlainText.oneLine(session.path().toString()),
                        cause);
            }
            logged = true;
        });
    }
}
