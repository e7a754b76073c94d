package darkstar.core.components;

import darkstar.ecs.Component;

/** Stops shells, bullets and ships. */
public final class Solid {
    public static final Component COMPONENT = new Component("solid");

    private Solid() {}
}
