package darkstar.render3d.canvas;

/** A typeface that a canvas has loaded. */
public record Font(int handle) {}
