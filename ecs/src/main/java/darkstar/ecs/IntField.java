package darkstar.ecs;

/** A column of {@code int}. */
public final class IntField extends Field {
    public IntField(String name) {
        super(name);
    }
}
