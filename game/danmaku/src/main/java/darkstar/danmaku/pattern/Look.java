package darkstar.danmaku.pattern;

import java.util.List;

/** How a bullet appears, packed in one number. Patterns store the numbers of its parts, so new ones go last. */
public final class Look {

    private static final List<Colour> COLOURS = List.of(Colour.values());

    public enum Shape {
        BALL,
        RING,
        STAR,
        GEM,
        COG,
        FLAME
    }

    public enum Colour {
        /** The colour of the side that fired the bullet. */
        OWNER,
        WHITE,
        RED,
        ORANGE,
        YELLOW,
        GREEN,
        CYAN,
        BLUE,
        VIOLET,
        PINK
    }

    private Look() {}

    public static int of(int shape, int colour) {
        return shape << 8 | colour;
    }

    public static int shapeNumber(int look) {
        return look >> 8;
    }

    public static int colourNumber(int look) {
        return look & 0xFF;
    }

    public static Colour colour(int look) {
        return COLOURS.get(colourNumber(look));
    }
}
