package darkstar.core.content;

import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.Trait;

/**
 * A pattern on sale in the shop, or one of the star's flares. Commands and saves know it by its {@code id}.
 *
 * @param cost its price, as a multiple of the rules' price for a barrage
 */
public record Barrage(String id, String name, String about, float cost, Pattern pattern) implements Munition {
    public Barrage lifted(Lift lift) {
        return new Barrage(
                id, name, about, cost, pattern.staged(pattern.staging().lifted(lift)));
    }

    public Barrage withUsualDamage() {
        return new Barrage(id, name, about, cost, pattern.without(Trait.DAMAGE));
    }
}
