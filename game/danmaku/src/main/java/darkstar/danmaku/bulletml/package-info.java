/**
 * The front end for BulletML 0.21, a format by Kenta Cho.
 *
 * <p>Its plane has x right and y up, with the target below the emitter and directions clockwise from up. Here that plane
 * is laid flat: its y is the pattern's -z, so that a direction d is a yaw of 180 - d. Units stay the file's own.
 */
@NullMarked
package darkstar.danmaku.bulletml;

import org.jspecify.annotations.NullMarked;
