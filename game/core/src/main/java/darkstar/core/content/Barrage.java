package darkstar.core.content;

import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Pattern;

/** A pattern on sale in the shop, or one of the star's flares. Commands and saves know it by its {@code id}. */
public record Barrage(String id, String name, String about, Pattern pattern) {
    public Barrage lifted(Lift lift) {
        return new Barrage(id, name, about, pattern.staged(pattern.staging().lifted(lift)));
    }
}
