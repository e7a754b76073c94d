package darkstar.danmaku.paint;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Movement;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The cells of a picture that are bullets, trimmed of empty margins.
 *
 * @param rows from the top; each has the columns of its bullets, from the left
 */
public record Stencil(List<List<Integer>> rows, int width) {
    private static final int MOST_ACROSS = 200;
    private static final int MOST_BULLETS = 10_000;

    /** World units between bullets, unless that would make the picture wider than {@link #SPAN}. */
    private static final double SPACING = 1.5;

    private static final double SPAN = 60;
    private static final double SPEED = 16.0 / 60;

    public static Stencil of(String text) throws PatternException {
        List<List<Integer>> rows = new ArrayList<>();
        // An accent belongs to its letter, however the editor stored it.
        for (String line :
                Normalizer.normalize(text, Normalizer.Form.NFC).lines().toList()) {
            int[] cells = line.codePoints().toArray();
            rows.add(IntStream.range(0, cells.length)
                    .filter(i -> cells[i] != ' ')
                    .boxed()
                    .toList());
        }
        int[] inked = IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).isEmpty())
                .toArray();
        if (inked.length == 0) {
            throw new PatternException("the picture is empty; draw with any character but a space");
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
        double spacing = Math.min(SPACING, SPAN / Math.max(width, rows.size()));
        Traits bullet =
                Movement.linear(Expression.of(SPEED)).with(Trait.AIMED, 1).with(Trait.RADIUS, spacing / 2);
        List<Step> steps = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            Traits level = bullet.with(Trait.Y, ((rows.size() - 1) / 2.0 - row) * spacing);
            for (int column : rows.get(row)) {
                steps.add(new Step.Fire(level.with(Trait.X, (column - (width - 1) / 2.0) * spacing), null));
            }
        }
        return new Pattern(List.of(new Routine(0, List.copyOf(steps))), 1, Staging.AS_WRITTEN);
    }
}
