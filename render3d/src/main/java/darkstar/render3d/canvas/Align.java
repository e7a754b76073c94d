package darkstar.render3d.canvas;

/** Which part of a line of text stands at its x. */
public enum Align {
    LEFT,
    CENTRE,
    RIGHT
}
