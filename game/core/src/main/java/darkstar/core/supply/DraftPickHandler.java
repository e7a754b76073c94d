package darkstar.core.supply;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.Munition;
import darkstar.core.match.Draft;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.Keyframe;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out the picks of a turn's draft. Only a match's first turn has one. */
public final class DraftPickHandler {
    private final ShipEntities ships;
    private final Consumer<Event> events;
    private final boolean automatic;
    private @Nullable Draft draft;

    public DraftPickHandler(Setup setup, Keyframe start, ShipEntities ships, Consumer<Event> events) {
        this.ships = ships;
        this.events = events;
        automatic = setup.rules().weapon().autoDraft();
        draft = start.turn() == 1 && setup.rules().weapon().draft() > 0 ? Draft.of(setup) : null;
    }

    /** Empty unless the pilots make their own picks. */
    public Optional<Draft> draft() {
        return automatic ? Optional.empty() : Optional.ofNullable(draft);
    }

    /** Makes a legal pick. */
    public void pick(int place) {
        Draft before = requireNonNull(draft);
        Munition munition = before.pool().get(place);
        ships.of(before.picker()).orElseThrow().stow(munition, Draft.rounds(munition));
        draft = before.after(place);
        events.accept(new Event.Picked(before.picker(), munition));
    }

    /** Makes the picks that are left, and closes the draft. */
    public void finish() {
        while (draft != null && !draft.isOver()) {
            pick(draft.suggestion());
        }
        draft = null;
    }
}
