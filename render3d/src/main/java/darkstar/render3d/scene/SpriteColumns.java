package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Columns of numbers on the GPU, with a row for each sprite. They are copied there as they are, with no work for each row,
 * and any number of {@link ColumnSprites} can draw them. Their renderer owns them.
 *
 * <p>All the columns share one buffer texture, so together they hold at most the driver's {@code GL_MAX_TEXTURE_BUFFER_SIZE} numbers.
 */
public final class SpriteColumns {
    /** Unit 0 is left for the batch's own texture. */
    private static final int TEXTURE_UNIT = 1;

    private static final int LEAST_CAPACITY = 4096;
    private static final int[] QUAD_CORNERS = {0, 1, 2, 2, 1, 3};

    // The shader fetches its rows from a texture. An instance of four vertices would leave most of a vector unit idle.
    private final int texture = glGenTextures();
    private final int buffer = glGenBuffers();
    private final int corners = glGenBuffers();
    private final int vertexArray = glGenVertexArrays();

    /** How many rows of each column have been appended. */
    private final int[] filled;

    private int capacity;
    private int rows;

    /** The driver's memory, which is ours to write from {@link #begin} until the next draw. */
    private @Nullable ByteBuffer mapped;

    SpriteColumns(int columns) {
        filled = new int[columns];
    }

    /** Discards every row, and makes room for this many. Append that many to each column before drawing. */
    public void begin(int rowCount) {
        unmap();
        rows = rowCount;
        Arrays.fill(filled, 0);
        if (rows <= 0) {
            return;
        }
        int wanted = Math.max(LEAST_CAPACITY, rows + rows / 4);
        if (rows > capacity || wanted < capacity / 16) {
            allocate(wanted);
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        mapped = glMapBufferRange(
                GL_ARRAY_BUFFER, 0, offset(filled.length), GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (mapped == null) {
            rows = 0;
            throw new IllegalStateException("The driver has no memory for " + rowCount + " sprites");
        }
    }

    /** Appends the first {@code count} values to a column. */
    public void append(int column, float[] values, int count) {
        if (count > 0) {
            claim(column, count).asFloatBuffer().put(values, 0, count);
        }
    }

    public void append(int column, int[] values, int count) {
        if (count > 0) {
            claim(column, count).asIntBuffer().put(values, 0, count);
        }
    }

    int rows() {
        return rows;
    }

    void draw(ShaderProgram program) {
        draw(program, Arrays.stream(filled).min().orElse(0));
    }

    /** Draws whatever the first row holds. */
    void drawOneRow(ShaderProgram program) {
        if (capacity == 0) {
            allocate(LEAST_CAPACITY);
        }
        draw(program, 1);
    }

    void free() {
        unmap();
        rows = 0;
        glDeleteVertexArrays(vertexArray);
        glDeleteBuffers(new int[] {buffer, corners});
        glDeleteTextures(texture);
    }

    /** The mapped memory, positioned at the end of a column that has room for this many more. */
    private ByteBuffer claim(int column, int count) {
        if (mapped == null || count > rows - filled[column]) {
            throw new IllegalStateException(
                    "Column " + column + " has no room for " + count + " more rows; call begin first");
        }
        mapped.position(Math.toIntExact(offset(column) + (long) Float.BYTES * filled[column]));
        filled[column] += count;
        return mapped;
    }

    private void draw(ShaderProgram program, int count) {
        unmap();
        glActiveTexture(GL_TEXTURE0 + TEXTURE_UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, texture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_R32I, buffer);
        glActiveTexture(GL_TEXTURE0);
        program.set("ds_columns", TEXTURE_UNIT);
        program.set("ds_capacity", capacity);
        glBindVertexArray(vertexArray);
        glDrawElements(GL_TRIANGLES, QUAD_CORNERS.length * count, GL_UNSIGNED_INT, 0);
    }

    private void allocate(int newCapacity) {
        capacity = newCapacity;
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, offset(filled.length), GL_STREAM_DRAW);
        int[] indices = new int[QUAD_CORNERS.length * capacity];
        Arrays.setAll(indices, i -> i / QUAD_CORNERS.length * 4 + QUAD_CORNERS[i % QUAD_CORNERS.length]);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, corners);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glBindVertexArray(0);
    }

    /** Where a column starts, in bytes. */
    private long offset(int column) {
        return (long) Float.BYTES * capacity * column;
    }

    private void unmap() {
        if (mapped != null) {
            mapped = null;
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glUnmapBuffer(GL_ARRAY_BUFFER);
        }
    }
}
