package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import darkstar.meshes.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Some geometry, and a growing buffer of instance records that each draw it once. */
final class InstanceBuffer implements AutoCloseable {
    private static final int FIRST_INSTANCE_ATTRIBUTE = 2;
    private static final int UV_ATTRIBUTE = 7;
    private static final int VERTEX_COLOUR_ATTRIBUTE = 8;

    final int triangles;

    private final InstanceLayout layout;
    private final int vertexArray = glGenVertexArrays();

    /** Positions, normals, indices, records, texture coordinates and vertex colours. */
    private final int[] buffers = new int[6];

    private ByteBuffer records;
    private boolean changed;

    /** With no mesh the geometry is a square, whose corners the shader works out from their numbers. */
    InstanceBuffer(InstanceLayout layout, @Nullable Mesh mesh) {
        this.layout = layout;
        records = MemoryUtil.memAlloc(64 * layout.bytes);
        triangles = mesh == null ? 0 : mesh.triangleCount();
        glGenBuffers(buffers);
        glBindVertexArray(vertexArray);
        if (mesh != null) {
            upload(0, buffers[0], 3, mesh.positions());
            upload(1, buffers[1], 3, mesh.normals());
            int[] indices = new int[3 * triangles];
            mesh.indices().get(indices);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[2]);
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        }
        describeRecord();
        glBindVertexArray(0);
    }

    /** {@code mesh} is the one that it was made with. */
    void addUvsAndColours(Mesh mesh) {
        glBindVertexArray(vertexArray);
        upload(UV_ATTRIBUTE, buffers[4], 2, mesh.uvs());
        int[] colours = new int[mesh.colours().limit()];
        mesh.colours().get(colours);
        if (colours.length > 0) {
            glBindBuffer(GL_ARRAY_BUFFER, buffers[5]);
            glBufferData(GL_ARRAY_BUFFER, colours, GL_STATIC_DRAW);
            glEnableVertexAttribArray(VERTEX_COLOUR_ATTRIBUTE);
            glVertexAttribPointer(VERTEX_COLOUR_ATTRIBUTE, GL_BGRA, GL_UNSIGNED_BYTE, true, 0, 0);
        }
        glBindVertexArray(0);
    }

    /** The buffer, with room at its position for one more record, which the caller must then write whole. */
    ByteBuffer next() {
        if (records.remaining() < layout.bytes) {
            records = MemoryUtil.memRealloc(records, records.capacity() * 2);
        }
        changed = true;
        return records;
    }

    void clear() {
        records.clear();
    }

    int count() {
        return records.position() / layout.bytes;
    }

    /** Returns the number of draw calls made: 0 or 1. */
    int draw() {
        if (count() == 0) {
            return 0;
        }
        if (changed) {
            glBindBuffer(GL_ARRAY_BUFFER, buffers[3]);
            nglBufferData(GL_ARRAY_BUFFER, records.position(), MemoryUtil.memAddress0(records), GL_STREAM_DRAW);
            changed = false;
        }
        glBindVertexArray(vertexArray);
        if (triangles == 0) {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count());
        } else {
            glDrawElementsInstanced(GL_TRIANGLES, 3 * triangles, GL_UNSIGNED_INT, 0, count());
        }
        return 1;
    }

    /** Draws one record of zeros after any others, and leaves those as they were. */
    void drawBlank() {
        int end = records.position();
        next().put(new byte[layout.bytes]);
        draw();
        records.position(end);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(buffers);
        MemoryUtil.memFree(records.clear());
    }

    private static void upload(int attribute, int buffer, int floats, FloatBuffer vectors) {
        float[] copy = new float[vectors.remaining()];
        vectors.get(copy);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, copy, GL_STATIC_DRAW);
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, floats, GL_FLOAT, false, 0, 0);
    }

    private void describeRecord() {
        glBindBuffer(GL_ARRAY_BUFFER, buffers[3]);
        int vectors = layout.floatVectors.size();
        long offset = 0;
        for (int i = 0; i < vectors + layout.colours; i++) {
            int attribute = FIRST_INSTANCE_ATTRIBUTE + i;
            glEnableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, 1);
            if (i < vectors) {
                glVertexAttribPointer(attribute, layout.floatVectors.get(i), GL_FLOAT, false, layout.bytes, offset);
                offset += (long) Float.BYTES * layout.floatVectors.get(i);
            } else {
                // A little-endian 0xAARRGGBB is the bytes B, G, R, A.
                glVertexAttribPointer(attribute, GL_BGRA, GL_UNSIGNED_BYTE, true, layout.bytes, offset);
                offset += Integer.BYTES;
            }
        }
    }
}
