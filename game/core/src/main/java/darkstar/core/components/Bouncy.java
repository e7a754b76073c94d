package darkstar.core.components;

import darkstar.ecs.Component;

/** Bounces the shells that it would otherwise stop. */
public final class Bouncy {
    public static final Component COMPONENT = new Component("bouncy");

    private Bouncy() {}
}
