package darkstar.client.sound;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.math.Vec3;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;

/** Plays cues, loops and music on the current device. It is used from one thread, and its sources and buffers are freed with the device. */
final class OpenAlPlayback {
    private static final int VOICES = 24;

    /** Nearer than this a sound is no louder. It fades slowly beyond, so that a far hit is still heard. */
    private static final float NEAR = 45;

    private static final float ROLL_OFF = 0.45f;

    private final Map<String, Integer> cues = new HashMap<>();
    private final Map<SoundEffect, Integer> loops = new EnumMap<>(SoundEffect.class);
    private final int[] voices = new int[VOICES];
    private final int[] music;
    private int nextVoice;

    OpenAlPlayback(SoundLibrary soundLibrary) {
        AL10.alGenSources(voices);
        music = new int[soundLibrary.tracks.size()];
        for (String cue : soundLibrary.effectNames()) {
            cues.put(cue, buffer(soundLibrary.effect(cue)));
        }
    }

    void setMaster(float gain) {
        AL10.alListenerf(AL10.AL_GAIN, gain);
    }

    void listenFrom(Vec3 place, Vec3 facing) {
        Vec3 up = facing.right().cross(facing);
        AL10.alListener3f(AL10.AL_POSITION, place.x(), place.y(), place.z());
        AL10.alListenerfv(
                AL10.AL_ORIENTATION, new float[] {facing.x(), facing.y(), facing.z(), up.x(), up.y(), up.z()});
    }

    /** A null place means that the sound is not positional. When every voice is busy, one is cut off. */
    void play(String cue, @Nullable Vec3 place, float gain, float pitch) {
        Integer buffer = cues.get(cue);
        if (buffer == null) {
            // A save may name a sound of a pack that has gone.
            return;
        }
        for (int tried = 0; tried < VOICES && isPlaying(voices[nextVoice]); tried++) {
            nextVoice = (nextVoice + 1) % VOICES;
        }
        int voice = voices[nextVoice];
        nextVoice = (nextVoice + 1) % VOICES;
        AL10.alSourceStop(voice);
        AL10.alSourcei(voice, AL10.AL_BUFFER, buffer);
        adjust(voice, place, gain, pitch);
        AL10.alSourcePlay(voice);
    }

    /** Starts a loop, or changes the one that is running. */
    void hold(SoundEffect cue, @Nullable Vec3 place, float gain, float pitch) {
        int source = loops.computeIfAbsent(cue, fresh -> loop(requireNonNull(cues.get(SoundLibrary.name(fresh)))));
        adjust(source, place, gain, pitch);
        // A device that was lost has stopped it.
        if (!isPlaying(source)) {
            AL10.alSourcePlay(source);
        }
    }

    boolean hasMusic(int track) {
        return music[track] != 0;
    }

    void loadMusic(int track, AudioClip clip) {
        music[track] = loop(buffer(clip));
    }

    /** A track starts from its first bar whenever it comes up from silence. */
    void setMusic(int track, float gain) {
        int source = music[track];
        if (source != 0) {
            adjust(source, null, gain, 1);
            if (gain == 0) {
                AL10.alSourceStop(source);
            } else if (!isPlaying(source)) {
                AL10.alSourcePlay(source);
            }
        }
    }

    private static boolean isPlaying(int source) {
        return AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING;
    }

    private static void adjust(int source, @Nullable Vec3 place, float gain, float pitch) {
        Vec3 at = place == null ? Vec3.ZERO : place;
        AL10.alSourcei(source, AL10.AL_SOURCE_RELATIVE, place == null ? AL10.AL_TRUE : AL10.AL_FALSE);
        AL10.alSource3f(source, AL10.AL_POSITION, at.x(), at.y(), at.z());
        AL10.alSourcef(source, AL10.AL_REFERENCE_DISTANCE, NEAR);
        AL10.alSourcef(source, AL10.AL_ROLLOFF_FACTOR, ROLL_OFF);
        AL10.alSourcef(source, AL10.AL_GAIN, gain);
        AL10.alSourcef(source, AL10.AL_PITCH, pitch);
    }

    private static int loop(int buffer) {
        int source = AL10.alGenSources();
        AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
        AL10.alSourcei(source, AL10.AL_LOOPING, AL10.AL_TRUE);
        AL10.alSourcef(source, AL10.AL_GAIN, 0);
        AL10.alSourcePlay(source);
        return source;
    }

    private static int buffer(AudioClip clip) {
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(
                buffer, clip.channels == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16, clip.samples, clip.rate);
        return buffer;
    }
}
