package darkstar.client.hud;

import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Aim;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the active pilot's gun is loaded with. Slot 0 is the plain shell, and the others hold the weapons and then the barrages. */
public final class LoadedMunition {
    private static final int QUARTERS = 4;

    private final Match match;

    /** Null for the plain shell. */
    private @Nullable Munition chosen;

    private int quarterTurns;

    /** All that has had a slot in {@link #slotsTurn}, in order. */
    private final Set<Munition> slots = new LinkedHashSet<>();

    private int slotsTurn;

    public LoadedMunition(Match match) {
        this.match = match;
    }

    /** Empty for the plain shell. */
    Optional<Munition> chosen() {
        return Optional.ofNullable(chosen);
    }

    /** The command that would fire it. */
    public Command.Fire shot(Aim aim) {
        return chosen instanceof Barrage
                ? new Command.Fire(aim, chosen.id(), null, quarterTurns)
                : new Command.Fire(aim, null, chosen == null ? null : chosen.id());
    }

    /** Loads a slot. One past the last changes nothing, and a spent one loads the plain shell. */
    public void choose(int slot) {
        List<Munition> munitions = munitions();
        if (slot <= munitions.size()) {
            chosen = slot == 0 || isSpent(munitions.get(slot - 1)) ? null : munitions.get(slot - 1);
        }
    }

    /** Moves one slot on or back, as {@code way} is 1 or -1. It passes spent slots, and goes round at either end. */
    public void step(int way) {
        List<Munition> munitions = munitions();
        int slot = slot();
        do {
            slot = Math.floorMod(slot + way, munitions.size() + 1);
        } while (slot != 0 && isSpent(munitions.get(slot - 1)));
        choose(slot);
    }

    /** Loads the weapon that the rules deal for the next shot, or else the plain shell, so that no round is spent unasked. */
    public void reset() {
        choose(dealt().isPresent() ? 1 : 0);
    }

    /** Loads what a command fires. */
    public void follow(Command.Fire shot) {
        String barrage = shot.barrage();
        String weapon = shot.weapon();
        quarterTurns = shot.quarterTurns();
        chosen = barrage != null
                ? match.setup().barrage(barrage).orElse(null)
                : weapon != null ? match.setup().weapon(weapon).orElse(null) : null;
    }

    /** The loaded barrage, if the rules let it be turned. */
    public Optional<Barrage> turnable() {
        return chosen instanceof Barrage barrage
                        && match.setup().rules().barrage().turnable()
                ? Optional.of(barrage)
                : Optional.empty();
    }

    /** Null for the plain shell or a barrage. */
    public @Nullable Weapon weapon() {
        return chosen instanceof Weapon weapon ? weapon : null;
    }

    /** Turns a loaded barrage by a quarter, if the rules allow it. */
    public void turn() {
        if (turnable().isPresent()) {
            quarterTurns = (quarterTurns + 1) % QUARTERS;
        }
    }

    int quarterTurns() {
        return quarterTurns;
    }

    int slot() {
        return chosen == null ? 0 : munitions().indexOf(chosen) + 1;
    }

    /** What is in the slots from 1 on. Each keeps its slot for the turn, so that a number key keeps its meaning. */
    List<Munition> munitions() {
        // A dealt weapon is always in slot 1.
        if (slotsTurn != match.keyframe().turn()
                || match.phase() == Phase.HAND_OVER
                || match.setup().rules().weapon().random()) {
            slotsTurn = match.keyframe().turn();
            slots.clear();
        }
        slots.addAll(held());
        return List.copyOf(slots);
    }

    boolean isSpent(Munition munition) {
        return !held().contains(munition);
    }

    private List<Munition> held() {
        Stream<Barrage> barrages = match.pilot(match.active()).barrages().stream()
                .distinct()
                .flatMap(id -> match.setup().barrage(id).stream());
        return Stream.<Munition>concat(match.weapons().stream(), barrages).toList();
    }

    /** The weapon that is dealt for the next shot, which costs no round. */
    Optional<Weapon> dealt() {
        return match.setup().rules().weapon().random() && match.shotsLeft() > 0
                ? match.weapons().stream().findFirst()
                : Optional.empty();
    }
}
