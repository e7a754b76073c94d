package darkstar.core.state;

import darkstar.danmaku.math.Vec3;
import java.util.Collections;
import java.util.List;

/**
 * One side's ship and belongings.
 *
 * @param upgrades one entry for each level bought
 * @param barrages ids of those in hand
 * @param carriers the rival's armed carriers, which bloom on this ship
 * @param trails the last few shots, oldest first
 */
public record Pilot(
        Vec3 position,
        Aim aim,
        int hull,
        float fuel,
        int scrap,
        List<Upgrade> upgrades,
        List<String> barrages,
        List<Carrier> carriers,
        List<Trail> trails,
        Tally tally) {

    public int level(Upgrade upgrade) {
        return Collections.frequency(upgrades, upgrade);
    }
}
