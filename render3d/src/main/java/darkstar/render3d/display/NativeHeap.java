package darkstar.render3d.display;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** The C library's heap, where the graphics driver and the JIT compiler work. */
public final class NativeHeap {
    /** glibc's {@code M_MMAP_THRESHOLD}. */
    private static final int OWN_MAPPING_THRESHOLD = -3;

    private static final int LARGE_BLOCK_BYTES = 1 << 20;

    /** glibc keeps what is freed until it is asked. Other C libraries have no such calls, and no such need. */
    private static final long MALLOC_TRIM = findInLibc("malloc_trim");

    private static final long MALLOPT = findInLibc("mallopt");

    private NativeHeap() {}

    /** From now on a large block, such as a software renderer's picture, goes back to the system as soon as it is freed. */
    public static void returnLargeBlocksAtOnce() {
        if (MALLOPT != MemoryUtil.NULL) {
            JNI.invokeI(OWN_MAPPING_THRESHOLD, LARGE_BLOCK_BYTES, MALLOPT);
        }
    }

    /** Gives freed memory back to the system. It takes a few milliseconds. */
    public static void trim() {
        if (MALLOC_TRIM != MemoryUtil.NULL) {
            JNI.invokePI(0L, MALLOC_TRIM);
        }
    }

    private static long findInLibc(String function) {
        long libc = Platform.get() == Platform.LINUX
                ? DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY)
                : MemoryUtil.NULL;
        return libc == MemoryUtil.NULL ? libc : DynamicLinkLoader.dlsym(libc, function);
    }
}
