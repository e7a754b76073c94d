package darkstar.core.state;

import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.content.RecordComponentAccess;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Everything that outlasts a turn.
 *
 * @param simulation the version of the simulation that made it
 * @param turn the turn about to be played, from 1; after the end, one more than were played
 * @param ticks world time so far
 * @param outcome null until the match is over
 * @param run null in a duel
 * @param layout null where the star is alone, as under the first five presets
 */
public record Keyframe(
        int simulation,
        int turn,
        Side active,
        int ticks,
        Star star,
        List<Pilot> pilots,
        List<Rock> rocks,
        List<Scrap> scrap,
        int nextSerial,
        TurnRecap recap,
        @Nullable Outcome outcome,
        @Nullable StageProgress run,
        @AbsentInOlderSaves @Nullable ArenaLayout layout,
        @AbsentInOlderSaves List<Device> devices,
        @AbsentInOlderSaves @Nullable Crate crate) {

    /** A keyframe with no devices or crate. */
    public Keyframe(
            int simulation,
            int turn,
            Side active,
            int ticks,
            Star star,
            List<Pilot> pilots,
            List<Rock> rocks,
            List<Scrap> scrap,
            int nextSerial,
            TurnRecap recap,
            @Nullable Outcome outcome,
            @Nullable StageProgress run,
            @Nullable ArenaLayout layout) {
        this(
                simulation,
                turn,
                active,
                ticks,
                star,
                pilots,
                rocks,
                scrap,
                nextSerial,
                recap,
                outcome,
                run,
                layout,
                List.of(),
                null);
    }

    /** A keyframe with no layout. */
    public Keyframe(
            int simulation,
            int turn,
            Side active,
            int ticks,
            Star star,
            List<Pilot> pilots,
            List<Rock> rocks,
            List<Scrap> scrap,
            int nextSerial,
            TurnRecap recap,
            @Nullable Outcome outcome,
            @Nullable StageProgress run) {
        this(simulation, turn, active, ticks, star, pilots, rocks, scrap, nextSerial, recap, outcome, run, null);
    }

    /** The bodies beside the star. */
    public List<CelestialBody> bodies() {
        return layout == null ? List.of() : layout.bodies();
    }

    public Pilot pilot(Side side) {
        return side.of(pilots);
    }

    public String hash() {
        return RecordComponentAccess.hash(RecordComponentAccess.leaves(this));
    }

    /** Returns this keyframe with one pilot changed, for an authored start. */
    public Keyframe changing(Side side, UnaryOperator<Pilot> change) {
        List<Pilot> changed = Side.both(each -> each == side ? change.apply(pilot(each)) : pilot(each));
        return new Keyframe(
                simulation,
                turn,
                active,
                ticks,
                star,
                changed,
                rocks,
                scrap,
                nextSerial,
                recap,
                outcome,
                run,
                layout,
                devices,
                crate);
    }

    /** Returns this keyframe with other bodies and wind, for an authored start. The new bodies take the next serials. */
    public Keyframe withLayout(ArenaLayout authored) {
        return furnished(authored.bodies().size(), authored, devices, crate);
    }

    /** Returns this keyframe with other devices and a crate, for an authored start. The new devices take the next serials. */
    public Keyframe withDevices(List<Device> placed, Crate thrown) {
        return furnished(placed.size(), layout, placed, thrown);
    }

    private Keyframe furnished(
            int serialsTaken, @Nullable ArenaLayout newLayout, List<Device> newDevices, @Nullable Crate newCrate) {
        return new Keyframe(
                simulation,
                turn,
                active,
                ticks,
                star,
                pilots,
                rocks,
                scrap,
                nextSerial + serialsTaken,
                recap,
                outcome,
                run,
                newLayout,
                newDevices,
                newCrate);
    }

    /** Returns the same state, marked with another version of the simulation. */
    public Keyframe forSimulation(int version) {
        return new Keyframe(
                version,
                turn,
                active,
                ticks,
                star,
                pilots,
                rocks,
                scrap,
                nextSerial,
                recap,
                outcome,
                run,
                layout,
                devices,
                crate);
    }
}
