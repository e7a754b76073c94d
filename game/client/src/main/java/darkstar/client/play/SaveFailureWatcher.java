package darkstar.client.play;

import darkstar.core.content.TextSanitiser;
import darkstar.core.save.Session;
import java.util.Optional;
import org.tinylog.Logger;

/** Watches for a match that cannot be saved, and logs the cause once. */
final class SaveFailureWatcher {
    private final Session session;
    private boolean logged;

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
}
