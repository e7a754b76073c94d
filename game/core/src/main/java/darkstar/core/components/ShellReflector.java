package darkstar.core.components;

import darkstar.ecs.Component;

/**
 * Bounces the shells that it would otherwise stop. Its side towards the arena's centre is a cushion, nearly flat and a little
 * dished. A bounce off a ball magnifies an error in aim some ten times, and no person could correct that.
 */
public final class ShellReflector {
    /** The cosine of the angle from the cushion's middle to its edge, as seen from the body's centre: 40 degrees. */
    public static final float CUSHION_EDGE = 0.766f;

    /** The cushion's radius of curvature, in multiples of the body's distance. It about undoes the spread that the star gives. */
    public static final float CUSHION_DISH = 4;

    public static final Component COMPONENT = new Component("bouncy");

    private ShellReflector() {}
}
