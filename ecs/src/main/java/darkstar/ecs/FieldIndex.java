package darkstar.ecs;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which column of a table each of its fields is. A small hash table, so that reading one entity's field takes no search. */
final class FieldIndex {
    static final int ABSENT = -1;

    /** At most a quarter full, so that most fields are found at the first try. */
    private final @Nullable Field[] keys;

    private final int[] columns;
    private int size;

    /** Floats and ints are each numbered from 0, in the order given. */
    FieldIndex(List<Field> fields) {
        keys = new Field[8 * Integer.highestOneBit(fields.size() + 1)];
        columns = new int[keys.length];
        Arrays.fill(columns, ABSENT);
        int floats = 0;
        int ints = 0;
        for (Field field : fields) {
            int place = placeOf(field);
            size += keys[place] == null ? 1 : 0;
            keys[place] = field;
            columns[place] = field instanceof FloatField ? floats++ : ints++;
        }
    }

    /** How many different fields there are. */
    int size() {
        return size;
    }

    /** The first try stands apart, as the JIT makes much slower code of a caller that has a loop inlined. */
    @SuppressWarnings("ReferenceEquality")
    int columnOf(Field field) {
        int first = field.hash & (keys.length - 1);
        return columns[keys[first] == field ? first : placeOf(field)];
    }

    @SuppressWarnings("ReferenceEquality") // Fields are compared by identity.
    private int placeOf(Field field) {
        int mask = keys.length - 1;
        int place = field.hash & mask;
        while (keys[place] != field && keys[place] != null) {
            place = (place + 1) & mask;
        }
        return place;
    }
}
