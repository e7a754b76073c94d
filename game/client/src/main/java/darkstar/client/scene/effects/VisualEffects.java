package darkstar.client.scene.effects;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Rocks;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Tween;
import darkstar.render3d.particles.SplineParticles;
import darkstar.render3d.particles.VerletParticles;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Short-lived visual effects. All but particles are Dominion entities, which last as long as their tweens. */
public final class VisualEffects implements AutoCloseable {
    private static final float EXHAUST_A_SECOND = 90;
    private static final float EMBERS_A_SECOND = 40;
    private static final float SPARK_EXPOSURE = 0.07f;

    /** A ring or a fireball. Its transform's scale runs from 0 to 1 as it spreads and fades. */
    record Flash(float radius, int colour, boolean ring) {}

    /** The edge of a blast. It spreads at once, and then stays for long enough to show what it reached. */
    record Reach(float radius, int colour) {}

    /** A tumbling piece of something that broke. */
    record Shard(int colour) {}

    /** Something drawn in strokes, whose age runs from 0 to 1. */
    interface Figure {
        void draw(BatchShapes strokes, float age);
    }

    record Animated(Figure figure) {}

    private final Map<String, Entity> captions = new HashMap<>();
    private final Sprites fireballs;
    private final Solids shards;
    private final VerletParticles sparks = new VerletParticles(1500, 0.3f);
    private final Dominion dominion = createDominion();
    private final VerletParticles debris = new VerletParticles(3000, 0.35f);
    private final SplineParticles salvage = new SplineParticles(200);
    private final Dice dice = new Dice(0, "decoration", 0);
    private final List<Entity> finished = new ArrayList<>();
    private int entities;

    public VisualEffects(Renderer renderer, MaterialLibrary materials) {
        fireballs = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "fireball.frag"));
        fireballs.setTexture(materials.noiseTexture());
        shards = renderer.solids(Material.plain(Material.Layer.OPAQUE), List.of(Rocks.rock(0, 5)));
    }

    private static Dominion createDominion() {
        System.setProperty("dominion.show-banner", "false");
        System.setProperty("dominion.logging-level", "OFF");
        // One large chunk, since Dominion 0.9 stops iterating at a chunk that has been emptied.
        System.setProperty("dominion.scene.chunk-bit", "16");
        return Dominion.create("scene");
    }

    void ring(Vec3 at, float radius, int colour, float seconds) {
        spread(at, new Flash(radius, colour, true), seconds, Ease.CUBIC.out());
    }

    void fireball(Vec3 at, float radius, int colour, float seconds) {
        spread(at, new Flash(radius, colour, false), seconds, Ease.LINEAR);
    }

    void reach(Vec3 at, float radius, int colour, float seconds) {
        Transform transform = at(at);
        create(transform, new Tween(transform).scaleTo(1, seconds, Ease.LINEAR), new Reach(radius, colour));
    }

    void animate(float seconds, Figure figure) {
        Transform transform = at(Vec3.ZERO);
        create(transform, new Tween(transform).scaleTo(1, seconds, Ease.LINEAR), new Animated(figure));
    }

    /** Sparks that all go about one way. {@code scatter} is how far they stray, as a share of their speed. */
    void spray(Vec3 at, Vec3 velocity, float scatter, int count, int colour) {
        for (int i = 0; i < count; i++) {
            Vec3 own =
                    velocity.plus(dice.direction(), scatter * velocity.length()).times(dice.between(0.4f, 1));
            sparks.emit(VectorConversions.of(at), VectorConversions.of(own), dice.between(0.4f, 1), 0.2f, colour);
        }
    }

    private void spread(Vec3 at, Flash flash, float seconds, Ease ease) {
        Transform transform = at(at);
        create(transform, new Tween(transform).scaleTo(1, seconds, ease), flash);
    }

    void shards(Vec3 at, int count, float reach, float size, int colour) {
        for (int i = 0; i < count; i++) {
            Transform transform = at(at);
            transform.scale.set(1.4f, 0.45f, 0.9f).mul(size * dice.between(0.5f, 1.2f));
            float seconds = dice.between(1.2f, 2.4f);
            Tween tween = new Tween(transform)
                    .moveTo(
                            VectorConversions.of(at.plus(dice.direction(), reach * dice.between(0.4f, 1))),
                            seconds,
                            Ease.CUBIC.out())
                    .turnTo(
                            new Quaternionf().rotationAxis(3, VectorConversions.of(dice.direction())),
                            seconds,
                            Ease.QUAD.out())
                    .scaleTo(0, seconds, Ease.QUART);
            create(transform, tween, new Shard(colour));
        }
    }

    void sparks(Vec3 at, int count, float speed, int colour) {
        for (int i = 0; i < count; i++) {
            Vec3 velocity = dice.direction().times(speed * dice.between(0.3f, 1));
            sparks.emit(
                    VectorConversions.of(at),
                    VectorConversions.of(velocity),
                    dice.between(0.4f, 1.2f),
                    0.06f + 0.0016f * speed,
                    colour);
        }
    }

    /** Makes embers rise from a damaged ship for some seconds. */
    public void smoulder(Transform ship, float seconds) {
        for (float due = seconds * EMBERS_A_SECOND; dice.chance(due); due--) {
            debris.emit(
                    ship.carry(new Vector3f(dice.between(-0.4f, 0.4f), 0.1f, dice.between(0, 0.5f))),
                    VectorConversions.of(dice.direction().times(3).plus(Vec3.UP, 7)),
                    dice.between(0.5f, 1.2f),
                    dice.between(0.15f, 0.4f),
                    0xFFFF7A2A);
        }
    }

    /** Takes the place of any caption with the same key, so that a run of hits leaves one figure to read. */
    void caption(String key, Vec3 at, String text, int colour) {
        Entity earlier = captions.put(key, caption(at, text, colour));
        if (earlier != null) {
            finished.add(earlier);
            deleteFinished();
        }
    }

    boolean hasCaption(String key) {
        return captions.containsKey(key);
    }

    Entity caption(Vec3 at, String text, int colour) {
        Transform transform = at(at.plus(Vec3.UP, 5));
        Tween tween = new Tween(transform)
                .scaleTo(1, 0.2f, Ease.BACK.out())
                .moveTo(VectorConversions.of(at.plus(Vec3.UP, 10)), 1.2f, Ease.QUAD.out())
                .then()
                .scaleTo(0, 0.25f, Ease.QUAD);
        return create(transform, tween, new FloatingText(text, colour));
    }

    void burst(Vec3 at, int count, float speed, float radius, int colour) {
        for (int i = 0; i < count; i++) {
            Vec3 velocity = dice.direction().times(speed * dice.between(0.2f, 1));
            debris.emit(
                    VectorConversions.of(at),
                    VectorConversions.of(velocity),
                    dice.between(0.6f, 1.6f),
                    radius * dice.between(0.5f, 1),
                    colour);
        }
    }

    public void exhaust(Vector3fc nozzle, Vector3fc velocity, int colour, float seconds) {
        for (float due = seconds * EXHAUST_A_SECOND; dice.chance(due); due--) {
            debris.emit(
                    nozzle,
                    VectorConversions.of(dice.direction().times(2.5f)).add(velocity),
                    dice.between(0.25f, 0.6f),
                    0.2f,
                    colour);
        }
    }

    /** Motes swing out from a place and home in on a ship. */
    void drawIn(Vec3 from, Vector3fc ship, int count, float seconds, int colour) {
        for (int i = 0; i < count; i++) {
            salvage.emit(
                    VectorConversions.of(from),
                    VectorConversions.of(from.plus(dice.direction(), 11 * seconds)),
                    ship,
                    seconds * dice.between(0.55f, 1),
                    1.1f * seconds,
                    colour);
        }
    }

    public void advance(float seconds) {
        debris.advance(seconds);
        sparks.advance(seconds);
        salvage.advance(seconds);
        dominion.findEntitiesWith(Tween.class).forEach(found -> {
            found.comp().advance(seconds);
            if (found.comp().isFinished()) {
                finished.add(found.entity());
            }
        });
        deleteFinished();
    }

    /** Deletion is a separate pass, since deleting entities during an iteration corrupts it. */
    private void deleteFinished() {
        entities -= finished.size();
        captions.values().removeIf(finished::contains);
        finished.forEach(dominion::deleteEntity);
        finished.clear();
    }

    public int count() {
        return entities + debris.count() + sparks.count();
    }

    private Entity create(Transform transform, Tween tween, Object look) {
        entities++;
        return dominion.createEntity(transform, tween, look);
    }

    public void clear() {
        debris.clear();
        sparks.clear();
        salvage.clear();
        dominion.findEntitiesWith(Tween.class).forEach(found -> finished.add(found.entity()));
        deleteFinished();
    }

    public void draw(SharedBatches batches) {
        debris.draw(batches.glows()::add);
        salvage.draw(batches.glows()::add);
        dominion.findEntitiesWith(Transform.class, Flash.class).forEach(found -> {
            float spread = found.comp1().scale.x;
            Flash flash = found.comp2();
            Vector3fc at = found.comp1().position;
            if (flash.ring()) {
                batches.rings()
                        .add(
                                at,
                                flash.radius() * spread,
                                Colours.fade(flash.colour(), Math.min(1, 2.5f * (1 - spread))),
                                -0.3f);
            } else {
                fireballs.add(
                        at, flash.radius() * (0.45f + 0.55f * Ease.QUART.out().at(spread)), flash.colour(), spread);
            }
        });
        dominion.findEntitiesWith(Transform.class, Reach.class).forEach(found -> {
            float age = found.comp1().scale.x;
            float radius = found.comp2().radius() * Ease.CUBIC.out().at(5 * age);
            int colour = Colours.fade(found.comp2().colour(), Math.min(1, 2 * (1 - age)));
            batches.rings().add(found.comp1().position, radius, Colours.fade(colour, 0.55f), -0.6f);
            batches.rings().add(found.comp1().position, radius, colour, 0.012f);
        });
        dominion.findEntitiesWith(Transform.class, Shard.class)
                .forEach(found -> shards.add(found.comp1(), found.comp2().colour(), 0xFF180A04));
        BatchShapes strokes = new BatchShapes(batches);
        dominion.findEntitiesWith(Transform.class, Animated.class)
                .forEach(found -> found.comp2().figure().draw(strokes, found.comp1().scale.x));
        sparks.drawStreaks(batches.ribbons(), SPARK_EXPOSURE);
    }

    public void forEachCaption(BiConsumer<Transform, FloatingText> action) {
        dominion.findEntitiesWith(Transform.class, FloatingText.class)
                .forEach(found -> action.accept(found.comp1(), found.comp2()));
    }

    @Override
    public void close() {
        dominion.close();
    }

    private static Transform at(Vec3 place) {
        Transform transform = new Transform();
        transform.position.set(VectorConversions.of(place));
        transform.scale.set(0);
        return transform;
    }
}
