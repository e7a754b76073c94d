package darkstar.meshes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * Refuses a glTF that nests too deeply, before Assimp sees it. Assimp reads both JSON and the tree of nodes by
 * recursion, and overflowing a native stack ends the whole process.
 *
 * <p>The number of nodes that have children bounds the depth of the tree, and can be counted without parsing.
 */
final class GltfNesting {
    private static final int MAX_BRACKETS = 64;
    private static final int MAX_PARENTS = 1000;
    private static final int GLB_JSON_OFFSET = 20;
    private static final ByteBuffer CHILDREN = UTF_8.encode("children").asReadOnlyBuffer();

    private GltfNesting() {}

    static void check(String path, ByteBuffer file, boolean binary) throws ModelException {
        int depth = 0;
        int parents = 0;
        boolean afterChildren = false;
        for (int i = binary ? GLB_JSON_OFFSET : 0; i < file.limit(); i++) {
            switch (file.get(i)) {
                case '"' -> {
                    int start = i + 1;
                    boolean escaped = false;
                    for (i = start; i < file.limit() && file.get(i) != '"'; i++) {
                        if (file.get(i) == '\\') {
                            escaped = true;
                            i++;
                        }
                    }
                    // A key with escapes might spell the same word, so it counts too.
                    afterChildren = escaped || file.slice(start, i - start).equals(CHILDREN);
                }
                case ':' -> parents += afterChildren ? 1 : 0;
                case '{', '[' -> depth++;
                case '}', ']' -> {
                    if (--depth <= 0) {
                        return; // What follows the JSON of a GLB is binary.
                    }
                }
                default -> {}
            }
            if (depth > MAX_BRACKETS) {
                throw new ModelException(
                        path, "its JSON is more than " + MAX_BRACKETS + " levels deep", "Leave out custom properties");
            }
            if (parents > MAX_PARENTS) {
                throw new ModelException(
                        path, "more than " + MAX_PARENTS + " of its nodes have children", "Join its objects");
            }
        }
    }
}
