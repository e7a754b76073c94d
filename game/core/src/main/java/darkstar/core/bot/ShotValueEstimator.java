package darkstar.core.bot;

import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.danmaku.math.Vec3;

/**
 * Estimates the hull that a shot is worth, from its weapon's data.
 *
 * @param scatter the standard deviation of where the shot passes its target, in units
 */
record ShotValueEstimator(DecisionContext now, float scatter) {
    /** The mean share of its damage that a burst deals, and that a blast does. */
    private static final float OF_A_BURST = 0.3f;

    private static final float OF_A_BLAST = 0.75f;

    /** The share of shots that hit from as near as a teleport puts the ship. */
    private static final float POINT_BLANK = 0.9f;

    /** The scatter at which a shot hits with this chance. */
    static ShotValueEstimator atChance(DecisionContext now, float chance) {
        return new ShotValueEstimator(now, now.reach() / 1.25f * (float) Math.sqrt(1 / Math.max(0.01f, chance) - 1));
    }

    float ofPlainShell() {
        return now.loadout.shellDamage() * shareDealt(1, 1);
    }

    float of(Weapon weapon) {
        return of(weapon, weapon.first());
    }

    /** The worth of what a weapon launches from a rock. */
    float ofHurledRock(Weapon weapon) {
        return weapon.first().effects().stream()
                .filter(effect ->
                        effect.kind() == WeaponEffect.Kind.LAUNCH && effect.on() == WeaponEffect.Occasion.ROCK)
                .map(effect -> of(weapon, weapon.shells().get(effect.shell())))
                .reduce(0f, Float::sum);
    }

    /** The chance that the shot passes within this distance of its target's centre. */
    float within(float distance) {
        return distance * distance / (distance * distance + 1.56f * scatter * scatter);
    }

    /** A shell ends in one way, so what a press does is an alternative to a hit. */
    private float of(Weapon weapon, ShellPlan plan) {
        float pressed = 0;
        float unpressed = 0;
        for (WeaponEffect effect : plan.effects()) {
            float worth = of(weapon, plan, effect);
            pressed +=
                    effect.on() == WeaponEffect.Occasion.PRESS || effect.on() == WeaponEffect.Occasion.END ? worth : 0;
            unpressed += effect.on() == WeaponEffect.Occasion.PRESS ? 0 : worth;
        }
        // Shells that leave side by side can't all be on the best line.
        return Math.max(pressed, unpressed) * (1 + 0.6f * (plan.count() - 1));
    }

    private float of(Weapon weapon, ShellPlan plan, WeaponEffect effect) {
        float damage = now.loadout.shellDamage();
        float share = shareDealt(plan.motion().size(), plan.trigger().burst());
        return switch (effect.kind()) {
            case DAMAGE -> (effect.amount() + effect.perLap() / 2) * damage * share;
            case PUSH -> hazardBehindRival(effect.amount()) * share;
            case STEAL -> 0.3f * Math.min(effect.amount(), now.rival.scrap()) * share;
            case BLAST -> OF_A_BLAST * effect.amount() * damage * within(now.reach() + effect.reach());
            case LAUNCH -> launched(weapon, effect);
            case BARRAGE ->
                now.rules.barrage().damage() * within(now.rules.barrage().range());
            case MINE ->
                now.canUseAMine(now.match.shotsLeft() - 1)
                        ? 0.6f * of(weapon, weapon.shells().get(effect.shell()))
                        : 0;
            case WELL -> now.match.shotsLeft() == 1 && !now.pulseFollows() ? 0.25f * damage : -damage;
            case SHIELD -> now.self.shielded() || now.match.shotsLeft() > 1 ? 0 : 1.3f * damage;
            case TELEPORT -> closingIn() * damage;
        };
    }

    private float launched(Weapon weapon, WeaponEffect effect) {
        ShellPlan child = weapon.shells().get(effect.shell());
        if (effect.on() == WeaponEffect.Occasion.ROCK) {
            return 0;
        } else if (!child.motion().homing()) {
            return 0.8f * of(weapon, child);
        }
        float range = child.motion().speed()
                * now.rules.shell().maxPower()
                * child.trigger().seconds();
        return within(range) * new ShotValueEstimator(now, 0).of(weapon, child);
    }

    private float closingIn() {
        float gain =
                (POINT_BLANK - shareDealt(1, 1)) * (now.match.weapons().size() > 1 ? DecisionContext.WITH_WEAPONS : 1);
        // The jump earns its shot back, so a plain shot's worth is not lost by it.
        int shots = now.match.shotsLeft();
        return now.isSafeToCloseIn(shots) ? shareDealt(1, 1) + gain * shots * within(PressTiming.STAND_OFF) : 0;
    }

    /** The damage of whatever a push along the best shot's path would throw the rival into. */
    private float hazardBehindRival(float distance) {
        Vec3 from = now.rival.position();
        Vec3 to = from.plus(now.bestShot().map(AimSolver.Solution::arrival).orElse(Vec3.ZERO), distance);
        if (!SafeShipMoves.clears(
                from, to, Vec3.ZERO, now.star.radius() + now.rules.ship().radius())) {
            return now.rules.star().touchDamage();
        }
        return StraightShotAiming.isClear(now, from, to, now.rules.ship().radius())
                ? 0
                : now.rules.rocks().ramDamage();
    }

    /** {@code size} and {@code burst} multiply the plain shell's. */
    private float shareDealt(float size, float burst) {
        float reach = now.reach() + (size - 1) * now.loadout.shellRadius();
        float direct = within(reach);
        return direct + OF_A_BURST * (within(reach + burst * now.rules.shell().burst()) - direct);
    }
}
