package darkstar.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * The entities that have exactly one set of components, as rows {@code 0..size()} of an array for each field.
 *
 * <p>The arrays are the storage itself, and may be longer than {@link #size()}. Arrays and row numbers hold until the
 * next structural change, which within a system means until it returns.
 */
public final class Table {
    final int id;
    final Columns rows;

    /** Rows spawned by the running system. They wait apart, so that growing cannot replace arrays that it holds. */
    final Columns spawned;

    private final Directory directory;
    private final Component[] components;
    private final Field[] floatFields;
    private final Field[] intFields;
    private final FieldIndex index;

    Table(int id, List<Component> components, Directory directory) {
        // A turn builds a dozen tables, and streams here would be a third of the cost of seeking to it.
        List<Field> fields = new ArrayList<>();
        components.forEach(component -> fields.addAll(component.fields()));
        index = new FieldIndex(fields);
        if (index.size() != fields.size()) {
            throw new IllegalArgumentException("A field appears twice among the components " + components);
        }
        this.id = id;
        this.directory = directory;
        this.components = components.toArray(Component[]::new);
        floatFields = ofType(fields, FloatField.class);
        intFields = ofType(fields, IntField.class);
        rows = new Columns(floatFields.length, intFields.length, Columns.FIRST_CAPACITY);
        spawned = new Columns(floatFields.length, intFields.length, 0);
    }

    private static Field[] ofType(List<Field> fields, Class<? extends Field> type) {
        List<Field> matching = new ArrayList<>(fields);
        matching.removeIf(field -> !type.isInstance(field));
        return matching.toArray(Field[]::new);
    }

    public int size() {
        return rows.size;
    }

    public float[] floats(FloatField field) {
        return rows.floats[column(field)];
    }

    public int[] ints(IntField field) {
        return rows.ints[column(field)];
    }

    /** The handle of the entity in {@code row}. */
    public long entity(int row) {
        return directory.handle(rows.slots[Objects.checkIndex(row, rows.size)]);
    }

    /** The handle that a field holds in {@code row}. */
    public long entity(int row, EntityField field) {
        Objects.checkIndex(row, rows.size);
        return EntityField.join(ints(field.low)[row], ints(field.high)[row]);
    }

    public boolean has(Component component) {
        for (Component own : components) {
            if (own == component) {
                return true;
            }
        }
        return false;
    }

    int componentCount() {
        return components.length;
    }

    List<Component> components() {
        return List.of(components);
    }

    boolean hasAll(Component[] wanted) {
        for (Component component : wanted) {
            if (!has(component)) {
                return false;
            }
        }
        return true;
    }

    boolean isWithin(Table other) {
        return other.hasAll(components);
    }

    boolean hasField(Field field) {
        return index.columnOf(field) != FieldIndex.ABSENT;
    }

    /** Replaces the rows with those of another world's table that has the same components. */
    void copyRowsFrom(Table source) {
        int size = source.size();
        rows.resize(size);
        for (int c = 0; c < floatFields.length; c++) {
            System.arraycopy(source.rows.floats[source.column(floatFields[c])], 0, rows.floats[c], 0, size);
        }
        for (int c = 0; c < intFields.length; c++) {
            System.arraycopy(source.rows.ints[source.column(intFields[c])], 0, rows.ints[c], 0, size);
        }
        for (int row = 0; row < size; row++) {
            rows.slots[row] = source.rows.slots[row];
            directory.place(rows.slots[row], id, row);
        }
    }

    boolean belongsTo(Directory owner) {
        return directory == owner;
    }

    int column(Field field) {
        int column = index.columnOf(field);
        if (column == FieldIndex.ABSENT) {
            throw new IllegalArgumentException("No field " + field + " among the components " + this);
        }
        return column;
    }

    /** Copies the fields that both tables have. */
    void copyRow(int row, Table target, int targetRow) {
        for (int c = 0; c < floatFields.length; c++) {
            int twin = target.index.columnOf(floatFields[c]);
            if (twin != FieldIndex.ABSENT) {
                target.rows.floats[twin][targetRow] = rows.floats[c][row];
            }
        }
        for (int c = 0; c < intFields.length; c++) {
            int twin = target.index.columnOf(intFields[c]);
            if (twin != FieldIndex.ABSENT) {
                target.rows.ints[twin][targetRow] = rows.ints[c][row];
            }
        }
    }

    @Override
    public String toString() {
        return Arrays.toString(components);
    }
}
