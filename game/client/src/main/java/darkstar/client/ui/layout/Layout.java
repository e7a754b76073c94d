package darkstar.client.ui.layout;

import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;

/**
 * A row or a column of cells. Along its direction a cell is fixed, measured from its element, or weighted; across it,
 * every cell is stretched. Cells are drawn in the order in which they were added, which is also their order of focus.
 *
 * <p>Cells never overlap or leave the layout's box. If there is too little room, weighted cells give way first, and
 * then the other cells and the gaps shrink in proportion.
 */
public final class Layout implements Element {
    private static final float MEASURED = -1;

    /** A cell with a positive {@code weight} ignores its {@code size}. */
    private record Cell(Element element, float size, float weight) {}

    private final boolean horizontal;
    private final float gap;
    private final List<Cell> cells = new ArrayList<>();
    private Element background = EMPTY;

    private float paddingX;
    private float paddingY;
    private float minHeight;

    private Layout(boolean horizontal, float gap) {
        this.horizontal = horizontal;
        this.gap = gap;
    }

    /** Cells from left to right, with a gap between neighbours. */
    public static Layout row(float gap) {
        return new Layout(true, gap);
    }

    /** Cells from top to bottom, with a gap between neighbours. */
    public static Layout column(float gap) {
        return new Layout(false, gap);
    }

    /** Columns of equal width, filled a row at a time. Each row is as tall as its tallest element. */
    public static Layout grid(int columns, float gap, List<? extends Element> elements) {
        Layout grid = column(gap);
        for (int first = 0; first < elements.size(); first += columns) {
            Layout row = row(gap);
            for (int i = first; i < first + columns; i++) {
                row.fill(i < elements.size() ? elements.get(i) : EMPTY);
            }
            grid.add(row);
        }
        return grid;
    }

    public Layout padding(float allRound) {
        return padding(allRound, allRound);
    }

    public Layout padding(float leftAndRight, float topAndBottom) {
        paddingX = leftAndRight;
        paddingY = topAndBottom;
        return this;
    }

    /** Keeps a panel from changing size with its content, as between tabs or pages. It includes the padding. */
    public Layout minHeight(float height) {
        minHeight = height;
        return this;
    }

    /** Drawn under the cells, over the whole box with its padding. */
    public Layout background(Element element) {
        background = element;
        return this;
    }

    /** Adds a cell of the size that its element asks for. */
    public Layout add(Element element) {
        return add(MEASURED, element);
    }

    /** Adds a cell of a fixed size: a width in a row, or a height in a column. */
    public Layout add(float size, Element element) {
        cells.add(new Cell(element, size, 0));
        return this;
    }

    public Layout addAll(List<? extends Element> elements) {
        elements.forEach(this::add);
        return this;
    }

    /** Adds a measured cell, or else nothing, not even a gap. */
    public Layout addIf(boolean wanted, Element element) {
        return wanted ? add(element) : this;
    }

    /** Adds a cell that takes the room left over, shared equally with other such cells. */
    public Layout fill(Element element) {
        return fill(1, element);
    }

    /** Adds a cell that takes a share of the room left over, in proportion to its weight. */
    public Layout fill(float weight, Element element) {
        if (!(weight > 0)) {
            throw new IllegalArgumentException("A cell's weight must be positive, not " + weight);
        }
        cells.add(new Cell(element, MEASURED, weight));
        return this;
    }

    /** Adds an empty cell, which has a gap on each side like any other. */
    public Layout space(float size) {
        return add(size, EMPTY);
    }

    /** Pushes the cells that follow to the far end. */
    public Layout spring() {
        return fill(EMPTY);
    }

    @Override
    public float width() {
        float width = 0;
        if (horizontal) {
            width = wantedLength(0);
        } else {
            for (int i = 0; i < cells.size(); i++) {
                width = Math.max(width, cells.get(i).element().width());
            }
        }
        return width + 2 * paddingX;
    }

    @Override
    public float height(float width) {
        float inner = Math.max(0, width - 2 * paddingX);
        float height = 0;
        if (horizontal) {
            float[] sizes = new float[cells.size()];
            share(inner, 0, sizes);
            for (int i = 0; i < sizes.length; i++) {
                height = Math.max(height, cells.get(i).element().height(sizes[i]));
            }
        } else {
            height = wantedLength(inner);
        }
        return Math.max(minHeight, height + 2 * paddingY);
    }

    @Override
    public void draw(Box box) {
        background.draw(box);
        Box inner = Anchor.CENTRE.place(
                box, Math.max(0, box.width() - 2 * paddingX), Math.max(0, box.height() - 2 * paddingY));
        float[] sizes = new float[cells.size()];
        float spacing = share(horizontal ? inner.width() : inner.height(), inner.width(), sizes);
        float offset = 0;
        for (int i = 0; i < sizes.length; i++) {
            cells.get(i).element().draw(horizontal ? inner.column(offset, sizes[i]) : inner.row(offset, sizes[i]));
            offset += sizes[i] + spacing;
        }
    }

    /** The least length, without padding, at which every cell gets what it asks for and the weights still hold. */
    private float wantedLength(float columnWidth) {
        float rigid = gaps();
        float weights = 0;
        float perWeight = 0;
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.weight() > 0) {
                weights += cell.weight();
                perWeight = Math.max(perWeight, wanted(cell, columnWidth) / cell.weight());
            } else {
                rigid += wanted(cell, columnWidth);
            }
        }
        return rigid + weights * perWeight;
    }

    /** Divides a length among the cells, writes their sizes into {@code sizes}, and returns the gap to use. */
    private float share(float length, float columnWidth, float[] sizes) {
        float rigid = gaps();
        float weights = 0;
        for (int i = 0; i < sizes.length; i++) {
            Cell cell = cells.get(i);
            sizes[i] = cell.weight() > 0 ? 0 : wanted(cell, columnWidth);
            rigid += sizes[i];
            weights += cell.weight();
        }
        float squeeze = rigid > length ? length / rigid : 1;
        float spare = Math.max(0, length - rigid);
        for (int i = 0; i < sizes.length; i++) {
            float weight = cells.get(i).weight();
            sizes[i] = weight > 0 ? spare * weight / weights : sizes[i] * squeeze;
        }
        return gap * squeeze;
    }

    private float wanted(Cell cell, float columnWidth) {
        if (cell.size() != MEASURED) {
            return cell.size();
        }
        return horizontal ? cell.element().width() : cell.element().height(columnWidth);
    }

    private float gaps() {
        return gap * Math.max(0, cells.size() - 1);
    }
}
