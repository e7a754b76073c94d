package darkstar.client.scene.bullets;

import darkstar.client.ui.EnglishText;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.render3d.scene.Atlas;
import darkstar.render3d.scene.Bitmap;

/** A pack's sprite sheet of bullets. Any hue in it is replaced by the bullet's colour, while white and black stay as drawn. */
public final class BulletSpriteSheet {
    private final Manifest.Atlas layout;
    private final Bitmap picture;

    public BulletSpriteSheet(Manifest.Atlas layout) throws BadInputException {
        this.layout = layout;
        String label = layout.picture().label();
        picture = Bitmap.decode(layout.picture().bytes())
                .orElseThrow(() -> new BadInputException(
                        label + ": not a sound PNG of at most " + Bitmap.LARGEST + " pixels a side; export it again"));
        if (picture.width() % layout.frames() != 0
                || picture.height() % layout.shapes().size() != 0) {
            throw new BadInputException(label + ": " + picture.width() + "×" + picture.height()
                    + " pixels do not divide into " + EnglishText.count(layout.frames(), "frame") + " across and "
                    + EnglishText.count(layout.shapes().size(), "shape")
                    + " down; change the picture's size, or pack.toml");
        }
    }

    @SuppressWarnings("EnumOrdinal") // Patterns store a shape's number.
    void paint(Atlas atlas, int frames) {
        int wide = picture.width() / layout.frames();
        int high = picture.height() / layout.shapes().size();
        for (int row = 0; row < layout.shapes().size(); row++) {
            int top = row * high;
            atlas.paint(
                    layout.shapes().get(row).ordinal(),
                    (frame, across, down) -> toShaderChannels(picture.pixel(
                            frame * layout.frames() / frames * wide + (int) (across * wide),
                            top + (int) (down * high))));
        }
    }

    /** Converts a pixel for the bullet shader, which reads red as the bullet's colour and green as white. */
    private static int toShaderChannels(int argb) {
        int alpha = argb >>> 24;
        int red = argb >> 16 & 0xFF;
        int green = argb >> 8 & 0xFF;
        int blue = argb & 0xFF;
        int white = Math.min(red, Math.min(green, blue));
        int colour = Math.max(red, Math.max(green, blue)) - white;
        return alpha << 24 | (colour * alpha / 255) << 16 | (white * alpha / 255) << 8;
    }
}
