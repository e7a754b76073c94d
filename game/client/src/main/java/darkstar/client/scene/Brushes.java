package darkstar.client.scene;

import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Segments;
import darkstar.render3d.scene.Sprites;

/** The batches that several parts of the scene draw with. Ribbons are lines of pure light. */
record Brushes(
        Segments lines, Segments ribbons, Sprites glows, Sprites rings, Segments linesOnTop, Sprites ringsOnTop) {
    static Brushes make(Renderer renderer, Looks looks) {
        return new Brushes(
                renderer.segments(Material.plain(Material.Layer.TRANSLUCENT)),
                renderer.segments(looks.shaded(Material.Layer.TRANSLUCENT, "ribbon.frag")),
                renderer.sprites(Material.plain(Material.Layer.TRANSLUCENT)),
                renderer.sprites(looks.shaded(Material.Layer.TRANSLUCENT, "ring.frag")),
                renderer.segments(Material.plain(Material.Layer.OVERLAY)),
                renderer.sprites(looks.shaded(Material.Layer.OVERLAY, "ring.frag")));
    }
}
