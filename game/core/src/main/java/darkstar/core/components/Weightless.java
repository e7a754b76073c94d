package darkstar.core.components;

import darkstar.ecs.Component;

/** Is {@link Falling}, but feels no pull, drag or wind. */
public final class Weightless {
    public static final Component COMPONENT = new Component("weightless");

    private Weightless() {}
}
