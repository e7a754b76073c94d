package darkstar.ecs;

/** A column of {@code float}. */
public final class FloatField extends Field {
    public FloatField(String name) {
        super(name);
    }
}
