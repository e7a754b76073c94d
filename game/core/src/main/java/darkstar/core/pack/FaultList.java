package darkstar.core.pack;

import darkstar.core.content.BadInputException;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gathers the faults of several checks, so that a pack's author sees them all at once. */
public final class FaultList {
    @FunctionalInterface
    public interface Check {
        void run() throws BadInputException;
    }

    private final Set<String> lines = new LinkedHashSet<>();

    /** Runs a check, keeps any fault, and returns whether the check passed. */
    public boolean check(Check check) {
        try {
            check.run();
            return true;
        } catch (BadInputException e) {
            lines.addAll(e.faults());
            return false;
        }
    }

    public void refuseIfAny() throws BadInputException {
        if (!lines.isEmpty()) {
            throw new BadInputException(String.join("\n", lines));
        }
    }
}
