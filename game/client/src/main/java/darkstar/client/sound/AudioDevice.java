package darkstar.client.sound;

import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTReopenDevice;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;
import org.tinylog.Logger;

/**
 * An open OpenAL device. The speakers' context is current for the whole process, so open one at a time. A loopback's is current
 * only on the thread that opened it or {@link #enter}ed it, so that a film's sound can be made while the game's plays.
 */
final class AudioDevice implements AutoCloseable {
    private final long handle;
    private final long context;
    private final boolean canReopen;

    private final boolean threadLocal;
    private final ALCapabilities functions;
    private String lastDefault;

    private AudioDevice(long handle, boolean threadLocal, int[] attributes) {
        this.handle = handle;
        this.threadLocal = threadLocal;
        ALCCapabilities capabilities = ALC.createCapabilities(handle);
        context = ALC10.alcCreateContext(handle, attributes);
        if (context == 0
                || !(threadLocal
                        ? EXTThreadLocalContext.alcSetThreadContext(context)
                        : ALC10.alcMakeContextCurrent(context))) {
            ALC10.alcCloseDevice(handle);
            throw new IllegalStateException("OpenAL made no context");
        }
        functions = AL.createCapabilities(capabilities);
        canReopen = capabilities.ALC_EXT_disconnect && capabilities.ALC_SOFT_reopen_device;
        lastDefault = threadLocal ? "" : nameOfDefault();
    }

    /** Opens the system's default device, if it has one that works. It may take most of a second. */
    static Optional<AudioDevice> speakers() {
        try {
            silenceAlsaErrors();
            long handle = ALC10.alcOpenDevice((CharSequence) null);
            return handle == 0 ? Optional.empty() : Optional.of(new AudioDevice(handle, false, new int[] {0}));
        } catch (LinkageError | IllegalStateException e) {
            return Optional.empty();
        }
    }

    /** Opens a device that plays into memory, through {@link #record}. */
    static AudioDevice loopback() {
        return new AudioDevice(SOFTLoopback.alcLoopbackOpenDeviceSOFT((CharSequence) null), true, new int[] {
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_FLOAT_SOFT,
            ALC10.ALC_FREQUENCY,
            SynthesisBuffer.RATE,
            0
        });
    }

    /** Sends this thread's sounds to a loopback device, until {@link #leave}. */
    void enter() {
        EXTThreadLocalContext.alcSetThreadContext(context);
        AL.setCurrentThread(functions);
    }

    void leave() {
        EXTThreadLocalContext.alcSetThreadContext(0);
        AL.setCurrentThread(null);
    }

    /** Renders the next samples of a loopback device, with left and right interleaved. */
    float[] record(float seconds) {
        int frames = Math.round(seconds * SynthesisBuffer.RATE);
        float[] samples = new float[2 * frames];
        SOFTLoopback.alcRenderSamplesSOFT(handle, samples, frames);
        return samples;
    }

    /**
     * Whether another device has become the default since the last call, or this one is unplugged, which stops every source. It asks the
     * system, which may be slow. A listener for ALC_SOFT_system_events would join PulseAudio's thread to the JVM, and deadlock at exit.
     */
    boolean needsReopening() {
        String before = lastDefault;
        lastDefault = nameOfDefault();
        return canReopen
                && (!lastDefault.equals(before)
                        || ALC10.alcGetInteger(handle, EXTDisconnect.ALC_CONNECTED) == ALC10.ALC_FALSE);
    }

    /** Moves to the system's current default device, if there is one. It is as slow as opening. */
    void reopen() {
        if (SOFTReopenDevice.alcReopenDeviceSOFT(handle, (CharSequence) null, new int[] {0})) {
            Logger.info("Sound: {}", name());
        }
    }

    String name() {
        return String.valueOf(ALC10.alcGetString(handle, ALC11.ALC_ALL_DEVICES_SPECIFIER));
    }

    /** Also frees the device's sources and buffers. */
    @Override
    public void close() {
        if (threadLocal) {
            leave();
        } else {
            ALC10.alcMakeContextCurrent(0);
            AL.setCurrentProcess(null);
        }
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(handle);
    }

    private static String nameOfDefault() {
        // OpenAL takes the default from its last list of the devices, so it is asked for a new one.
        ALC10.nalcGetString(0, ALC11.ALC_ALL_DEVICES_SPECIFIER);
        return String.valueOf(ALC10.alcGetString(0, ALC11.ALC_DEFAULT_ALL_DEVICES_SPECIFIER));
    }

    /** ALSA writes eight lines to standard error where there is no card. Any function that does nothing stops that. */
    private static void silenceAlsaErrors() {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        try {
            SharedLibrary alsa = APIUtil.apiCreateLibrary("libasound.so.2");
            JNI.invokePI(
                    APIUtil.apiGetFunctionAddress(alsa, "snd_asoundlib_version"),
                    APIUtil.apiGetFunctionAddress(alsa, "snd_lib_error_set_handler"));
        } catch (UnsatisfiedLinkError e) {
            // With no ALSA there is nothing to silence.
        }
    }
}
