package darkstar.danmaku.lua;

import darkstar.danmaku.pattern.PatternException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;

/** Collects what a script asks for that has no effect, with the line that was running. A loop gives each warning once. */
final class Warnings {
    private static final int MOST = 100;

    private record Warning(int line, String message) {}

    private final Set<Warning> found = new LinkedHashSet<>();
    private final IntSupplier line;

    Warnings(IntSupplier line) {
        this.line = line;
    }

    void add(String message) {
        add(line.getAsInt(), message);
    }

    void add(int at, String message) {
        if (found.size() < MOST) {
            found.add(new Warning(at, message));
        }
    }

    List<PatternException> all() {
        return found.stream()
                .sorted(Comparator.comparingInt(Warning::line))
                .map(warning -> new PatternException(warning.line(), warning.message()))
                .toList();
    }
}
