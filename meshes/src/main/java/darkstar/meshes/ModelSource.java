package darkstar.meshes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of one import: finds them relative to the model, reads each once, and keeps them within the limits.
 *
 * <p>Assimp asks for files from native code, which an exception cannot cross. So whatever goes wrong in {@link #find}
 * is kept, and {@link #throwIfIncomplete} throws it afterwards.
 */
final class ModelSource {
    private static final int MAX_MEBIBYTES = 16;
    private static final int MAX_FILES = 64;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final String path;
    private final ModelFiles files;
    private final Map<String, @Nullable ByteBuffer> tried = new HashMap<>();
    private long bytesRead;
    private int filesRead;
    private @Nullable String firstMissing;
    private @Nullable ModelException refusal;
    private @Nullable RuntimeException crash;

    ModelSource(String path, ModelFiles files) throws ModelException {
        this.path = path;
        this.files = files;
        try {
            if (!read(path).hasRemaining()) {
                throw new ModelException(path, "the file is empty", "Export it again");
            }
        } catch (IOException e) {
            ModelException missing = new ModelException(path, "the file cannot be read", "Check its name and folder");
            missing.initCause(e);
            throw missing;
        }
    }

    /** The name that Assimp knows the model by. It never sees the folder, so its platform's path rules do not apply. */
    String mainName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    ByteBuffer mainContent() {
        return Objects.requireNonNull(tried.get(path)).duplicate();
    }

    /** A view of the file that the model calls {@code name}, or null if it cannot be had. */
    @Nullable
    ByteBuffer find(String name) {
        if (refusal != null || crash != null) {
            return null;
        }
        ByteBuffer content = tryRead(name.equals(mainName()) ? path : resolve(name));
        if (content == null) {
            content = tryRead(resolve(unescape(name)));
        }
        if (content == null && firstMissing == null) {
            firstMissing = name;
        }
        return content == null ? null : content.duplicate();
    }

    /** A texture, or null if it cannot be had. Textures do not count towards the model's own limits. */
    @Nullable
    ByteBuffer texture(String name) {
        // Tools often write the path that a texture had on its author's machine.
        // Sketchfab keeps the model in source/, and textures/ next to that.
        String alone = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        for (String spelling : List.of(name, unescape(name), alone, "textures/" + alone, "../textures/" + alone)) {
            String file = resolve(spelling);
            try {
                if (file != null) {
                    return ByteBuffer.wrap(files.read(file));
                }
            } catch (IOException missing) {
                // The next spelling may find it.
            }
        }
        return null;
    }

    /** The text of each MTL that has been read. */
    Stream<CharSequence> materialLibraries() {
        return tried.entrySet().stream()
                .filter(entry -> entry.getKey().toLowerCase(Locale.ROOT).endsWith(".mtl"))
                .flatMap(entry -> Stream.ofNullable(entry.getValue()))
                .map(content -> UTF_8.decode(content.duplicate()));
    }

    void throwIfIncomplete(boolean imported) throws ModelException {
        if (crash != null) {
            throw crash;
        }
        if (refusal != null) {
            throw refusal;
        }
        // Assimp tries several spellings of a name, so one miss proves nothing. But if no spelling finds an OBJ's
        // materials, it carries on in grey without a word.
        if (firstMissing != null && (!imported || filesRead == 1)) {
            throw new ModelException(
                    path, "it needs " + firstMissing + ", which cannot be read", "Put that file beside the model");
        }
    }

    private @Nullable ByteBuffer tryRead(@Nullable String file) {
        if (file == null) {
            return null;
        }
        if (tried.containsKey(file)) {
            return tried.get(file);
        }
        try {
            return read(file);
        } catch (IOException e) {
            tried.put(file, null);
        } catch (ModelException e) {
            refusal = e;
        } catch (RuntimeException e) {
            crash = e;
        }
        return null;
    }

    private ByteBuffer read(String file) throws IOException, ModelException {
        byte[] bytes = files.read(file);
        bytesRead += bytes.length;
        if (bytesRead > (long) MAX_MEBIBYTES << 20) {
            throw new ModelException(
                    path, "its files take more than " + MAX_MEBIBYTES + " MiB", "Simplify it, or leave out textures");
        }
        if (++filesRead > MAX_FILES) {
            throw new ModelException(path, "it has more than " + MAX_FILES + " files", "Export it as one .glb");
        }
        int start = hasByteOrderMark(file, bytes) ? BYTE_ORDER_MARK.length : 0;
        ByteBuffer content = ByteBuffer.wrap(bytes, start, bytes.length - start).slice();
        tried.put(file, content);
        return content;
    }

    /** A binary buffer may start with the same three bytes by chance, so only text counts. */
    private static boolean hasByteOrderMark(String file, byte[] bytes) {
        return List.of(".obj", ".mtl", ".gltf").stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith)
                && Arrays.equals(Arrays.copyOf(bytes, BYTE_ORDER_MARK.length), BYTE_ORDER_MARK);
    }

    /** glTF names its buffers by URI, so Blender writes a space as %20, and Assimp passes that on as it stands. */
    private static String unescape(String name) {
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notAnEscape) {
            return name;
        }
    }

    /** Returns null for a name that is absolute, or that climbs above the top of the model's path. */
    private @Nullable String resolve(String name) {
        if (name.startsWith("/") || name.startsWith("\\") || name.contains(":")) {
            return null;
        }
        Deque<String> steps = new ArrayDeque<>(List.of(path.split("/", -1)));
        steps.removeLast();
        for (String step : name.split("[/\\\\]", -1)) {
            if (step.equals("..")) {
                if (steps.pollLast() == null) {
                    return null;
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return String.join("/", steps);
    }
}
