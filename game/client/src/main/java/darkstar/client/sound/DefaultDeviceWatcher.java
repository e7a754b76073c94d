package darkstar.client.sound;

import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.openal.SOFTSystemEventProc;
import org.lwjgl.openal.SOFTSystemEvents;

/** Notices when the system chooses another device for sound. OpenAL has one listener for the process, so open one at a time. */
final class DefaultDeviceWatcher implements AutoCloseable {
    private static final int[] EVENTS = {SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT};

    /** It is set from a thread of the system's, on which OpenAL must not be called. */
    private final AtomicBoolean changed = new AtomicBoolean();

    private final SOFTSystemEventProc listener =
            SOFTSystemEventProc.create((event, deviceType, device, length, message, user) -> {
                if (deviceType == SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT) {
                    changed.set(true);
                }
            });

    DefaultDeviceWatcher() {
        SOFTSystemEvents.alcEventCallbackSOFT(listener, 0);
        SOFTSystemEvents.alcEventControlSOFT(EVENTS, true);
    }

    /** Whether the default has changed since the last call. */
    boolean takeChange() {
        return changed.getAndSet(false);
    }

    @Override
    public void close() {
        SOFTSystemEvents.alcEventControlSOFT(EVENTS, false);
        SOFTSystemEvents.nalcEventCallbackSOFT(0, 0);
        listener.free();
    }
}
