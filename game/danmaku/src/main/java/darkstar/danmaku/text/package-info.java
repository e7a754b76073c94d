/**
 * Text as people see and type it: characters, misspelt names, and a line with a mark under a slip. Pictures, scripts and the
 * game's own files share it. It is no part of the library's promise.
 */
@NullMarked
package darkstar.danmaku.text;

import org.jspecify.annotations.NullMarked;
