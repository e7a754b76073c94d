package darkstar.core.stage;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of a wave or phase. Only the first three kinds take time, and a boss that must wait for room. */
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
    @JsonSubTypes.Type(name = "counter", value = StageInstruction.Counter.class),
    @JsonSubTypes.Type(name = "boss", value = StageInstruction.Boss.class),
    @JsonSubTypes.Type(name = "move", value = StageInstruction.Move.class),
    @JsonSubTypes.Type(name = "orbit", value = StageInstruction.Orbit.class),
    @JsonSubTypes.Type(name = "forever", value = StageInstruction.Loop.class),
    @JsonSubTypes.Type(name = "on", value = StageInstruction.Reaction.class),
    @JsonSubTypes.Type(name = "sound", value = StageInstruction.Sound.class),
    @JsonSubTypes.Type(name = "music", value = StageInstruction.Music.class)
})
public sealed interface StageInstruction {
    /** The instructions directly within this one. */
    default List<StageInstruction> nested() {
        return List.of();
    }

    record Wait(int ticks) implements StageInstruction {}

    /** Waits until no drone is left, nor any boss unless a boss is waiting. */
    record AwaitClear() implements StageInstruction {}

    /** Waits until the phase, of the star or of a boss, has this share of its health, or less. */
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

    /** The star or a boss fires from a place on its face, now and then {@code every} so many ticks, unless that is 0. */
    record Attack(int volley, float x, float y, int every) implements StageInstruction {}

    /** Stops the repeating attacks and loops of the act, boss or boss's phase that it is in. */
    record Cease() implements StageInstruction {}

    record Drop(Pickup kind, float x, float y) implements StageInstruction {}

    record Say(String speaker, String text, int ticks) implements StageInstruction {}

    record Banner(String text) implements StageInstruction {}

    /** Shows a counter from now on, in place of any other. A {@code goal} of 0 means no goal. */
    record Counter(String label, Counted of, int goal) implements StageInstruction {}

    /**
     * Brings in a boss.
     *
     * @param model the id of a pack's boss model
     * @param size its radius
     * @param hue the colour of its accents, in degrees
     * @param cues what it does for its whole life, beside its phases
     */
    record Boss(
            String name,
            String model,
            float size,
            int hue,
            float x,
            float y,
            List<StageInstruction> cues,
            List<BossPhase> phases)
            implements StageInstruction {
        @Override
        public List<StageInstruction> nested() {
            return Stream.concat(cues.stream(), phases.stream().flatMap(phase -> phase.cues().stream()))
                    .toList();
        }
    }

    record BossPhase(String name, int health, List<StageInstruction> cues) {}

    /**
     * Starts a boss gliding to a place.
     *
     * @param nearer how far it comes from the drones' plane towards the ship
     * @param fromPilot whether x and y count from where the ship now is
     */
    record Move(float x, float y, float nearer, boolean fromPilot, int ticks) implements StageInstruction {}

    /** Sets a boss circling its place, on an ellipse with these radii. A negative {@code x} turns the other way. */
    record Orbit(float x, float y, int ticks) implements StageInstruction {}

    /** Runs some instructions again and again, beside those that follow. */
    record Loop(List<StageInstruction> cues) implements StageInstruction {
        @Override
        public List<StageInstruction> nested() {
            return cues;
        }
    }

    /**
     * From now on, runs some instructions whenever something happens, or only {@code once}.
     *
     * @param boss the number of the only boss whose death counts, from 1 in the act's order, or 0 for any
     */
    record Reaction(Occasion event, int boss, boolean once, List<StageInstruction> cues) implements StageInstruction {
        @Override
        public List<StageInstruction> nested() {
            return cues;
        }
    }

    record Sound(String name) implements StageInstruction {}

    /** Plays a track until the act ends. An empty name brings back the star's music. */
    record Music(String name) implements StageInstruction {}

    enum Occasion {
        BOSS_DOWN,
        DRONE_DOWN,
        LIFE_LOST,
        BOMB;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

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
