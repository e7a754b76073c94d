/**
 * Where content comes from. A {@link darkstar.core.content.Pack} is a set of files, and its {@code pack.toml} lists
 * what they offer. The game's own presets, barrages, models and shaders are such a pack.
 */
@NullMarked
package darkstar.core.content;

import org.jspecify.annotations.NullMarked;
