package darkstar.core.weapon;

import darkstar.core.ballistics.ShellSpec;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.match.Setup;
import darkstar.core.match.ShipStats;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Works out what a ship launches, from the rules, its loadout and a weapon's data. */
public final class ShellSpecFactory {
    private ShellSpecFactory() {}

    /** The plain shell, or a carrier. {@code barrage} is as {@link Payload#BARRAGE}. */
    public static ShellSpec plain(Rules rules, ShipStats loadout, int barrage) {
        boolean carrier = barrage != 0;
        return new ShellSpec(
                loadout.shellRadius(),
                ShellPlan.Motion.PLAIN,
                Body.ticks(rules.shell().seconds()),
                carrier ? rules.barrage().range() : 0,
                carrier ? 0 : rules.shell().burst(),
                false,
                !carrier && rules.shell().trickBonus() > 0,
                new ShellSpec.Cargo(loadout.shellDamage(), barrage, 0, 0));
    }

    /** One of a weapon's kinds of shell. The weapon must be one of the setup's. */
    public static ShellSpec of(Setup setup, ShipStats loadout, Weapon weapon, int part) {
        Rules.Shell rules = setup.rules().shell();
        ShellPlan plan = weapon.shells().get(part);
        return new ShellSpec(
                loadout.shellRadius() * plan.motion().size(),
                plan.motion(),
                Body.ticks(Math.min(rules.seconds(), plan.trigger().seconds())),
                0,
                rules.burst() * plan.trigger().burst(),
                plan.trigger().press(),
                true,
                new ShellSpec.Cargo(
                        loadout.shellDamage(), 0, 1 + setup.mode().weapons().indexOf(weapon), part));
    }

    /** The velocities of shells that leave together, the middle one first. Up to three go side by side, and more in a ring. */
    public static List<Vec3> spread(ShellPlan plan, Vec3 middle) {
        Vec3 ahead = middle.unitOr(Vec3.UP);
        Vec3 right = ahead.right();
        List<Vec3> velocities = new ArrayList<>(List.of(middle));
        for (int i = 1; i < plan.count(); i++) {
            float round = 360f * (i - 1) / Math.max(2, plan.count() - 1);
            Vec3 aside = right.times(Trig.cos(round)).plus(right.cross(ahead), Trig.sin(round));
            velocities.add(
                    middle.times(Trig.cos(plan.spread())).plus(aside, middle.length() * Trig.sin(plan.spread())));
        }
        return velocities;
    }
}
