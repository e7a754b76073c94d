package darkstar.client.export;

import darkstar.render3d.scene.Picture;

/**
 * A picture as video: BT.709 in the limited range, with one colour sample for each square of four pixels. Both kinds of MP4 are made
 * from this, and tagged so, since a player that must guess turns cyan towards blue.
 */
final class YuvFrame {
    private static final float RED = 0.2126f;
    private static final float BLUE = 0.0722f;

    /** Luma, then the blue and the red differences. */
    final byte[][] planes;

    private final int width;
    private final int height;

    /** Both sides must be even. A smaller picture is filled out with its last row and column. */
    YuvFrame(int width, int height) {
        this.width = width;
        this.height = height;
        planes = new byte[][] {new byte[width * height], new byte[width * height / 4], new byte[width * height / 4]};
    }

    static int even(int side) {
        return side + side % 2;
    }

    /** {@code offset} is added to every sample. */
    void set(Picture picture, int offset) {
        for (int y = 0; y < height; y += 2) {
            for (int x = 0; x < width; x += 2) {
                float blueDifference = 0;
                float redDifference = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int column = x + corner % 2;
                    int row = y + corner / 2;
                    int rgb = picture.pixel(Math.min(column, picture.width() - 1), Math.min(row, picture.height() - 1));
                    int red = rgb >> 16;
                    int blue = rgb & 0xFF;
                    float luma = RED * red + (1 - RED - BLUE) * (rgb >> 8 & 0xFF) + BLUE * blue;
                    planes[0][row * width + column] = (byte) (offset + Math.round(16 + luma * 219 / 255));
                    blueDifference += (blue - luma) / (1 - BLUE) / 4;
                    redDifference += (red - luma) / (1 - RED) / 4;
                }
                int square = y / 2 * (width / 2) + x / 2;
                planes[1][square] = (byte) (offset + Math.round(128 + blueDifference * 112 / 255));
                planes[2][square] = (byte) (offset + Math.round(128 + redDifference * 112 / 255));
            }
        }
    }
}
