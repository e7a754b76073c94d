package darkstar.core.content;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record component with its annotations already looked up, since the JDK parses them again at each request. */
record RecordField(String name, Method accessor, boolean nullable, boolean addedLater) {
    private static final ClassValue<List<RecordField>> BY_CLASS = new ClassValue<>() {
        @Override
        protected List<RecordField> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents()).map(RecordField::from).toList();
        }
    };

    /** The fields of a record class, in the order of declaration. */
    static List<RecordField> of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    @Nullable
    Object read(Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + accessor, e);
        }
    }

    /** Whether JSON that lacks this field would read back as this very value. Negative zero would not. */
    boolean isDefault(@Nullable Object value) {
        Class<?> type = accessor.getReturnType();
        if (value == null) {
            return nullable;
        }
        return type.isPrimitive()
                ? value.equals(Array.get(Array.newInstance(type, 1), 0))
                : value instanceof List<?> list && list.isEmpty();
    }

    private static RecordField from(RecordComponent component) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return new RecordField(
                component.getName(),
                accessor,
                component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                component.isAnnotationPresent(AbsentInOlderSaves.class));
    }
}
