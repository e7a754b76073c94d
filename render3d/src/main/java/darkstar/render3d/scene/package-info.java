/**
 * The 3D renderer. {@link darkstar.render3d.scene.Renderer} is its face: ask it for batches once; then, each frame,
 * begin, add things to the batches, and render.
 *
 * <p>Everything is drawn by instancing, in one of three layouts: {@link darkstar.render3d.scene.Solids} (meshes), {@link
 * darkstar.render3d.scene.Sprites} (squares that face the camera) and {@link darkstar.render3d.scene.Segments} (lines). A
 * batch costs one draw call, or one for each level of detail in use, however much it holds.
 *
 * <p>Space is right-handed with y up. Colours are {@code 0xAARRGGBB}. The renderer owns every batch that it made and frees
 * them when asked or when closed; a {@link darkstar.render3d.scene.Target} is its maker's to close. All of it belongs to the thread
 * of the OpenGL context.
 */
@NullMarked
package darkstar.render3d.scene;

import org.jspecify.annotations.NullMarked;
