package darkstar.render3d.scene;

/** What a frame goes through on its way to the bound target. */
public enum Finish {
    /** Nothing: it is drawn straight there, and whatever is brighter than white is cut off. */
    DIRECT,

    /** It is drawn in HDR, blooms, and is tone-mapped. */
    GLOWING,

    /** The same, with four samples to a pixel for smooth edges. */
    GLOWING_AND_SMOOTH
}
