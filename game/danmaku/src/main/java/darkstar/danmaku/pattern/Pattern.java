package darkstar.danmaku.pattern;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A program that fires bullets. Any pattern that can be made can be stored, and read back the same. */
public final class Pattern {
    /** Fires nothing. */
    public static final Pattern EMPTY = new Pattern(List.of(new Routine(0, List.of())), 1, Staging.AS_WRITTEN, null);

    /** Bytes kept spare, so that a pattern that fits the size limit still does with any other staging. */
    private static final int ROOM_FOR_STAGING = 200;

    private final List<Routine> routines;
    private final int ticks;
    private final Staging staging;
    private List<PatternException> warnings = List.of();
    private ShotLines lines = new ShotLines();

    /** The stored form, which is made when first needed. */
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
        return other.equals(staging) ? this : new Pattern(routines, ticks, other, null).withSource(warnings, lines);
    }

    /** A copy in which every shot has the usual value of a trait. */
    public Pattern without(Trait trait) {
        List<Routine> stripped = routines.stream()
                .map(routine -> new Routine(routine.slots(), without(trait, routine.steps())))
                .toList();
        return stripped.equals(routines) ? this : new Pattern(stripped, ticks, staging, null).withWarnings(warnings);
    }

    /**
     * The oldest version of the stored form that can hold this pattern: 1, or 2 if it names {@link Trait#FULL_MOTION} or {@link Trait#DAMAGE}. Version
     * 1.0.0 of this library reads only form 1, and refuses any other as damaged. This looks at each step once.
     */
    public int format() {
        return routines.stream().anyMatch(routine -> needsFormat2(routine.steps())) ? 2 : 1;
    }

    /**
     * What the source asked for that has no effect, each worded as by {@link PatternException#in}. Warnings are not stored, and
     * {@link #equals} ignores them.
     */
    public List<String> warnings(String file) {
        return warnings.stream().map(warning -> warning.in(file)).toList();
    }

    /** A copy with these {@link #warnings}, for a front end to return. */
    public Pattern withWarnings(List<PatternException> found) {
        return withSource(found, lines);
    }

    /** A copy with these {@link #warnings} and {@link #lines}. */
    public Pattern withSource(List<PatternException> found, ShotLines written) {
        Pattern copy = new Pattern(routines, ticks, staging, packed);
        copy.warnings = List.copyOf(found);
        copy.lines = written;
        return copy;
    }

    public ShotLines lines() {
        return lines;
    }

    private static boolean needsFormat2(List<Step> steps) {
        return steps.stream()
                .anyMatch(step -> (step instanceof Step.Fire fire && needsFormat2(fire.traits()))
                        || (step instanceof Step.Change change && needsFormat2(change.traits()))
                        || (step instanceof Step.Repeat repeat && needsFormat2(repeat.body())));
    }

    private static boolean needsFormat2(Traits traits) {
        return traits.has(Trait.FULL_MOTION) || traits.has(Trait.DAMAGE);
    }

    private static List<Step> without(Trait trait, List<Step> steps) {
        return steps.stream().map(step -> without(trait, step)).toList();
    }

    private static Step without(Trait trait, Step step) {
        if (step instanceof Step.Fire fire) {
            return new Step.Fire(fire.traits().without(trait), fire.program());
        } else if (step instanceof Step.Change change) {
            return new Step.Change(change.traits().without(trait));
        } else if (step instanceof Step.Repeat repeat) {
            return new Step.Repeat(repeat.times(), repeat.counter(), without(trait, repeat.body()));
        }
        return step;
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
