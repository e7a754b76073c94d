package darkstar.client.scene;

import darkstar.client.ui.Palette;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Tween;
import darkstar.render3d.particles.SplineParticles;
import darkstar.render3d.particles.VerletParticles;
import darkstar.render3d.scene.Colours;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3fc;

/** Short-lived things that only decorate. Flashes and captions are Dominion entities, which last as long as their tweens. */
final class Decorations implements AutoCloseable {
    private static final float EXHAUST_A_SECOND = 90;

    /** A ring or a ball of light. Its transform's scale runs from 0 to 1 as it spreads and fades. */
    record Flash(float radius, int colour, boolean ring) {}

    private final Dominion dominion = createDominion();
    private final VerletParticles debris = new VerletParticles(3000, 0.35f);
    private final SplineParticles salvage = new SplineParticles(200);
    private final Dice dice = new Dice(0, "decoration", 0);
    private final List<Entity> finished = new ArrayList<>();

    private static Dominion createDominion() {
        System.setProperty("dominion.show-banner", "false");
        System.setProperty("dominion.logging-level", "OFF");
        // One large chunk, since Dominion 0.9 stops iterating at a chunk that has been emptied.
        System.setProperty("dominion.scene.chunk-bit", "16");
        return Dominion.create("scene");
    }

    void flash(Vec3 at, float radius, int colour, float seconds, boolean ring) {
        Transform transform = at(at);
        dominion.createEntity(
                transform, new Tween(transform).scaleTo(1, seconds, Ease.CUBIC.out()), new Flash(radius, colour, ring));
    }

    void caption(Vec3 at, String text, int colour) {
        Transform transform = at(at.plus(Vec3.UP, 3));
        Tween tween = new Tween(transform)
                .scaleTo(1, 0.2f, Ease.BACK.out())
                .moveTo(Vectors.of(at.plus(Vec3.UP, 8)), 1.2f, Ease.QUAD.out())
                .then()
                .scaleTo(0, 0.25f, Ease.QUAD);
        dominion.createEntity(transform, tween, new Caption(text, colour));
    }

    void burst(Vec3 at, int count, float speed, float radius, int colour) {
        for (int i = 0; i < count; i++) {
            Vec3 velocity = dice.direction().times(speed * dice.between(0.2f, 1));
            debris.emit(
                    Vectors.of(at),
                    Vectors.of(velocity),
                    dice.between(0.6f, 1.6f),
                    radius * dice.between(0.5f, 1),
                    colour);
        }
    }

    void exhaust(Vector3fc nozzle, Vector3fc velocity, int colour, float seconds) {
        for (float due = seconds * EXHAUST_A_SECOND; dice.chance(due); due--) {
            debris.emit(
                    nozzle,
                    Vectors.of(dice.direction().times(2.5f)).add(velocity),
                    dice.between(0.25f, 0.6f),
                    0.45f,
                    colour);
        }
    }

    void drawIn(Vec3 from, Vector3fc ship) {
        for (int i = 0; i < 3; i++) {
            salvage.emit(
                    Vectors.of(from),
                    Vectors.of(from.plus(dice.direction(), 9)),
                    ship,
                    dice.between(0.45f, 0.8f),
                    0.9f,
                    Palette.SCRAP);
        }
    }

    void advance(float seconds) {
        debris.advance(seconds);
        salvage.advance(seconds);
        dominion.findEntitiesWith(Tween.class).forEach(found -> {
            found.comp().advance(seconds);
            if (found.comp().isFinished()) {
                finished.add(found.entity());
            }
        });
        deleteFinished();
    }

    /** Apart from finding them, since deleting during an iteration corrupts it. */
    private void deleteFinished() {
        finished.forEach(dominion::deleteEntity);
        finished.clear();
    }

    void clear() {
        debris.clear();
        salvage.clear();
        dominion.findEntitiesWith(Tween.class).forEach(found -> finished.add(found.entity()));
        deleteFinished();
    }

    void draw(Brushes brushes) {
        debris.draw(brushes.glows()::add);
        salvage.draw(brushes.glows()::add);
        dominion.findEntitiesWith(Transform.class, Flash.class).forEach(found -> {
            float spread = found.comp1().scale.x;
            Flash flash = found.comp2();
            int colour = Colours.fade(flash.colour(), Math.min(1, 2.5f * (1 - spread)));
            (flash.ring() ? brushes.rings() : brushes.glows())
                    .add(found.comp1().position, flash.radius() * spread, colour, 0.05f);
        });
    }

    void forEachCaption(BiConsumer<Transform, Caption> action) {
        dominion.findEntitiesWith(Transform.class, Caption.class)
                .forEach(found -> action.accept(found.comp1(), found.comp2()));
    }

    @Override
    public void close() {
        dominion.close();
    }

    private static Transform at(Vec3 place) {
        Transform transform = new Transform();
        transform.position.set(Vectors.of(place));
        transform.scale.set(0);
        return transform;
    }
}
