package darkstar.ecs;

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
    final Columns nursery;

    private final Directory directory;
    private final Component[] components;
    private final Field[] floatFields;
    private final Field[] intFields;

    Table(int id, List<Component> components, Directory directory) {
        List<Field> fields = components.stream()
                .flatMap(component -> component.fields().stream())
                .toList();
        if (fields.stream().distinct().count() != fields.size()) {
            throw new IllegalArgumentException("A field appears twice among the components " + components);
        }
        this.id = id;
        this.directory = directory;
        this.components = components.toArray(Component[]::new);
        floatFields = fields.stream().filter(FloatField.class::isInstance).toArray(Field[]::new);
        intFields = fields.stream().filter(IntField.class::isInstance).toArray(Field[]::new);
        rows = new Columns(floatFields.length, intFields.length);
        nursery = new Columns(floatFields.length, intFields.length);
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

    public boolean has(Component component) {
        return indexOf(component, components) >= 0;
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

    boolean belongsTo(Directory owner) {
        return directory == owner;
    }

    int column(Field field) {
        int column = indexOf(field, field instanceof FloatField ? floatFields : intFields);
        if (column < 0) {
            throw new IllegalArgumentException("No field " + field + " among the components " + this);
        }
        return column;
    }

    /** Copies the fields that both tables have. */
    void copyRow(int row, Table target, int targetRow) {
        for (int c = 0; c < floatFields.length; c++) {
            int twin = indexOf(floatFields[c], target.floatFields);
            if (twin >= 0) {
                target.rows.floats[twin][targetRow] = rows.floats[c][row];
            }
        }
        for (int c = 0; c < intFields.length; c++) {
            int twin = indexOf(intFields[c], target.intFields);
            if (twin >= 0) {
                target.rows.ints[twin][targetRow] = rows.ints[c][row];
            }
        }
    }

    /** Overwrites a table of the same components and size. */
    void copyColumns(Table target) {
        for (int c = 0; c < floatFields.length; c++) {
            System.arraycopy(rows.floats[c], 0, target.rows.floats[target.column(floatFields[c])], 0, rows.size);
        }
        for (int c = 0; c < intFields.length; c++) {
            System.arraycopy(rows.ints[c], 0, target.rows.ints[target.column(intFields[c])], 0, rows.size);
        }
    }

    // A table has few enough columns that a scan beats a hash, and a scan has no hash order.
    private static int indexOf(Object wanted, Object[] among) {
        for (int i = 0; i < among.length; i++) {
            if (among[i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public String toString() {
        return Arrays.toString(components);
    }
}
