package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.danmaku.math.Vec3;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BarrageTest {
    /** The rival has planted Gates, and the defender's turn has begun. */
    private static Duel underGates(String... changes) {
        Duel duel = Duel.inTheOpen(changes);
        return duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates"))
                .nextTurn();
    }

    private static List<Vec3> bullets(Duel duel, boolean rimOnly) {
        List<Vec3> places = new ArrayList<>();
        duel.match.field().forEachBullet((x, y, z, vx, vy, vz, radius, kind, side, life) -> {
            if (kind == 0 || !rimOnly) {
                places.add(new Vec3(x, y, z));
            }
        });
        return places;
    }

    @Test
    void itBloomsFortyUnitsAwayAndCostsSixteenHullToIgnore() {
        Duel duel = underGates();
        assertThat(duel.seen(Event.Bloomed.class)
                        .get(0)
                        .at()
                        .distance(duel.self().position()))
                .isCloseTo(40, within(0.01f));
        assertThat(duel.match.field().threats(duel.self().position())).isNotEmpty();
        duel.play(new Command.EndTurn());
        assertThat(duel.rival().hull()).isEqualTo(84);
        assertThat(duel.self().hull()).isEqualTo(100);
        assertThat(duel.self().barrages()).isEmpty();
    }

    @Test
    void itCanBeThreadedOnTheFuelThatABloomGivesAndGrazesPay() {
        Duel duel = underGates("ship.fuel=35", "turn.shots=9");
        Vec3 start = duel.self().position();
        Vec3 axis = duel.match.field().threats(start).get(0).velocity().unitOr(Vec3.UP);
        List<Vec3> holes = new ArrayList<>();
        for (int gate = 0; gate < 4; gate++) {
            Vec3 origin = start.plus(axis, -40);
            List<Vec3> rim = bullets(duel, true).stream()
                    .filter(bullet -> Math.abs(bullet.minus(origin).dot(axis)) < 1)
                    .toList();
            holes.add(start.plus(rim.stream()
                    .reduce(Vec3.ZERO, Vec3::plus)
                    .times(1f / rim.size())
                    .minus(origin)
                    .across(axis)));
            duel.play(new Command.Wait(60));
        }
        duel = underGates("ship.fuel=35", "turn.shots=9");
        for (int gate = 0; gate < 4; gate++) {
            Vec3 path = holes.get(gate).minus(duel.self().position());
            duel.flyTo(holes.get(gate).plus(path.unitOr(Vec3.UP), -2.4f));
            duel.play(new Command.Wait(160 + 60 * gate - duel.match.turnTicks()));
        }
        assertThat(duel.self().hull()).isEqualTo(100);
        assertThat(duel.self().scrap()).isEqualTo(5);
    }

    @Test
    void aBloomTopsUpFuel() {
        Duel duel = Duel.inTheOpen().play(new Command.Fly(Vec3.UP, 1000)).nextTurn();
        duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates"))
                .nextTurn();
        assertThat(duel.self().fuel()).isEqualTo(35);
    }

    @Test
    void onlyOneCarrierFliesInATurn() {
        Duel duel = Duel.inTheOpen("barrage.stock=2");
        Command carrier = new Command.Fire(duel.self().aim(), "gates");
        assertThat(duel.play(carrier).match.play(carrier)).contains(Refusal.BARRAGE_LIMIT);
    }

    @Test
    void anArmedCarrierOutlastsAPulse() {
        Duel duel = underGates("star.pulse_every=1");
        assertThat(duel.seen(Event.Bloomed.class)
                        .get(0)
                        .at()
                        .distance(duel.self().position()))
                .isCloseTo(40, within(0.01f));
        assertThat(bullets(duel, false)).hasSizeBetween(340, 370);
    }

    @Test
    void aTickUnderFireAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Duel duel = Duel.with("rocks.count=4");
        duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates"))
                .nextTurn();
        duel.match.submit(new Command.Fly(Vec3.UP.times(0.01f), 400));
        int allocatingTicks = 0;
        for (int tick = 0; tick < 400; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            duel.match.step();
            allocatingTicks += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }
        assertThat(duel.match.field().isUnderFire()).isTrue();
        assertThat(allocatingTicks)
                .as("only ticks with an event, a new gate or a JIT compilation")
                .isLessThan(40);
    }
}
