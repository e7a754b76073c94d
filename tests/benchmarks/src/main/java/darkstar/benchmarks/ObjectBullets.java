package darkstar.benchmarks;

import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Rock;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Slabs;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** The usual way to write it: a pool of bullet objects. It has our broad phase, so only the layout and the loops differ. It starts as a copy of a match. */
final class ObjectBullets implements Bullets {
    private static final class Bullet {
        float x;
        float y;
        float z;
        float vx;
        float vy;
        float vz;
        float radius;
        int ticksLeft;
        boolean passed;
        Vec3 orbit = Vec3.ZERO;

        Bullet(float x, float y, float z, float radius) {
            this.x = x;
            this.y = y;
            this.z = z;
            this.radius = radius;
        }

        float timeTo(Bullet other, float margin) {
            return Sweep.impact(
                    x - other.x,
                    y - other.y,
                    z - other.z,
                    vx - other.vx,
                    vy - other.vy,
                    vz - other.vz,
                    radius + other.radius + margin);
        }

        /** The quick test that ours makes before it sweeps a bullet against the ship. */
        boolean mayReach(Bullet still, float margin) {
            float dx = x - still.x;
            float dy = y - still.y;
            float dz = z - still.z;
            float width = radius + still.radius + margin;
            return dx * dx + dy * dy + dz * dz <= 2.1f * (vx * vx + vy * vy + vz * vz + width * width);
        }

        void move() {
            x += vx;
            y += vy;
            z += vz;
        }
    }

    private final Bullet[] pool;
    private final Bullet[] obstacles;
    private final Spheres spheres = new Spheres();
    private final Slabs broadPhase = new Slabs();
    private final Bullet ship;
    private final Rules.Barrages rules;
    private final float bounds;
    private int alive;
    private int graceTicks;
    int grazes;

    /** The match's ship must not be in its grace. */
    ObjectBullets(Match match) {
        rules = match.setup().rules().barrage();
        bounds = 2 * (match.keyframe().star().arenaRadius() + rules.range());
        Vec3 at = match.pilot(match.active()).position();
        ship = new Bullet(at.x(), at.y(), at.z(), match.setup().rules().ship().coreRadius());
        obstacles = Stream.concat(
                        Stream.of(new Bullet(0, 0, 0, match.keyframe().star().radius())),
                        match.field().rocks().stream().map(ObjectBullets::ball))
                .toArray(Bullet[]::new);
        pool = new Bullet[match.field().swarm().count()];
        match.field().swarm().forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            Bullet bullet = new Bullet(x, y, z, radius);
            bullet.vx = vx;
            bullet.vy = vy;
            bullet.vz = vz;
            bullet.ticksLeft = life;
            pool[alive++] = bullet;
        });
    }

    @Override
    public void tick() {
        spheres.clear();
        for (Bullet rock : obstacles) {
            Vec3 o = rock.orbit;
            float bend = o.dot(o) / 2;
            rock.vx = o.y() * rock.z - o.z() * rock.y - bend * rock.x;
            rock.vy = o.z() * rock.x - o.x() * rock.z - bend * rock.y;
            rock.vz = o.x() * rock.y - o.y() * rock.x - bend * rock.z;
            spheres.add(0, rock.x, rock.y, rock.z, rock.vx, rock.vy, rock.vz, rock.radius);
        }
        broadPhase.index(spheres);
        graceTicks = Math.max(0, graceTicks - 1);
        for (int i = alive - 1; i >= 0; i--) {
            Bullet bullet = pool[i];
            boolean stopped = collide(bullet);
            bullet.move();
            if (stopped
                    || --bullet.ticksLeft <= 0
                    || bullet.x * bullet.x + bullet.y * bullet.y + bullet.z * bullet.z > bounds * bounds) {
                pool[i] = pool[--alive];
                pool[alive] = bullet;
            }
        }
        for (Bullet rock : obstacles) {
            rock.move();
        }
    }

    @Override
    public List<Long> outcome() {
        return List.of(
                (long) alive,
                Stream.of(pool)
                        .limit(alive)
                        .mapToLong(ball -> Agreement.term(ball.x, ball.y, ball.z))
                        .sum());
    }

    private boolean collide(Bullet bullet) {
        float blocked =
                broadPhase.firstHit(bullet.x, bullet.y, bullet.z, bullet.vx, bullet.vy, bullet.vz, bullet.radius);
        if (graceTicks == 0
                && bullet.mayReach(ship, rules.grazeMargin())
                && bullet.timeTo(ship, rules.grazeMargin()) < blocked) {
            if (bullet.timeTo(ship, 0) < blocked) {
                graceTicks = Body.ticks(rules.grace());
                return true;
            }
            grazes += bullet.passed ? 0 : 1;
            bullet.passed = true;
        }
        return blocked != Sweep.MISS;
    }

    private static Bullet ball(Rock rock) {
        Bullet ball = new Bullet(
                rock.position().x(), rock.position().y(), rock.position().z(), rock.radius());
        ball.orbit = rock.orbit();
        return ball;
    }
}
