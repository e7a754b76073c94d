package darkstar.client.play;

import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.core.content.TextSanitiser;
import darkstar.core.save.Session;
import java.util.List;
import java.util.Optional;
import org.tinylog.Logger;

/** Watches for a match that cannot be saved, or has had to go on in a new file, and says so once. */
final class SaveFailureWatcher {
    private static final float SECONDS_BETWEEN_CHECKS = 1;

    private final Session session;
    private boolean logged;
    private float sinceCheck;

    SaveFailureWatcher(Session session) {
        this.session = session;
    }

    /** Why the match is not being saved, if it is not. */
    Optional<String> check() {
        Optional<String> trouble = session.trouble();
        trouble.ifPresent(cause -> {
            if (!logged) {
                Logger.warn(
                        "{} cannot be written ({}). Play goes on, unsaved.",
                        TextSanitiser.oneLine(session.path().toString()),
                        cause);
            }
            logged = true;
        });
        return trouble;
    }

    /** Call it in each frame. Its notice goes over any open dialog, which comes back afterwards. */
    void watchFile(float seconds, DialogSlot dialog) {
        sinceCheck += seconds;
        if (sinceCheck >= SECONDS_BETWEEN_CHECKS) {
            sinceCheck = 0;
            session.checkFile();
        }
        takeNotice().ifPresent(text -> {
            Dialog notice = new NoticeDialog("This match has a new save", List.of(text));
            Optional<Dialog> covered = dialog.current();
            dialog.open(ui -> {
                boolean open = notice.show(ui);
                if (!open) {
                    covered.ifPresent(dialog::open);
                }
                return open;
            });
        });
    }

    /** A change that is found only now can still be told of in the log. */
    void closeSession() {
        session.close();
        takeNotice();
    }

    private Optional<String> takeNotice() {
        Optional<String> notice = session.takeNewFileNotice();
        notice.ifPresent(text -> Logger.warn("{}", text));
        return notice;
    }
}
