package darkstar.core.state;

import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.Stream;

/**
 * One side's ship and belongings.
 *
 * @param upgrades one entry for each level bought
 * @param barrages the ids of the barrages in the hold
 * @param carriers the rival's armed carriers, which open on this ship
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
        List<ArmedCarrier> carriers,
        List<ShotRecord> trails,
        PilotStatistics tally) {

    public int level(Upgrade upgrade) {
        int level = 0;
        for (int i = 0; i < upgrades.size(); i++) {
            level += upgrades.get(i) == upgrade ? 1 : 0;
        }
        return level;
    }

    public Pilot with(int newHull, float newFuel) {
        return new Pilot(position, aim, newHull, newFuel, scrap, upgrades, barrages, carriers, trails, tally);
    }

    public Pilot with(Upgrade upgrade) {
        return new Pilot(position, aim, hull, fuel, scrap, plus(upgrades, upgrade), barrages, carriers, trails, tally);
    }

    public Pilot holding(String barrage) {
        return new Pilot(position, aim, hull, fuel, scrap, upgrades, plus(barrages, barrage), carriers, trails, tally);
    }

    public Pilot under(ArmedCarrier carrier) {
        return new Pilot(position, aim, hull, fuel, scrap, upgrades, barrages, plus(carriers, carrier), trails, tally);
    }

    private static <T> List<T> plus(List<T> some, T another) {
        return Stream.concat(some.stream(), Stream.of(another)).toList();
    }
}
