/**
 * Where content comes from. A {@link darkstar.core.content.Pack} is a set of files, its {@link darkstar.core.content.Manifest} lists
 * what they offer, and {@link darkstar.core.content.Content} is several together. The game's own presets, barrages, models and
 * shaders are such a pack.
 */
@NullMarked
package darkstar.core.content;

import org.jspecify.annotations.NullMarked;
