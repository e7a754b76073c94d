package darkstar.core.balance;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.ShipStats;
import darkstar.core.state.Pilot;
import darkstar.danmaku.Body;
import darkstar.danmaku.Outlook;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.function.Function;

/**
 * A model of a person who does only what the prompt says: when a bullet is about to hit, press one key towards the nearest
 * place where none would. It looks only now and then, and holds keys too long. It never uses Focus or the bomb, plans for a later wave, or counts its fuel.
 */
final class CarelessDodger implements Function<Match, Command> {
    /** It looks again after between this many ticks and twice as many, and holds its key meanwhile. */
    private static final int TAP = 12;

    /** It notices only bullets that are this many ticks from hitting. */
    private static final int NOTICE = 50;

    private static final int MOST_TAPS = 5;

    /** The share of its taps that are on a key at random. */
    private static final float SLIPS = 0.2f;

    private static final List<Vec3> KEYS = BlindDodge.DIRECTIONS.stream()
            .filter(keys -> keys.z() == 0 && keys.length() == 1)
            .toList();

    @Override
    public Command apply(Match match) {
        Pilot pilot = match.pilot(match.active());
        Outlook outlook = match.field().outlook();
        ShipStats ship = match.loadout(match.active());
        Dice dice = new Dice(match.setup().seed(), "careless", match.turnTicks());
        int ticks = TAP + dice.below(TAP + 1);
        if (pilot.fuel() <= 0 || isSafe(outlook, pilot.position(), ship)) {
            return new Command.Wait(ticks);
        }
        int first = dice.below(KEYS.size());
        if (dice.chance(SLIPS)) {
            return new Command.Fly(BlindDodge.thrust(match, KEYS.get(first)), ticks);
        }
        float step = ship.speed() * TAP / Body.TICKS_PER_SECOND;
        for (int taps = 1; taps <= MOST_TAPS; taps++) {
            for (int i = 0; i < KEYS.size(); i++) {
                Vec3 thrust = BlindDodge.thrust(match, KEYS.get((first + i) % KEYS.size()));
                if (isSafe(outlook, pilot.position().plus(thrust, taps * step), ship)) {
                    return new Command.Fly(thrust, ticks);
                }
            }
        }
        return new Command.Wait(ticks);
    }

    private static boolean isSafe(Outlook outlook, Vec3 place, ShipStats ship) {
        return outlook.threats(place, ship.coreRadius(), new Spheres()).stream()
                .noneMatch(threat -> threat.ticks() < NOTICE);
    }
}
