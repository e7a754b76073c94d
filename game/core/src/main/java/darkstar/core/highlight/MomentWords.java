package darkstar.core.highlight;

import darkstar.core.state.Trick;
import darkstar.danmaku.Body;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The figures in titles and awards, as words. */
final class MomentWords {
    private MomentWords() {}

    /** Such as "4.5". */
    static String seconds(int ticks) {
        return String.format(Locale.ROOT, "%.1f", (float) ticks / Body.TICKS_PER_SECOND);
    }

    /** Such as "0.04" or "1.5". It is never "0.0", which would be a hit. */
    static String gap(float units) {
        return String.format(Locale.ROOT, units < 0.95f ? "%.2f" : "%.1f", Math.max(0.01f, units));
    }

    /** Such as "Skim + Full orbit". A full orbit is the long way too, which need not be said. */
    static String tricks(List<Trick> tricks) {
        return tricks.stream()
                .filter(trick -> trick != Trick.LONG_WAY || !tricks.contains(Trick.ORBIT))
                .map(trick -> trick.title)
                .collect(Collectors.joining(" + "));
    }
}
