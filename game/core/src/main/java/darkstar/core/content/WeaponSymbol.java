package darkstar.core.content;

import java.util.List;

/** The pictures that a weapon's icon may show. Each but the first is named for the built-in weapon that has it. */
public enum WeaponSymbol {
    SHELL,
    SLUG,
    FAN,
    CLUSTER,
    NOVA,
    SEEKER,
    SKIPPER,
    DRILL,
    LANCE,
    ORBITER,
    RAM,
    HARPOON,
    LEECH,
    MINE,
    WELL,
    SHIELD,
    BLINK;

    /** The symbol of a weapon that names none, by the first thing about its shells that stands out. */
    static WeaponSymbol suiting(List<ShellPlan> shells) {
        return shells.stream()
                .map(WeaponSymbol::suiting)
                .filter(symbol -> symbol != SHELL)
                .findFirst()
                .orElse(SHELL);
    }

    private static WeaponSymbol suiting(ShellPlan shell) {
        ShellPlan.Motion motion = shell.motion();
        if (motion.homing()) {
            return SEEKER;
        } else if (shell.count() > 1) {
            return shell.count() > 3 ? CLUSTER : FAN;
        } else if (motion.bounces() + motion.pierces() > 0) {
            return motion.pierces() > 0 ? DRILL : SKIPPER;
        }
        return shell.effects().stream()
                .map(WeaponSymbol::suiting)
                .filter(symbol -> symbol != SHELL)
                .findFirst()
                .orElse(motion.gravity() ? SHELL : LANCE);
    }

    private static WeaponSymbol suiting(WeaponEffect effect) {
        return switch (effect.kind()) {
            case DAMAGE -> effect.perLap() > 0 ? ORBITER : SHELL;
            case PUSH -> RAM;
            case STEAL -> LEECH;
            case BLAST -> NOVA;
            case MINE -> MINE;
            case WELL -> WELL;
            case SHIELD -> SHIELD;
            case TELEPORT -> BLINK;
            case LAUNCH, BARRAGE -> SHELL;
        };
    }
}
