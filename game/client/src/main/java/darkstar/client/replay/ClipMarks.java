package darkstar.client.replay;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The start and the end of a clip, as they have been marked in the viewer. */
final class ClipMarks {
    private @Nullable ReplayPosition start;
    private @Nullable ReplayPosition end;

    /** Marks the start, then the end, and then clears both. Marks that are made backwards are swapped. */
    void mark(ReplayPosition here) {
        if (start == null) {
            start = here;
        } else if (end != null) {
            start = null;
            end = null;
        } else if (here.compareTo(start) < 0) {
            end = start;
            start = here;
        } else {
            end = here;
        }
    }

    /** What the next {@link #mark} does. */
    String nextStep() {
        return start == null ? "Mark start" : end == null ? "Mark end" : "Clear marks";
    }

    /** The marked stretch. Until its end is marked, it runs between its start and the place in view. */
    Optional<Span> span(ReplayPosition here) {
        if (start == null) {
            return Optional.empty();
        }
        ReplayPosition other = end == null ? here : end;
        return Optional.of(start.compareTo(other) <= 0 ? new Span(start, other) : new Span(other, start));
    }

    record Span(ReplayPosition from, ReplayPosition to) {}
}
