package darkstar.render3d.canvas;

/** How text is set. {@code tracking} is extra space between letters. */
public record TextStyle(Font font, float size, float tracking) {}
