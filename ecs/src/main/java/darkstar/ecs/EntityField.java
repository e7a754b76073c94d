package darkstar.ecs;

/** A column of entity handles, by which one entity refers to another. Unset it holds 0, which is never alive. */
public final class EntityField extends Field {
    /** The halves of a handle are stored as two columns of {@code int}, so that tables need no third kind. */
    final IntField low;

    final IntField high;

    public EntityField(String name) {
        super(name);
        low = new IntField(name);
        high = new IntField(name + ".generation");
    }

    static long join(int low, int high) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }
}
