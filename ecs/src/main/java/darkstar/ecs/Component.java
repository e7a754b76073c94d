package darkstar.ecs;

import java.util.List;

/** Fields that an entity gains and loses together. With no fields it is a tag. Compared by identity. */
public final class Component {
    private final String name;
    private final List<Field> fields;

    public Component(String name, Field... fields) {
        this.name = name;
        this.fields = List.of(fields);
    }

    List<Field> fields() {
        return fields;
    }

    @Override
    public String toString() {
        return name;
    }
}
