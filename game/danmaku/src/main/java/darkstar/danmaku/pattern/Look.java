package darkstar.danmaku.pattern;

import java.util.List;

/** How a bullet appears, packed in one number. Patterns store the numbers of its parts, so new ones go last. */
public final class Look {

    private static final List<Colour> COLOURS = List.of(Colour.values());
    private static final int HEAVY = 1 << 16;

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
        return (look >> 8) & 0xFF;
    }

    /** The same look, marked or not as that of a shot which deals more than the usual damage. */
    public static int withHeavy(int look, boolean heavy) {
        return heavy ? look | HEAVY : look & ~HEAVY;
    }

    public static boolean isHeavy(int look) {
        return (look & HEAVY) != 0;
    }

    public static int colourNumber(int look) {
        return look & 0xFF;
    }

    public static Colour colour(int look) {
        return COLOURS.get(colourNumber(look));
    }
}
