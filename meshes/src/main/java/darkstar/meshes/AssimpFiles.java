package darkstar.meshes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.assimp.Assimp.aiOrigin_CUR;
import static org.lwjgl.assimp.Assimp.aiOrigin_END;
import static org.lwjgl.assimp.Assimp.aiReturn_FAILURE;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memByteBufferNT1;
import static org.lwjgl.system.MemoryUtil.nmemFree;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileCloseProc;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIFileOpenProc;
import org.lwjgl.assimp.AIFileReadProc;
import org.lwjgl.assimp.AIFileSeek;
import org.lwjgl.assimp.AIFileTellProc;
import org.lwjgl.system.NativeResource;

/**
 * Shows a {@link ModelSource} to Assimp as a read-only file system, and owns the native side of that.
 *
 * <p>Importing from memory would be shorter, but it loses an OBJ's materials and cannot find a glTF's buffers.
 */
final class AssimpFiles implements AutoCloseable {
    /** The open files, by the address of each {@link AIFile}. A buffer's position is its file's cursor. */
    private final Map<Long, ByteBuffer> openFiles = new HashMap<>();

    private final AIFileOpenProc open = AIFileOpenProc.create((io, name, mode) -> open(name));
    private final AIFileCloseProc close = AIFileCloseProc.create((io, file) -> closeFile(file));
    private final AIFileReadProc read = AIFileReadProc.create(this::read);
    private final AIFileSeek seek = AIFileSeek.create(this::seek);
    private final AIFileTellProc tell =
            AIFileTellProc.create(file -> content(file).position());
    private final AIFileTellProc size =
            AIFileTellProc.create(file -> content(file).limit());
    private final AIFileIO io = AIFileIO.calloc().OpenProc(open).CloseProc(close);
    private final ModelSource source;

    AssimpFiles(ModelSource source) {
        this.source = source;
    }

    AIFileIO io() {
        return io;
    }

    @Override
    public void close() {
        // A parser that fails may leave files open.
        List.copyOf(openFiles.keySet()).forEach(this::closeFile);
        List.<NativeResource>of(io, open, close, read, seek, tell, size).forEach(NativeResource::free);
    }

    private long open(long name) {
        ByteBuffer content = source.find(UTF_8.decode(memByteBufferNT1(name)).toString());
        if (content == null) {
            return NULL;
        }
        AIFile file =
                AIFile.calloc().ReadProc(read).SeekProc(seek).TellProc(tell).FileSizeProc(size);
        openFiles.put(file.address(), content);
        return file.address();
    }

    private void closeFile(long file) {
        if (openFiles.remove(file) != null) {
            nmemFree(file);
        }
    }

    /** Reads as C's {@code fread} does, counting whole items, not bytes. */
    private long read(long file, long destination, long itemSize, long itemCount) {
        ByteBuffer content = content(file);
        long items = itemSize <= 0 ? 0 : Math.min(itemCount, content.remaining() / itemSize);
        if (items <= 0) {
            return 0;
        }
        int bytes = (int) (items * itemSize);
        memByteBuffer(destination, bytes).put(content.slice(content.position(), bytes));
        content.position(content.position() + bytes);
        return items;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer content = content(file);
        long target = offset
                + switch (origin) {
                    case aiOrigin_CUR -> content.position();
                    case aiOrigin_END -> content.limit();
                    default -> 0;
                };
        if (target < 0 || target > content.limit()) {
            return aiReturn_FAILURE;
        }
        content.position((int) target);
        return aiReturn_SUCCESS;
    }

    private ByteBuffer content(long file) {
        return Objects.requireNonNull(openFiles.get(file));
    }
}
