package darkstar.ecs;

import java.util.List;
import java.util.stream.Stream;

/** Fields that an entity gains and loses together. With no fields it is a tag. Compared by identity. */
public final class Component {
    private final String name;
    private final List<Field> fields;

    public Component(String name, Field... fields) {
        this.name = name;
        this.fields = Stream.of(fields)
                .flatMap(field -> field instanceof EntityField handle
                        ? Stream.<Field>of(handle.low, handle.high)
                        : Stream.of(field))
                .toList();
    }

    /** The fields as they are stored: each holds floats or ints. */
    List<Field> fields() {
        return fields;
    }

    @Override
    public String toString() {
        return name;
    }
}
