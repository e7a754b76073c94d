package darkstar.danmaku.pattern;

import java.util.ArrayList;
import java.util.List;

/** The line of a source that wrote each shot, for warnings about what happens in play. It is never stored. */
public final class ShotLines {
    private record Entry(Step.Fire shot, int line) {}

    private final List<Entry> entries = new ArrayList<>();

    /** Returns the shot. */
    public Step.Fire add(Step.Fire shot, int line) {
        entries.add(new Entry(shot, line));
        return shot;
    }

    /** It is 0 for a shot that no line wrote. */
    @SuppressWarnings("ReferenceEquality") // Two lines may write equal shots.
    public int of(Step.Fire shot) {
        return entries.stream()
                .filter(entry -> entry.shot() == shot)
                .mapToInt(Entry::line)
                .findFirst()
                .orElse(0);
    }
}
