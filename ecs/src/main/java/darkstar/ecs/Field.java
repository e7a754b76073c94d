package darkstar.ecs;

/** One column of a component. Fields are compared by identity; the name is for messages. */
public abstract sealed class Field permits FloatField, IntField, EntityField {
    private final String name;

    /** The hash of the name, so that it is the same in every run. */
    final int hash;

    Field(String name) {
        hash = (name.hashCode() * 0x9E3779B9) >>> 16;
        this.name = name;
    }

    @Override
    public final String toString() {
        return name;
    }
}
