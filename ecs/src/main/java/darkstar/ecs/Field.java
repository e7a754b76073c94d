package darkstar.ecs;

/** One column of a component. Fields are compared by identity; the name is for messages. */
public abstract sealed class Field permits FloatField, IntField {
    private final String name;

    Field(String name) {
        this.name = name;
    }

    @Override
    public final String toString() {
        return name;
    }
}
