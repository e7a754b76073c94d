package darkstar.danmaku;

import com.fasterxml.jackson.databind.ObjectMapper;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** A firing range: a bullet field with one victim, which starts 40 units down the pattern's z axis. */
final class Range implements Victim {
    final Spheres obstacles = new Spheres();
    final BulletField field;
    int damage;
    int grazes;
    boolean vulnerable = true;

    private final World world = new World();
    private final long body;
    private final Schedule tick;

    Range(String steps, int limit) throws Exception {
        field = new BulletField(world, limit);
        body = Body.spawn(world, world.table(Body.COMPONENT), 0, new Vec3(0, 0, -40), 1);
        field.play(pattern("{'steps': [" + steps + "]}"), new Emitter(Vec3.ZERO, new Vec3(0, 0, -1), 1, 4, 0.25f, 7));
        field.fire();
        tick = new Schedule(world, () -> field.collide(obstacles, this), () -> field.advance(1000), field::fire);
    }

    Range(String steps) throws Exception {
        this(steps, 10_000);
    }

    static Pattern pattern(String json) throws Exception {
        return Pattern.fromJson(new ObjectMapper().readTree(json.replace('\'', '"')));
    }

    Range run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick.run();
        }
        return this;
    }

    List<Vec3> positions() {
        List<Vec3> positions = new ArrayList<>();
        field.forEach((x, y, z, vx, vy, vz, radius, kind, side, life) -> positions.add(new Vec3(x, y, z)));
        return positions;
    }

    @Override
    public long entity() {
        return body;
    }

    @Override
    public float coreRadius() {
        return 1;
    }

    @Override
    public float grazeMargin() {
        return 2;
    }

    @Override
    public boolean isVulnerable() {
        return vulnerable;
    }

    @Override
    public void hit(int amount, Vec3 where) {
        damage += amount;
    }

    @Override
    public void grazed(int bullets) {
        grazes += bullets;
    }
}
