package darkstar.core.supply;

import darkstar.core.content.Weapon;
import darkstar.core.match.Setup;
import darkstar.core.state.Crate;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses what a pulse's crate holds, and a free place for it that is as far from one pilot as from the other. */
public final class CratePlacer {
    private static final int TRIES = 20;

    private CratePlacer() {}

    /** {@code field} is as the pulse has left it, and {@code pulse} counts those before it. Empty if there is no room. */
    public static Optional<Crate> after(Setup setup, Keyframe field, int pulse) {
        List<Weapon> weapons = setup.mode().weapons();
        if (!setup.rules().weapon().crates() || weapons.isEmpty()) {
            return Optional.empty();
        }
        Dice dice = new Dice(setup.seed(), "crate", pulse);
        String weapon = weapons.get(dice.below(weapons.size())).id();
        Vec3 first = field.pilot(Side.P1).position();
        Vec3 line = field.pilot(Side.P2).position().minus(first);
        Vec3 middle = first.plus(line, 0.5f);
        Vec3 aside = line.unitOr(Vec3.UP).right();
        return Stream.generate(() -> middle.plus(aside, field.star().arenaRadius() * dice.between(-0.8f, 0.8f)))
                .limit(TRIES)
                .filter(place -> isFree(place, field))
                .findFirst()
                .map(place -> new Crate(place, weapon));
    }

    /** The gap to the star is wide, so that a miss at the crate does not set off a pulse. */
    private static boolean isFree(Vec3 place, Keyframe field) {
        return place.length() > field.star().radius() + 3 * Crate.RADIUS
                && place.length() < field.star().arenaRadius()
                && field.bodies().stream()
                        .allMatch(body -> place.distance(body.position()) > body.radius() + Crate.RADIUS)
                && field.rocks().stream()
                        .allMatch(rock -> place.distance(rock.position()) > rock.radius() + Crate.RADIUS);
    }
}
