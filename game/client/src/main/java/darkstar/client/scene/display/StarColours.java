package darkstar.client.scene.display;

import darkstar.render3d.scene.Colours;

/** The star's colour, which runs from violet to red as its decay runs from 0 to 1. */
final class StarColours {
    private static final int START_COLOUR = 0xFF8F48FF;
    private static final int MIDDLE_COLOUR = 0xFFE038D0;
    private static final int END_COLOUR = 0xFFFF4A3A;

    private StarColours() {}

    static int surface(float decay) {
        float twice = 2 * decay;
        return twice < 1
                ? Colours.mix(START_COLOUR, MIDDLE_COLOUR, twice * twice)
                : Colours.mix(MIDDLE_COLOUR, END_COLOUR, twice - 1);
    }

    /** A flare is hotter than the star, against which it is mostly seen. */
    static int flare(float decay) {
        return Colours.mix(surface(decay), 0xFFFFD070, 0.85f);
    }
}
