package darkstar.danmaku.paint;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.Look.Colour;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles a PNG. Each pixel that is not background is a bullet, of the nearest colour that bullets have. */
public final class PngPicture {
    /** Two colours look alike if no channel differs by this much, of 255. */
    private static final int CONTRAST = 64;

    /** Each colour with the hue at which it ends, in degrees. */
    private static final NavigableMap<Integer, Colour> HUES = hues();

    /** By row and column, trimmed of empty margins. A gap is null. */
    private final @Nullable Colour[][] cells;

    private PngPicture(@Nullable Colour[][] cells) {
        this.cells = cells;
    }

    /** A picture that is over a stencil's limits is shrunk, by the least whole factor that brings it within them. */
    public static Pattern compile(byte[] png) throws PatternException {
        PngPicture whole = of(PngPixels.decode(png));
        int longest = Math.max(whole.cells.length, whole.width());
        for (int factor = shrunk(longest, Stencil.MOST_ACROSS); ; factor++) {
            PngPicture small = whole.shrunkBy(factor);
            Stencil stencil = small.stencil();
            if (stencil.rows().stream().mapToInt(List::size).sum() <= Stencil.MOST_BULLETS) {
                return stencil.pattern((column, row) -> requireNonNull(small.cells[row][column]));
            }
        }
    }

    private static PngPicture of(PngPixels pixels) throws PatternException {
        int[] argb = IntStream.range(0, pixels.width * pixels.height)
                .map(i -> pixels.argb(i % pixels.width, i / pixels.width))
                .toArray();
        IntPredicate isInk = inkTest(argb, pixels);
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        for (int i = 0; i < argb.length; i++) {
            if (isInk.test(argb[i])) {
                columns.accept(i % pixels.width);
                rows.accept(i / pixels.width);
            }
        }
        if (rows.getCount() == 0) {
            throw new PatternException(
                    "the picture is empty; draw in a strong colour on a transparent or plain background");
        }
        @Nullable
        Colour[][] cells = new Colour[rows.getMax() - rows.getMin() + 1][columns.getMax() - columns.getMin() + 1];
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                int pixel = argb[(rows.getMin() + y) * pixels.width + columns.getMin() + x];
                cells[y][x] = isInk.test(pixel) ? nearestColour(pixel) : null;
            }
        }
        return new PngPicture(cells);
    }

    /** The background is whatever is transparent or, if nothing is, the commonest colour round the edge. */
    private static IntPredicate inkTest(int[] argb, PngPixels pixels) {
        IntPredicate isOpaque = pixel -> pixel >>> 24 >= 128;
        if (!IntStream.of(argb).allMatch(isOpaque)) {
            return isOpaque;
        }
        Map<Integer, Integer> edge = new TreeMap<>();
        for (int i = 0; i < argb.length; i++) {
            int x = i % pixels.width;
            int y = i / pixels.width;
            if (x == 0 || y == 0 || x == pixels.width - 1 || y == pixels.height - 1) {
                edge.merge(argb[i], 1, Integer::sum);
            }
        }
        int paper = commonest(edge);
        return pixel -> Math.abs(red(pixel) - red(paper)) >= CONTRAST
                || Math.abs(green(pixel) - green(paper)) >= CONTRAST
                || Math.abs(blue(pixel) - blue(paper)) >= CONTRAST;
    }

    /** Black and grey could not be seen in space, so they take the colour of the side that fires. */
    private static Colour nearestColour(int pixel) {
        int red = red(pixel);
        int green = green(pixel);
        int blue = blue(pixel);
        int most = Math.max(red, Math.max(green, blue));
        int chroma = most - Math.min(red, Math.min(green, blue));
        if (chroma < CONTRAST) {
            return most > 255 - CONTRAST ? Colour.WHITE : Colour.OWNER;
        }
        int hue = most == red
                ? 60 * (green - blue) / chroma
                : most == green ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
        return requireNonNull(HUES.higherEntry(Math.floorMod(hue, 360))).getValue();
    }

    private static NavigableMap<Integer, Colour> hues() {
        NavigableMap<Integer, Colour> ends = new TreeMap<>();
        ends.put(15, Colour.RED);
        ends.put(42, Colour.ORANGE);
        ends.put(75, Colour.YELLOW);
        ends.put(160, Colour.GREEN);
        ends.put(200, Colour.CYAN);
        ends.put(255, Colour.BLUE);
        ends.put(295, Colour.VIOLET);
        ends.put(345, Colour.PINK);
        ends.put(360, Colour.RED);
        return ends;
    }

    /** A square with any ink in it becomes one bullet, of its commonest colour, so that thin lines are kept. */
    private PngPicture shrunkBy(int factor) {
        @Nullable Colour[][] small = new Colour[shrunk(cells.length, factor)][shrunk(width(), factor)];
        for (int row = 0; row < small.length; row++) {
            for (int column = 0; column < small[row].length; column++) {
                small[row][column] = commonestIn(column * factor, row * factor, factor);
            }
        }
        return new PngPicture(small);
    }

    private @Nullable Colour commonestIn(int left, int top, int side) {
        Map<Colour, Integer> counts = new EnumMap<>(Colour.class);
        for (int y = top; y < Math.min(cells.length, top + side); y++) {
            for (int x = left; x < Math.min(width(), left + side); x++) {
                Colour colour = cells[y][x];
                if (colour != null) {
                    counts.merge(colour, 1, Integer::sum);
                }
            }
        }
        return counts.isEmpty() ? null : commonest(counts);
    }

    private Stencil stencil() {
        List<List<Integer>> rows = new ArrayList<>();
        for (@Nullable Colour[] row : cells) {
            rows.add(IntStream.range(0, row.length)
                    .filter(x -> row[x] != null)
                    .boxed()
                    .toList());
        }
        return new Stencil(rows, width());
    }

    private int width() {
        return cells[0].length;
    }

    /** The first of equals wins, and the maps are sorted, so a tie falls the same way every time. */
    private static <T> T commonest(Map<T, Integer> counts) {
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** A length divided by a factor, and rounded up. */
    private static int shrunk(int length, int factor) {
        return (length + factor - 1) / factor;
    }

    private static int red(int argb) {
        return (argb >> 16) & 0xFF;
    }

    private static int green(int argb) {
        return (argb >> 8) & 0xFF;
    }

    private static int blue(int argb) {
        return argb & 0xFF;
    }
}
