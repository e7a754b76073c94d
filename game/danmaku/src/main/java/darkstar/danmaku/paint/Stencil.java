package darkstar.danmaku.paint;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Look;
import darkstar.danmaku.pattern.Movement;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import darkstar.danmaku.text.Graphemes;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * The cells of a picture that are bullets, trimmed of empty margins.
 *
 * @param rows from the top; each has the columns of its bullets, from the left
 */
public record Stencil(List<List<Integer>> rows, int width) {
    static final int MOST_ACROSS = 200;
    static final int MOST_BULLETS = 10_000;

    /** World units between bullets, unless that would make the picture wider than {@link #SPAN}. */
    private static final double SPACING = 1.5;

    private static final double SPAN = 60;
    private static final double SPEED = 16.0 / 60;
    private static final List<Look.Colour> COLOURS = List.of(Look.Colour.values());

    /** Each visible character is one bullet, and each blank of any kind is one gap. */
    public static Stencil of(String text) throws PatternException {
        List<List<Integer>> rows = new ArrayList<>();
        for (String line : text.lines().toList()) {
            List<String> cells = Graphemes.cells(line);
            rows.add(IntStream.range(0, cells.size())
                    .filter(i -> !Graphemes.isBlank(cells.get(i)))
                    .boxed()
                    .toList());
        }
        int[] inked = IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).isEmpty())
                .toArray();
        if (inked.length == 0) {
            throw new PatternException("the picture is empty; draw with any character that can be seen");
        }
        IntSummaryStatistics columns =
                rows.stream().flatMap(List::stream).mapToInt(Integer::intValue).summaryStatistics();
        List<List<Integer>> kept = rows.subList(inked[0], inked[inked.length - 1] + 1);
        int width = columns.getMax() - columns.getMin() + 1;
        if (Math.max(width, kept.size()) > MOST_ACROSS || columns.getCount() > MOST_BULLETS) {
            throw new PatternException("the picture is " + width + " by " + kept.size() + ", with " + columns.getCount()
                    + " bullets; keep it within " + MOST_ACROSS + " by " + MOST_ACROSS + " and " + MOST_BULLETS
                    + " bullets");
        }
        return new Stencil(
                kept.stream()
                        .map(row -> row.stream()
                                .map(column -> column - columns.getMin())
                                .toList())
                        .toList(),
                width);
    }

    /** Spells a text in the built-in font. */
    public static Stencil spelling(String text) throws PatternException {
        return of(BitmapFont.draw(text));
    }

    /** Fires the whole picture once, facing the target. */
    public Pattern pattern() throws PatternException {
        return pattern((column, row) -> Look.Colour.OWNER);
    }

    /** {@code colours} is given a bullet's column and row. */
    Pattern pattern(BiFunction<Integer, Integer, Look.Colour> colours) throws PatternException {
        double spacing = Math.min(SPACING, SPAN / Math.max(width, rows.size()));
        Traits bullet =
                Movement.linear(Expression.of(SPEED)).with(Trait.AIMED, 1).with(Trait.RADIUS, spacing / 2);
        List<Step> steps = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            Traits level = bullet.with(Trait.Y, ((rows.size() - 1) / 2.0 - row) * spacing);
            for (int column : rows.get(row)) {
                Traits shot = level.with(Trait.X, (column - (width - 1) / 2.0) * spacing);
                Look.Colour colour = colours.apply(column, row);
                steps.add(new Step.Fire(
                        colour == Look.Colour.OWNER ? shot : shot.with(Trait.COLOUR, COLOURS.indexOf(colour)), null));
            }
        }
        return new Pattern(List.of(new Routine(0, List.copyOf(steps))), 1, Staging.AS_WRITTEN);
    }
}
