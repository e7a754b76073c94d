/**
 * Players' packs on disk: reading a folder or a zip within its limits, checking all of it that needs no screen or speaker, and making,
 * zipping and installing one. A zip is never unpacked, so the names in it never touch the file system.
 */
@NullMarked
package darkstar.core.pack;

import org.jspecify.annotations.NullMarked;
