package darkstar.render3d.display;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** The C library's heap, where the graphics driver and the JIT compiler work. */
public final class NativeHeap {
    /** glibc keeps what is freed until it is asked. Other C libraries have no such call, and no such need. */
    private static final long MALLOC_TRIM =
            Platform.get() == Platform.LINUX ? findInLibc("malloc_trim") : MemoryUtil.NULL;

    private NativeHeap() {}

    /** Gives freed memory back to the system. It takes a few milliseconds. */
    public static void trim() {
        if (MALLOC_TRIM != MemoryUtil.NULL) {
            JNI.invokePI(0L, MALLOC_TRIM);
        }
    }

    private static long findInLibc(String function) {
        long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
        return libc == MemoryUtil.NULL ? libc : DynamicLinkLoader.dlsym(libc, function);
    }
}
