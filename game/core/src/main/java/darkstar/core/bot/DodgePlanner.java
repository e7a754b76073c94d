package darkstar.core.bot;

import static darkstar.core.bot.BulletCrossingGrid.BEAT;
import static darkstar.core.bot.BulletCrossingGrid.MIDDLE;
import static darkstar.core.bot.BulletCrossingGrid.SIDE;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.danmaku.Body;
import darkstar.danmaku.Outlook;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the next input under fire, from those that a keyboard gives across the barrage's axis. It knows only the bullets
 * in sight. Working back from the limit of its foresight, it prices each cell at the fuel and hits of the cheapest path
 * onwards.
 */
final class DodgePlanner {
    /** The price of a hit, in cells of flight. */
    private static final float HIT = 40;

    private static final float CRASH = 200;

    /** The price of each cell of distance from its goal. It is above 1, so that getting there is worth the flight. */
    private static final float GOAL_DISTANCE_PRICE = 2;

    /** The moves of a beat, in cells: two cells is full speed. */
    private static final int[][] MOVES = {
        {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}
    };

    private final Match match;
    private final Outlook outlook;
    private final Vec3 ship;
    private final float core;
    private final float cell;
    private final int beats;

    /** The bodies that could touch the ship, for each stride of the coming beat. */
    private final List<Spheres> close = new ArrayList<>();

    /** {@code foresight} is in ticks. */
    DodgePlanner(Match match, int foresight) {
        this.match = match;
        outlook = match.field().outlook();
        ship = match.pilot(match.active()).position();
        core = match.loadout(match.active()).coreRadius();
        cell = match.loadout(match.active()).speed() * BEAT / Body.TICKS_PER_SECOND / 2;
        beats = Math.min(Outlook.STRIDES / 2, foresight / BEAT);
    }

    /** The input that dodges for the least fuel. */
    Command next() {
        if (match.pilot(match.active()).fuel() <= 0
                || match.field().threats().stream().noneMatch(threat -> threat.ticks() < beats * BEAT)) {
            return new Command.Wait(BEAT);
        }
        return search(null);
    }

    /** The input that dodges towards a place, for a mode in which fuel is free. */
    Command towards(Vec3 goal) {
        return search(goal);
    }

    private Command search(@Nullable Vec3 goal) {
        Vec3 axis = match.field().fireAxis().orElseThrow();
        BulletCrossingGrid crossings = new BulletCrossingGrid(outlook, ship, axis, cell, core, beats);
        float[] prices = pricesAfterOneBeat(crossings);
        for (int i = 0; goal != null && i < prices.length; i++) {
            prices[i] += GOAL_DISTANCE_PRICE * crossings.placeOf(i).distance(goal) / cell;
        }
        gatherClose();
        Command best = new Command.Wait(BEAT);
        float lowest = priceOf(Vec3.ZERO, crossings, prices);
        for (float throttle : new float[] {1, match.loadout(match.active()).focusSpeed()}) {
            for (int degrees = 0; degrees < 360; degrees += 45) {
                Vec3 thrust = crossings
                        .right
                        .times(Trig.cos(degrees))
                        .plus(crossings.up, Trig.sin(degrees))
                        .times(throttle);
                float price = priceOf(thrust, crossings, prices);
                if (price < lowest) {
                    lowest = price;
                    best = new Command.Fly(thrust, BEAT);
                }
            }
        }
        return best;
    }

    private float[] pricesAfterOneBeat(BulletCrossingGrid crossings) {
        float[] obstacles = obstacles(crossings);
        float[] later = new float[SIDE * SIDE];
        float[] now = new float[SIDE * SIDE];
        for (int beat = beats - 1; beat >= 1; beat--) {
            boolean[] swept = crossings.sweptIn(beat);
            for (int i = 0; i < now.length; i++) {
                later[i] += obstacles[i] + (swept[i] ? HIT / 2 : 0);
                now[i] = later[i];
            }
            for (int[] move : MOVES) {
                // Later flight costs a little more, so that it never leaves a move to the last moment.
                relax(now, later, move[0], move[1], Vec3.length(move[0], move[1], 0) * (1 + 0.02f * beat));
            }
            for (int i = 0; i < now.length; i++) {
                later[i] = now[i] + (swept[i] ? HIT / 2 : 0);
            }
        }
        return later;
    }

    private static void relax(float[] now, float[] later, int across, int upwards, float fuel) {
        int shift = upwards * SIDE + across;
        for (int row = Math.max(0, -upwards); row < SIDE - Math.max(0, upwards); row++) {
            for (int i = row * SIDE + Math.max(0, -across); i < (row + 1) * SIDE - Math.max(0, across); i++) {
                now[i] = Math.min(now[i], later[i + shift] + fuel);
            }
        }
    }

    /** The price of each cell for being out of bounds or inside a body, as the bodies stand. */
    private float[] obstacles(BulletCrossingGrid crossings) {
        float radius = match.setup().rules().ship().radius();
        Spheres all = new Spheres();
        match.field().forEachObstacle((serial, x, y, z, dx, dy, dz, size) -> all.add(serial, x, y, z, 0, 0, 0, size));
        Spheres near = new Spheres();
        near.selectNear(all, ship.x(), ship.y(), ship.z(), SIDE * cell);

        float[] prices = new float[SIDE * SIDE];
        for (int i = 0; i < prices.length; i++) {
            Vec3 place = crossings.placeOf(i);
            boolean clear = match.field().isInBounds(place)
                    && near.firstHit(place.x(), place.y(), place.z(), 0, 0, 0, radius + cell) == Sweep.MISS;
            prices[i] = clear ? 0 : CRASH;
        }
        return prices;
    }

    /**
     * Simulates one beat exactly. The ship ends between cells, so the price of going on is interpolated from the cells
     * round it.
     */
    private float priceOf(Vec3 thrust, BulletCrossingGrid crossings, float[] prices) {
        float u = MIDDLE + 2 * thrust.dot(crossings.right);
        float v = MIDDLE + 2 * thrust.dot(crossings.up);
        int at = ((int) v) * SIDE + (int) u;
        float low = prices[at] + (prices[at + 1] - prices[at]) * (u - (int) u);
        float high = prices[at + SIDE] + (prices[at + SIDE + 1] - prices[at + SIDE]) * (u - (int) u);
        return 2 * thrust.length() + (isHit(thrust.times(cell)) ? 2 * HIT : 0) + low + (high - low) * (v - (int) v);
    }

    private boolean isHit(Vec3 strideMove) {
        for (int stride = 0; stride < close.size(); stride++) {
            Vec3 from = ship.plus(strideMove, stride);
            if (close.get(stride)
                            .firstHit(
                                    from.x(),
                                    from.y(),
                                    from.z(),
                                    strideMove.x(),
                                    strideMove.y(),
                                    strideMove.z(),
                                    1.03f * core)
                    != Sweep.MISS) {
                return true;
            }
        }
        return false;
    }

    private void gatherClose() {
        for (int stride = 0; stride < BEAT / Outlook.STRIDE; stride++) {
            Spheres spheres = new Spheres();
            outlook.forEachMove(stride, ship, SIDE * cell / 2, (x, y, z, dx, dy, dz, radius) -> {
                float reach = 1.03f * (radius + core) + 2 * cell;
                if (Sweep.impact(x - ship.x(), y - ship.y(), z - ship.z(), dx, dy, dz, reach) != Sweep.MISS) {
                    spheres.add(0, x, y, z, dx, dy, dz, 1.03f * radius);
                }
            });
            close.add(spheres);
        }
    }
}
