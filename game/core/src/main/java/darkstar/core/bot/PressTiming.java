package darkstar.core.bot;

import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.danmaku.math.Vec3;

/** When a bot sets off a shell that waits for a press. It goes by the weapon's data, so it can time one from any pack. */
final class PressTiming {
    /** How far from the rival a shell is split, or a ship is put, in units. */
    static final float STAND_OFF = 36;

    /** How far from the rival a device is left: on their route, and near enough that its blast reaches them. */
    private static final float DEVICE_DISTANCE = 19;

    private static final int TICKS_BETWEEN_LOOKS = 3;

    /** A person needs this many ticks after firing to press again. */
    private static final int REACTION = 20;

    private PressTiming() {}

    static Command next(Match match, BotSkill skill) {
        Vec3 rival = match.pilot(match.active().rival()).position();
        boolean due = match.field().shells().stream()
                .anyMatch(shell -> match.setup()
                        .weaponOf(shell)
                        .filter(weapon -> isDue(weapon, shell, rival))
                        .filter(weapon -> pays(weapon.shells().get(shell.part()), new DecisionContext(match, skill)))
                        .isPresent());
        return due ? new Command.Press() : new Command.Coast(TICKS_BETWEEN_LOOKS);
    }

    private static boolean isDue(Weapon weapon, FlyingShell shell, Vec3 rival) {
        ShellPlan plan = weapon.shells().get(shell.part());
        if (!plan.trigger().press() || shell.age() < REACTION) {
            return false;
        }
        Vec3 toRival = rival.minus(shell.position());
        float stride = TICKS_BETWEEN_LOOKS * shell.velocity().length();
        boolean passing =
                toRival.length() < 2 * STAND_OFF && toRival.dot(shell.velocity().unitOr(Vec3.UP)) < stride / 2;
        return passing || toRival.length() < distanceFor(weapon, plan);
    }

    /** A shell may have been fired for its hit alone, which a press would give up. */
    private static boolean pays(ShellPlan plan, DecisionContext now) {
        int shotsLeft = now.match.shotsLeft();
        if (plan.has(WeaponEffect.Kind.TELEPORT)) {
            return now.isSafeToCloseIn(shotsLeft + 1);
        }
        return !plan.has(WeaponEffect.Kind.MINE) || now.canUseAMine(shotsLeft);
    }

    /** A blast is best as near as can be, so it waits for the pass. */
    private static float distanceFor(Weapon weapon, ShellPlan plan) {
        if (plan.has(WeaponEffect.Kind.MINE) || plan.has(WeaponEffect.Kind.WELL)) {
            return DEVICE_DISTANCE;
        }
        boolean splits = plan.effects().stream()
                .anyMatch(effect -> effect.kind() == WeaponEffect.Kind.LAUNCH
                        && !weapon.shells().get(effect.shell()).motion().homing());
        return splits || plan.has(WeaponEffect.Kind.TELEPORT) ? STAND_OFF : 0;
    }
}
