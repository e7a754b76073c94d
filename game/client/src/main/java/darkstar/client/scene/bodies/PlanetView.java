package darkstar.client.scene.bodies;

import static java.util.Objects.requireNonNull;

import darkstar.client.scene.display.BodyLooks;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.core.content.BodyKind;
import darkstar.core.content.BodyPlan;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Dice;
import darkstar.meshes.Mesh;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the bodies that are globes: planets, moons, gas giants, ice worlds and companion stars. */
final class PlanetView {
    /** These three are in a body's radii. The shaders of air and of rings count on the first two. */
    private static final float ATMOSPHERE = 1.12f;

    private static final float RINGS = 2.1f;
    private static final float GAS_CORE = 0.78f;

    /** A companion's edge, as a share of its corona's. */
    private static final float CORONA_INSIDE = 0.42f;

    private static final int FACETS = 19;

    /** One look, for a body that is solid and for one that is seen through. */
    private record Globes(Solids opaque, Solids translucent) {
        void add(Transform pose, int colour, float opacity, int glow) {
            (opacity < 1 ? translucent : opaque).add(pose, Colours.fade(colour, opacity), glow);
        }
    }

    private final Renderer renderer;
    private final MaterialLibrary materials;
    private final boolean rich;
    private final List<Solids> lookBatches = new ArrayList<>();
    private final Sprites coronas;
    private final Map<BodyPlan.Surface, Globes> planets = new EnumMap<>(BodyPlan.Surface.class);
    private final Globes ice;
    private final Globes companions;
    private final Solids gas;

    /** Gas hides nothing, so a giant has a core that does. */
    private final Solids cores;

    private final Solids air;
    private final Solids rings;
    private final Transform pose = new Transform();
    private final Vector3f direction = new Vector3f();

    /** {@code rich} adds relief, moving cloud, shadows and glints. */
    PlanetView(Renderer renderer, MaterialLibrary materials, boolean rich) {
        this.renderer = renderer;
        this.materials = materials;
        this.rich = rich;
        coronas = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "corona.frag"));
        coronas.setTexture(materials.noiseTexture());
        for (BodyPlan.Surface surface : BodyPlan.Surface.values()) {
            planets.put(surface, globes(surface + "-planet.frag", PlanetView::spheres));
        }
        ice = globes("ice-world.frag", () -> Stream.of(FACETS).map(PlanetView::cutSphere));
        companions = globes("companion-star.frag", PlanetView::spheres);
        gas = solids(Material.Layer.TRANSLUCENT, "gas-giant.frag", spheres());
        cores = renderer.solids(
                materials.shaded(Material.Layer.OPAQUE, "shadow.frag"),
                Stream.of(20).map(Primitives::sphere));
        air = solids(Material.Layer.TRANSLUCENT, "atmosphere.frag", spheres());
        rings = solids(
                Material.Layer.TRANSLUCENT, "planet-rings.frag", Stream.of(1).map(Primitives::plane));
    }

    void setExpected(boolean expected) {
        lookBatches.forEach(batch -> batch.setExpected(expected));
    }

    void draw(CelestialBody body, BodyLooks looks, float opacity, Vector3fc eye, float clock) {
        int colour = looks.colour(body);
        VectorConversions.put(body.position(), pose.position);
        pose.scale.set(body.radius());
        pose.rotation.rotationY(body.serial() * 2.4f).rotateX(0.3f + 0.07f * (body.serial() % 4));
        // A whole number of turns before the clock wraps, so that nothing jumps then.
        pose.rotation.rotateY((float) (2 * Math.PI * clock / 120) + body.serial());
        int toStar = BodyView.encodeDirection(pose, direction.zero());
        switch (body.kind()) {
            case GAS_GIANT -> {
                gas.add(pose, Colours.fade(colour, opacity), toStar);
                if (opacity == 1) {
                    pose.scale.mul(GAS_CORE);
                    cores.add(pose, -1, 0);
                }
            }
            case ICE_WORLD -> {
                ice.add(pose, colour, opacity, toStar);
                drawAir(Colours.fade(colour, 0.45f * opacity));
            }
            case COMPANION -> {
                companions.add(pose, colour, opacity, toStar);
                float outline = BodyView.outline(body, eye);
                coronas.add(pose.position, outline / CORONA_INSIDE, Colours.fade(colour, opacity), CORONA_INSIDE);
            }
            default -> drawPlanet(body, looks.surface(body), colour, opacity, toStar);
        }
    }

    private void drawPlanet(CelestialBody body, BodyPlan.Surface surface, int colour, float opacity, int toStar) {
        requireNonNull(planets.get(surface)).add(pose, colour, opacity, toStar);
        if (body.kind() != BodyKind.MOON || surface != BodyPlan.Surface.ROCKY) {
            drawAir(Colours.fade(colour, opacity * (surface == BodyPlan.Surface.ROCKY ? 0.5f : 0.9f)));
        }
        // The square is drawn twice, since it is visible from one side only.
        for (int side = 0; side < 2 && surface == BodyPlan.Surface.RINGED; side++) {
            pose.scale.set(RINGS * body.radius());
            pose.rotation.rotateX((float) Math.PI);
            rings.add(pose, Colours.fade(colour, opacity), BodyView.encodeDirection(pose, direction.zero()));
        }
    }

    private void drawAir(int colour) {
        pose.scale.mul(ATMOSPHERE);
        air.add(pose, colour, 0);
    }

    private Globes globes(String shader, Supplier<Stream<Mesh>> meshes) {
        return new Globes(
                solids(Material.Layer.OPAQUE, shader, meshes.get()),
                solids(Material.Layer.TRANSLUCENT, shader, meshes.get()));
    }

    private Solids solids(Material.Layer layer, String shader, Stream<Mesh> meshes) {
        Solids batch = renderer.solids(materials.daylit(layer, shader, rich), meshes);
        batch.setTexture(materials.terrain());
        lookBatches.add(batch);
        return batch;
    }

    private static Stream<Mesh> spheres() {
        return Stream.of(20, 35, 60).map(Primitives::sphere);
    }

    /** A sphere with flat faces of uneven sizes. */
    private static Mesh cutSphere(int segments) {
        Dice dice = new Dice(0, "facets", 0);
        return Primitives.sphere(segments)
                .faceted()
                .warped(point -> point.fma(0.09f, VectorConversions.of(dice.direction()))
                        .normalize(dice.between(0.995f, 1.025f)));
    }
}
