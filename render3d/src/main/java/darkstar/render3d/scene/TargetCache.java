package darkstar.render3d.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps the targets for each size of picture that is being drawn, so that a window and its previews can alternate. A size that
 * is no longer drawn is freed within a few renders.
 */
final class TargetCache implements AutoCloseable {
    /** A frame may draw this many pictures, each of its own size. */
    private static final int RENDERS_KEPT = 4;

    record Key(int width, int height, Finish finish) {}

    private static final class Entry {
        final List<Target> targets;
        int idleRenders;

        Entry(List<Target> targets) {
            this.targets = targets;
        }
    }

    private final Map<Key, Entry> entries = new HashMap<>();

    List<Target> take(Key key, Supplier<List<Target>> make) {
        Entry entry = entries.computeIfAbsent(key, absent -> new Entry(make.get()));
        entry.idleRenders = 0;
        return entry.targets;
    }

    /** Call it once for each render, whether or not that takes any targets. */
    void freeUnused() {
        entries.values().removeIf(entry -> {
            boolean unused = ++entry.idleRenders > RENDERS_KEPT;
            if (unused) {
                entry.targets.forEach(Target::close);
            }
            return unused;
        });
    }

    @Override
    public void close() {
        entries.values().forEach(entry -> entry.targets.forEach(Target::close));
        entries.clear();
    }
}
