package darkstar.client.hud;

import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the active pilot's gun is loaded with. Slot 0 is the plain shell, and the others hold the weapons and then the barrages. */
public final class LoadedMunition {
    private static final int QUARTERS = 4;

    private final Match match;

    /** Null for the plain shell. */
    private @Nullable Munition chosen;

    private int quarterTurns;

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

    /** Loads a slot. One past the last changes nothing. */
    public void choose(int slot) {
        List<Munition> munitions = munitions();
        if (slot <= munitions.size()) {
            chosen = slot == 0 ? null : munitions.get(slot - 1);
        }
    }

    /** Moves by some slots, and goes round at either end. */
    public void step(int slots) {
        choose(Math.floorMod(slot() + slots, munitions().size() + 1));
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

    /** What is in the slots from 1 on. */
    List<Munition> munitions() {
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
