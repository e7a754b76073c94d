package darkstar.client.scene.materials;

import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Segments;
import darkstar.render3d.scene.Sprites;

/** The batches that several parts of the scene draw with. Ribbons are lines of pure light. */
public record SharedBatches(
        Segments lines,
        Segments ribbons,
        Sprites glows,
        Sprites rings,
        Sprites glints,
        Segments linesOnTop,
        Sprites ringsOnTop) {
    public static SharedBatches make(Renderer renderer, MaterialLibrary materials) {
        return new SharedBatches(
                renderer.segments(Material.plain(Material.Layer.TRANSLUCENT)),
                renderer.segments(materials.shaded(Material.Layer.TRANSLUCENT, "ribbon.frag")),
                renderer.sprites(Material.plain(Material.Layer.TRANSLUCENT)),
                renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "ring.frag")),
                renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "glint.frag")),
                renderer.segments(Material.plain(Material.Layer.OVERLAY)),
                renderer.sprites(materials.shaded(Material.Layer.OVERLAY, "ring.frag")));
    }
}
