package darkstar.danmaku.pattern;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A program that fires bullets. Any that can be made can be stored, and read back the same. */
public final class Pattern {
    /** Fires nothing. */
    public static final Pattern EMPTY = new Pattern(List.of(new Routine(0, List.of())), 1, Staging.AS_WRITTEN, null);

    /** Bytes, so that a pattern that fits still does with any other staging. */
    private static final int ROOM_FOR_STAGING = 200;

    private final List<Routine> routines;
    private final int ticks;
    private final Staging staging;
    /** Made when first needed. */
    private @Nullable Packed packed;

    /** The emitter runs the first routine, for at most {@code ticks}. It refuses whatever {@link #unpack} would. */
    public Pattern(List<Routine> routines, int ticks, Staging staging) throws PatternException {
        this(routines, ticks, staging, null);
        if (packed().bytes() > Packed.MOST_BYTES - ROOM_FOR_STAGING) {
            throw new PatternException("the compiled pattern is over " + (Packed.MOST_BYTES >> 20)
                    + " MB; shorten it, or fire shapes rather than single bullets");
        }
        try {
            unpack(packed());
        } catch (PatternException e) {
            throw new PatternException(
                    "the pattern has no routine or no ticks, names a routine or slot that it lacks, or holds a number that is not finite");
        }
    }

    Pattern(List<Routine> routines, int ticks, Staging staging, @Nullable Packed packed) {
        this.routines = List.copyOf(routines);
        this.ticks = ticks;
        this.staging = staging;
        this.packed = packed;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Pattern unpack(Packed packed) throws PatternException {
        return PatternReader.read(packed);
    }

    @JsonValue
    public Packed packed() {
        if (packed == null) {
            packed = Packed.of(PatternWriter.write(routines, ticks, staging));
        }
        return packed;
    }

    public Routine routine(int index) {
        return routines.get(index);
    }

    public int ticks() {
        return ticks;
    }

    public Staging staging() {
        return staging;
    }

    public Pattern staged(Staging other) {
        return other.equals(staging) ? this : new Pattern(routines, ticks, other, null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pattern pattern
                && ticks == pattern.ticks
                && staging.equals(pattern.staging)
                && routines.equals(pattern.routines);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ticks, routines.size());
    }
}
