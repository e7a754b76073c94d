package darkstar.core.content;

import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and makes records by their components, so that hashes and comparisons include any field that is added. */
public final class RecordComponentAccess {
    public static final Object MISSING = new Object();

    private RecordComponentAccess() {}

    /** 16 hex digits that depend on every leaf's path and bits: 64-bit FNV-1a. */
    public static String hash(Map<String, Object> leaves) {
        long hash = 0xCBF29CE484222325L;
        for (Map.Entry<String, Object> leaf : leaves.entrySet()) {
            // A float goes by its bits, since JDK 19 changed the digits that some floats print as.
            Object value = leaf.getValue() instanceof Float number ? Float.floatToIntBits(number) : leaf.getValue();
            for (byte next : (leaf.getKey() + "=" + value + ";").getBytes(StandardCharsets.UTF_8)) {
                hash = (hash ^ (next & 0xFF)) * 0x100000001B3L;
            }
        }
        return HexFormat.of().toHexDigits(hash);
    }

    /**
     * Every plain value within a record, by paths such as {@code rocks[3].position.x}, in the order of declaration. A
     * list also gives its size. A null is left out where it is allowed, and is {@link #MISSING} where it is not.
     * An {@link AbsentInOlderSaves} field is left out while it holds its default.
     */
    public static Map<String, Object> leaves(Record record) {
        Map<String, Object> leaves = new LinkedHashMap<>();
        collect("", record, false, leaves);
        return leaves;
    }

    /** The {@link #leaves}, and also the {@link AbsentInOlderSaves} fields that hold their default. For comparing, not hashing. */
    public static Map<String, Object> leavesWithDefaults(Record record) {
        Map<String, Object> leaves = new LinkedHashMap<>();
        collect("", record, true, leaves);
        return leaves;
    }

    public static <T> T make(Class<T> type, List<Object> components) {
        Class<?>[] types = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            return type.getConstructor(types).newInstance(components.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot make " + type, e);
        }
    }

    private static void collect(String path, @Nullable Object value, boolean withDefaults, Map<String, Object> leaves) {
        if (value instanceof List<?> list) {
            leaves.put(path + ".size", list.size());
            for (int i = 0; i < list.size(); i++) {
                collect(path + "[" + i + "]", list.get(i), withDefaults, leaves);
            }
        } else if (value instanceof Record) {
            for (RecordField field : RecordField.of(value.getClass())) {
                Object part = field.read(value);
                boolean omitted =
                        part == null ? field.nullable() : !withDefaults && field.addedLater() && field.isDefault(part);
                if (!omitted) {
                    collect(path.isEmpty() ? field.name() : path + "." + field.name(), part, withDefaults, leaves);
                }
            }
        } else {
            leaves.put(path, value == null ? MISSING : value);
        }
    }
}
