/** The front end for pictures: rows of text in which any character but a space is a bullet. */
@NullMarked
package darkstar.danmaku.paint;

import org.jspecify.annotations.NullMarked;
