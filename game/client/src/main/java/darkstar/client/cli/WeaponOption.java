package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --weapon}, which deals one weapon for every shot. */
final class WeaponOption {
    @Option(
            names = "--weapon",
            paramLabel = "ID",
            description = "A weapon to deal for every shot, in place of those that the rules give.")
    private @Nullable String id;

    ArenaOption.Choice applyTo(ArenaOption.Choice chosen) throws BadInputException {
        if (weaponId() == null) {
            return chosen;
        }
        List<Weapon> all = chosen.arsenal().weapons();
        Weapon weapon = all.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException(TextSanitiser.oneLine(
                                "--weapon is \"" + id + "\", which is no weapon; use " + Weapon.PLAIN + ", or one of: ")
                        + all.stream().map(Weapon::id).collect(Collectors.joining(", "))));
        return new ArenaOption.Choice(
                chosen.rules().dealingWeapons(), chosen.arsenal().armedWith(List.of(weapon)));
    }

    /** Null for the plain shell. */
    @Nullable
    String weaponId() {
        return Weapon.PLAIN.equals(id) ? null : id;
    }
}
