/**
 * The front end for Lua. A script runs once, here, and what it asks for is recorded as steps: {@code wait} only moves a
 * clock. What cannot be known until the pattern plays is a symbol, which supports arithmetic and nothing else.
 *
 * <p>Scripts speak in seconds, and steps in ticks. The shapes are written in Lua, in {@code shapes.lua}.
 */
@NullMarked
package darkstar.danmaku.lua;

import org.jspecify.annotations.NullMarked;
