package darkstar.client.play;

import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;

/** The damage and reach of a weapon in a pilot's hands, in words. Tricks and the rival's armour are left out. */
final class WeaponStatsText {
    private WeaponStatsText() {}

    /** A sentence for each effect that has a figure worth knowing. {@code damage} is that of the pilot's plain shell. */
    static List<String> of(Weapon weapon, int damage, Rules rules) {
        return IntStream.range(0, weapon.shells().size())
                .boxed()
                .flatMap(part -> {
                    ShellPlan shell = weapon.shells().get(part);
                    String subject = shell.count() > 1
                            ? "Each of " + shell.count() + " shells"
                            : part == 0 ? "A direct hit" : "Its second shell";
                    return shell.effects().stream().map(effect -> sentence(effect, subject, damage, rules));
                })
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    private static String sentence(WeaponEffect effect, String subject, int damage, Rules rules) {
        int hull = Math.round(effect.amount() * damage);
        return switch (effect.kind()) {
            case DAMAGE ->
                subject + " takes " + hull + " hull"
                        + (effect.perBounce() > 0
                                ? ", and " + Math.round(effect.perBounce() * damage) + " more a bounce"
                                : "")
                        + (effect.perLap() > 0 ? ", and " + Math.round(effect.perLap() * damage) + " more a lap" : "")
                        + ".";
            case BLAST ->
                "Its blast takes up to " + hull + " hull from any ship within "
                        + Math.round(effect.reach() * rules.weapon().blast()) + ".";
            case PUSH -> "It throws the ship up to " + Math.round(effect.amount()) + " units.";
            case STEAL -> "It steals up to " + Math.round(effect.amount()) + " each of scrap and fuel.";
            case SHIELD -> "The shield lets bullets through.";
            case LAUNCH, BARRAGE, MINE, WELL, TELEPORT -> "";
        };
    }
}
