package darkstar.core.stage;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One step of a wave or phase. Only the first three kinds take time. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "cue")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "wait", value = StageInstruction.Wait.class),
    @JsonSubTypes.Type(name = "clear", value = StageInstruction.AwaitClear.class),
    @JsonSubTypes.Type(name = "health", value = StageInstruction.AwaitHealth.class),
    @JsonSubTypes.Type(name = "drone", value = StageInstruction.Drone.class),
    @JsonSubTypes.Type(name = "attack", value = StageInstruction.Attack.class),
    @JsonSubTypes.Type(name = "cease", value = StageInstruction.Cease.class),
    @JsonSubTypes.Type(name = "drop", value = StageInstruction.Drop.class),
    @JsonSubTypes.Type(name = "say", value = StageInstruction.Say.class),
    @JsonSubTypes.Type(name = "banner", value = StageInstruction.Banner.class),
    @JsonSubTypes.Type(name = "counter", value = StageInstruction.Counter.class)
})
public sealed interface StageInstruction {
    record Wait(int ticks) implements StageInstruction {}

    /** Waits until no drone is left. */
    record AwaitClear() implements StageInstruction {}

    /** Waits until the phase has this share of its health, or less. */
    record AwaitHealth(float share) implements StageInstruction {}

    /**
     * Launches a drone, which flies to a place, swings {@code sway} to either side of it, and leaves after {@code stays}
     * ticks.
     *
     * @param volley the index of the pattern that it fires {@code every} so many ticks, or -1
     */
    record Drone(
            float x,
            float y,
            float sway,
            int health,
            int stays,
            int volley,
            int every,
            @Nullable Pickup drops) implements StageInstruction {}

    /** The star fires from a place on its face, now and then {@code every} so many ticks, unless that is 0. */
    record Attack(int volley, float x, float y, int every) implements StageInstruction {}

    /** Stops every repeating attack. */
    record Cease() implements StageInstruction {}

    record Drop(Pickup kind, float x, float y) implements StageInstruction {}

    record Say(String speaker, String text, int ticks) implements StageInstruction {}

    record Banner(String text) implements StageInstruction {}

    /** Shows a counter from now on, in place of any other. A {@code goal} of 0 means no goal. */
    record Counter(String label, Counted of, int goal) implements StageInstruction {}

    enum Counted {
        DRONES,
        GRAZES,
        PICKUPS;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
