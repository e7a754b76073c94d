package darkstar.client.scene.ships;

import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.ui.Palette;
import darkstar.core.state.Pilot;
import darkstar.core.state.Upgrade;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the parts that upgrades add. Positions are in a ship's own space, where its radius is 1 and it faces down the z
 * axis.
 */
public final class UpgradePartsView {
    private static final int STEEL = 0xFF8A90A0;
    private static final int MOST_SHOWN = 3;

    private final Solids pods;
    private final Solids plates;
    private final Solids cones;
    private final Solids hoops;
    private final Transform part = new Transform();

    /** Those of the ship being drawn. */
    private @Nullable ShipModelHeightMap heights;

    public UpgradePartsView(Renderer renderer, MaterialLibrary materials) {
        Material solid = materials.shaded(Material.Layer.OPAQUE, "hull.frag");
        pods = renderer.solids(solid, List.of(Primitives.sphere(10).faceted()));
        plates = renderer.solids(solid, List.of(Primitives.cube(1)));
        cones = renderer.solids(solid, List.of(Primitives.cone(6).faceted()));
        hoops = renderer.solids(solid, List.of(Primitives.torus(0.09f, 8)));
    }

    void draw(Transform ship, ShipModelHeightMap hull, Pilot pilot, int livery) {
        heights = hull;
        for (Upgrade upgrade : Upgrade.values()) {
            for (int level = 0; level < Math.min(MOST_SHOWN, pilot.level(upgrade)); level++) {
                draw(ship, upgrade, level, livery);
            }
        }
    }

    private void draw(Transform ship, Upgrade upgrade, int level, int livery) {
        int lamp = Colours.mix(livery, -1, 0.4f);
        switch (upgrade) {
            case REPAIR -> {}
            case ENGINE -> {
                pair(cones, ship, 0.3f + 0.14f * level, 0.13f, 0.52f, 0.065f, 0.22f, STEEL, 0);
                pair(pods, ship, 0.3f + 0.14f * level, 0.13f, 0.74f, 0.05f, 0.03f, 0, lamp);
            }
            case TANK ->
                pair(pods, ship, 0.2f + 0.13f * level, 0.14f, 0.12f + 0.05f * level, 0.05f, 0.17f, 0xFFC8C4C0, 0);
            case ARMOUR -> {
                for (int side = -1; side <= 1; side += 2) {
                    place(ship, side * (0.62f - 0.17f * level), 0.06f, 0.4f - 0.04f * level)
                            .rotation
                            .rotateZ(-0.3f * side);
                    part.scale.mul(0.09f, 0.025f, 0.2f);
                    plates.add(part, 0xFF4A5470, Colours.mix(0, livery, 0.1f));
                }
            }
            case CALIBRE -> {
                pair(cones, ship, 0.22f + 0.1f * level, 0.02f, -0.35f + 0.1f * level, 0.045f, 0.45f, STEEL, 0);
                pair(pods, ship, 0.22f + 0.1f * level, 0.02f, -0.78f + 0.1f * level, 0.025f, 0.04f, 0, lamp);
            }
            case MAGAZINE -> pair(pods, ship, 0.06f, 0.17f, 0.42f - 0.11f * level, 0.05f, 0.05f, 0xFFA88848, 0);
            case COMPUTER -> {
                place(ship, 0, 0.22f + 0.05f * level, 0.05f).scale.mul(0.09f - 0.025f * level);
                hoops.add(part, STEEL, Colours.mix(0, livery, 0.6f));
            }
            case TRACTOR -> {
                place(ship, 0, 0, -0.82f + 0.12f * level).rotation.rotateX((float) Math.PI / 2);
                part.scale.mul(0.1f + 0.02f * level);
                hoops.add(part, STEEL, Colours.mix(0, Palette.SCRAP, 0.7f));
            }
        }
    }

    /** Draws a part on each side of the ship, with its y axis pointing forwards. */
    private void pair(
            Solids shape, Transform ship, float x, float y, float z, float width, float length, int colour, int glow) {
        for (int side = -1; side <= 1; side += 2) {
            place(ship, side * x, y, z).rotation.rotateX(-(float) Math.PI / 2);
            part.scale.mul(width, length, width);
            shape.add(part, colour | 0xFF000000, glow);
        }
    }

    /** A part that a tall hull would bury is raised to its surface. The tractor's hoops go round the nose, and stay. */
    private Transform place(Transform ship, float x, float y, float z) {
        ship.carry(part.position.set(x, heights == null || y == 0 ? y : heights.clear(x, y, z), z));
        part.rotation.set(ship.rotation);
        part.scale.set(ship.scale);
        return part;
    }
}
