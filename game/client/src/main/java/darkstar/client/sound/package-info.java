/**
 * Everything that is heard. Unless a pack has a file for it, it is synthesised: a {@code SynthesisBuffer} is samples being written, {@code SoundEffect} and {@code MusicSynthesiser} write them, the {@code OpenAlPlayback} plays them through OpenAL, and the {@link darkstar.client.sound.GameAudio} decides when.
 *
 * <p>Like the picture, sound only reads the match. Places are world units, times are seconds, and pitches are hertz.
 */
@NullMarked
package darkstar.client.sound;

import org.jspecify.annotations.NullMarked;
