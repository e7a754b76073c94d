package darkstar.client.export;

import darkstar.render3d.scene.Picture;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Up to 255 colours that suit a picture, found by cutting the widest box of its colours in two, again and again. */
final class GifPalette {
    /** The one index that is no colour, through which the last frame shows. */
    static final int TRANSPARENT = 255;

    /** Colours are counted with this many bits a channel. Fewer would band the dark sky. */
    private static final int BITS = 6;

    private record ColourBox(List<Integer> cells, int widestChannel, double spread, int mean) {}

    final int[] colours = new int[TRANSPARENT + 1];
    private final int[] counts = new int[1 << (3 * BITS)];
    private final byte[] indices = new byte[counts.length];

    GifPalette(Picture picture) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                counts[cellOf(picture.pixel(x, y))]++;
            }
        }
        PriorityQueue<ColourBox> boxes = new PriorityQueue<>(Comparator.comparingDouble(box -> -box.spread()));
        boxes.add(box(IntStream.range(0, counts.length)
                .filter(cell -> counts[cell] > 0)
                .boxed()
                .toList()));
        while (boxes.size() < TRANSPARENT && boxes.element().spread() > 0) {
            ColourBox widest = boxes.remove();
            int channel = widest.widestChannel();
            double middle = mean(widest.cells(), channel);
            widest.cells().stream()
                    .collect(Collectors.partitioningBy(cell -> value(cell, channel) <= middle))
                    .values()
                    .forEach(half -> boxes.add(box(half)));
        }
        int index = 0;
        for (ColourBox box : boxes) {
            colours[index] = box.mean();
            for (int cell : box.cells()) {
                indices[cell] = (byte) index;
            }
            index++;
        }
    }

    /** The index for one of the picture's own colours. */
    int indexOf(int rgb) {
        return indices[cellOf(rgb)] & 0xFF;
    }

    private ColourBox box(List<Integer> cells) {
        int widest = 0;
        double most = 0;
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
            double mean = mean(cells, channel);
            double spread = 0;
            for (int cell : cells) {
                spread += counts[cell] * Math.pow(value(cell, channel) - mean, 2);
            }
            widest = spread > most ? channel : widest;
            most = Math.max(most, spread);
            rgb |= (int) Math.round(mean * 255 / ((1 << BITS) - 1)) << (8 * channel);
        }
        return new ColourBox(cells, widest, most, rgb);
    }

    private double mean(List<Integer> cells, int channel) {
        long sum = 0;
        long pixels = 0;
        for (int cell : cells) {
            sum += (long) counts[cell] * value(cell, channel);
            pixels += counts[cell];
        }
        return (double) sum / pixels;
    }

    /** Channel 0 is blue. */
    private static int value(int cell, int channel) {
        return (cell >> (BITS * channel)) & ((1 << BITS) - 1);
    }

    private static int cellOf(int rgb) {
        int cell = 0;
        for (int channel = 0; channel < 3; channel++) {
            cell |= (((rgb >> (8 * channel)) & 0xFF) >> (8 - BITS)) << (BITS * channel);
        }
        return cell;
    }
}
