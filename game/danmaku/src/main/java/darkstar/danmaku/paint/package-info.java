/** The front end for pictures: rows of text in which each visible character is a bullet, and PNGs. */
@NullMarked
package darkstar.danmaku.paint;

import org.jspecify.annotations.NullMarked;
