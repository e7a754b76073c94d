/** The way in for pattern files of every kind. */
@NullMarked
package darkstar.danmaku.source;

import org.jspecify.annotations.NullMarked;
