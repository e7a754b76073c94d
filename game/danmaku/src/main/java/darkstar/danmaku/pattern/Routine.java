package darkstar.danmaku.pattern;

import java.util.List;

/** Steps that can be called, with the number of variables that they use. */
public record Routine(int slots, List<Step> steps) {
    public Routine {
        steps = List.copyOf(steps);
    }
}
