package darkstar.render3d.scene;

/** The post-processing that a frame goes through on its way to the bound target. */
public enum Finish {
    /** The frame is drawn straight to the target, and whatever is brighter than white is cut off. */
    DIRECT,

    /** The frame is drawn in HDR, gains bloom, and is tone-mapped. */
    GLOWING,

    /** The frame is drawn as for {@link #GLOWING}, with four samples to a pixel for smooth edges. */
    GLOWING_AND_SMOOTH
}
