package darkstar.core.content;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and makes records by their components, for code that must not fall behind when a field is added. */
public final class Records {
    private Records() {}

    /**
     * Every plain value within a record, by paths such as {@code rocks[3].position.x}, in the order of declaration. A
     * list also gives its size, and a null is left out.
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
                collect(
                        path.isEmpty() ? component.getName() : path + "." + component.getName(),
                        read(component, value),
                        leaves);
            }
        } else if (value != null) {
            leaves.put(path, value);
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
