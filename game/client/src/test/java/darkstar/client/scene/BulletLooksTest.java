package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.bullets.PatternViewGroup;
import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.WaveFinder;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.core.content.Content;
import darkstar.danmaku.BulletVisitor;
import darkstar.danmaku.Laser;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Look;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Target;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each bullet's place, fade and colour, as the vertex shader works them out. The eye is 60 up the z axis, and looks at the origin. */
@ExtendWith(WithOpenGl.class)
class BulletLooksTest {
    private static final int SIZE = 96;
    private static final int OWNER = 0xFF0000FF;
    private static final int RED = Look.of(0, 2);
    private static final Vec3 AXIS = new Vec3(0, 0, -1);

    private record Bullet(Vec3 place, Vec3 move, int look, int ticksLeft) {}

    /** A swarm of another program's, which offers no columns of its own. */
    private record Listed(List<Bullet> bullets) implements Swarm {
        @Override
        public int count() {
            return bullets.size();
        }

        @Override
        public boolean isFiring() {
            return false;
        }

        @Override
        public void forEach(BulletVisitor visitor) {
            bullets.forEach(each -> visitor.visit(
                    each.place.x(),
                    each.place.y(),
                    each.place.z(),
                    each.move.x(),
                    each.move.y(),
                    each.move.z(),
                    8,
                    each.look,
                    0,
                    each.ticksLeft));
        }

        @Override
        public List<Laser> lasers() {
            return List.of();
        }
    }

    @Test
    void aBulletHasItsOwnColourOrItsOwners() {
        int[] red = draw(new Bullet(Vec3.ZERO, Vec3.ZERO, RED, 100), 0, null);
        int[] owned = draw(new Bullet(Vec3.ZERO, Vec3.ZERO, Look.of(0, 0), 100), 0, null);
        assertThat(light(red, 16)).isGreaterThan(light(red, 0) * 3 / 2);
        assertThat(light(owned, 0)).isGreaterThan(light(owned, 16) * 3 / 2);
    }

    @Test
    void thePictureTrailsAlongTheBulletsMove() {
        assertThat(draw(new Bullet(new Vec3(8, 4, 0), new Vec3(16, 8, 0), RED, 100), 0.5f, null))
                .isEqualTo(draw(new Bullet(Vec3.ZERO, Vec3.ZERO, RED, 100), 0, null));
    }

    @Test
    void aBulletFadesAtTheEndOfItsLifeAndNearTheEye() {
        double whole = light(draw(new Bullet(Vec3.ZERO, Vec3.ZERO, RED, 15), 0, null), 16);
        assertThat(light(draw(new Bullet(Vec3.ZERO, Vec3.ZERO, RED, 5), 0, null), 16) / whole)
                .isBetween(0.45, 0.6);
        assertThat(light(draw(new Bullet(new Vec3(0, 0, 50), Vec3.ZERO, RED, 100), 0, null), 16))
                .isZero();
    }

    @Test
    void onlyAHeavyBulletHasAGoldRing() {
        int[] plain = draw(new Bullet(Vec3.ZERO, Vec3.ZERO, RED, 100), 0, null);
        int[] heavy = draw(new Bullet(Vec3.ZERO, Vec3.ZERO, Look.withHeavy(RED, true), 100), 0, null);
        assertThat(IntStream.range(0, plain.length)
                        .filter(i -> plain[i] == 0 && heavy[i] >> 16 > 150)
                        .count())
                .isGreaterThan(30);
    }

    @Test
    void aDefenderSeesTheNextWaveBrightAndLaterBulletsDim() {
        Vec3 ship = new Vec3(0, 0, 50);
        Bullet later = new Bullet(Vec3.ZERO, new Vec3(0, 0, 0.25f), RED, 900);
        Bullet leaving = new Bullet(new Vec3(0, 0, 45), new Vec3(0, 0, -1), RED, 900);
        Bullet dying = new Bullet(new Vec3(0, 0, 44), new Vec3(0, 0, 1), RED, 3);
        Bullet sooner = new Bullet(new Vec3(0, 0, 30), new Vec3(0, 0, 2), RED, 900);
        IncomingWave wave = new WaveFinder().find(new Listed(List.of(later, leaving, dying, sooner)), ship, AXIS, 0.3f);
        assertThat(List.of(wave.ticks(), wave.distance())).containsExactly(10f, 20f);

        double whole = light(draw(later, 0, null), 16);
        assertThat(light(draw(later, 0, wave), 16) / whole).isBetween(0.25, 0.4);
        assertThat(light(draw(later, 0, new WaveFinder().find(new Listed(List.of(later)), ship, AXIS, 0.3f)), 16))
                .isEqualTo((long) whole);
    }

    private static long light(int[] pixels, int channelShift) {
        return IntStream.of(pixels).mapToLong(rgb -> rgb >> channelShift & 0xFF).sum();
    }

    private static int[] draw(Bullet bullet, float lag, IncomingWave wave) {
        Viewpoint viewpoint = new Viewpoint();
        viewpoint.eye.set(0, 0, 60);
        try (Renderer renderer = new Renderer();
                Target target = new Target(SIZE, SIZE, 1)) {
            MaterialLibrary materials = new MaterialLibrary(Content.builtIn(), renderer);
            PatternViewGroup view = PatternViewGroup.make(renderer, materials, SharedBatches.make(renderer, materials));
            target.capture(() -> {
                renderer.begin(viewpoint, SIZE, SIZE);
                view.draw(new Listed(List.of(bullet)), OWNER, lag, renderer.camera(), wave);
                renderer.render(SceneLights.ofStar(0, 0), 0);
            });
            Picture picture = target.read();
            return IntStream.range(0, SIZE * SIZE)
                    .map(i -> picture.pixel(i % SIZE, i / SIZE))
                    .toArray();
        }
    }
}
