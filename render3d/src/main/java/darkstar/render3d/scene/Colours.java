package darkstar.render3d.scene;

import org.joml.Vector3fc;

/** Arithmetic on {@code 0xAARRGGBB} colours. */
public final class Colours {
    private Colours() {}

    /** Makes a colour from red, green and blue between 0 and 1. */
    public static int of(Vector3fc rgb) {
        return 0xFF000000 | channel(rgb.x()) << 16 | channel(rgb.y()) << 8 | channel(rgb.z());
    }

    /** The colour with its alpha multiplied by {@code opacity}, from 0 to 1. */
    public static int fade(int colour, float opacity) {
        return channel(opacity * (colour >>> 24) / 255) << 24 | (colour & 0xFFFFFF);
    }

    public static int mix(int from, int to, float share) {
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            float start = (from >>> shift) & 0xFF;
            mixed |= channel((start + (((to >>> shift) & 0xFF) - start) * share) / 255) << shift;
        }
        return mixed;
    }

    private static int channel(float level) {
        return Math.max(0, Math.min(255, Math.round(level * 255)));
    }
}
