package darkstar.core.content;

import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and makes records by their components, for code that must not fall behind when a field is added. */
public final class RecordReflection {
    public static final Object MISSING = new Object();

    private RecordReflection() {}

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
     */
    public static Map<String, Object> leaves(Record record) {
        Map<String, Object> leaves = new LinkedHashMap<>();
        collect("", record, leaves);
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

    private static void collect(String path, @Nullable Object value, Map<String, Object> leaves) {
        if (value instanceof List<?> list) {
            leaves.put(path + ".size", list.size());
            for (int i = 0; i < list.size(); i++) {
                collect(path + "[" + i + "]", list.get(i), leaves);
            }
        } else if (value instanceof Record) {
            for (RecordComponent component : COMPONENTS.get(value.getClass())) {
                Object part = read(component, value);
                if (part != null || !component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    collect(path.isEmpty() ? component.getName() : path + "." + component.getName(), part, leaves);
                }
            }
        } else {
            leaves.put(path, value == null ? MISSING : value);
        }
    }

    private static @Nullable Object read(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + component, e);
        }
    }

    /** Asking a class for its components is slow, and the JDK does not remember the answer. */
    private static final ClassValue<List<RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return List.of(type.getRecordComponents());
        }
    };
}
