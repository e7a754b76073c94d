/**
 * Triangle meshes as plain data: primitives at any density, rocks, and models read from files. Nothing here draws.
 *
 * <p>A {@link darkstar.meshes.Mesh} is indexed triangles whose vertices each have a position, a unit normal and a
 * texture coordinate. Vertices may share a position: at a <em>seam</em> they differ only in texture coordinate, and at
 * a <em>hard edge</em> in normal too. A {@link darkstar.meshes.Model} is a list of parts, each a mesh with the {@link
 * darkstar.meshes.Surface} that colours it.
 *
 * <p>Space is right-handed with +y up, and a triangle runs counter-clockwise when seen from its front. Texture
 * coordinates start at the bottom left. Generated shapes reach about one unit from the origin, so that a scale is also
 * a size; a model keeps the units and the origin of its file.
 *
 * <p>Every value is immutable and lives on the Java heap, so threads may share it and nothing needs closing. Native
 * memory exists only inside {@link darkstar.meshes.ModelImporter}, which frees it before a load returns or throws.
 */
@NullMarked
package darkstar.meshes;

import org.jspecify.annotations.NullMarked;
