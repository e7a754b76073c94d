package darkstar.client.ui.layout;

import darkstar.render3d.canvas.Box;

/**
 * Something that can be measured, and then drawn in a box. A lambda is an element with no size of its own, and an
 * element with no width or no height takes all that it is offered in that direction.
 */
@FunctionalInterface
public interface Element {
    /** Draws nothing. */
    Element EMPTY = box -> {};

    /** Draws the element, and lets it read input. The box may be larger or smaller than the element asked for. */
    void draw(Box box);

    /** The width that the element would like. */
    default float width() {
        return 0;
    }

    /** The height that the element needs at a given width, which matters for wrapped text. */
    default float height(float width) {
        return 0;
    }

    default Element withWidth(float width) {
        return new DelegatingElement(this, () -> width, this::height);
    }

    default Element withHeight(float height) {
        return new DelegatingElement(this, this::width, width -> height);
    }

    default Element withSize(float width, float height) {
        return new DelegatingElement(this, () -> width, offered -> height);
    }

    /** An element that measures as this one does but is drawn by other code, which may in turn draw this one. */
    default Element drawnBy(Element drawing) {
        return new DelegatingElement(drawing, this::width, this::height);
    }

    /** Keeps the element at its own size within its cell, instead of stretching it to fill the cell. */
    default Element aligned(Anchor anchor) {
        return new DelegatingElement(box -> drawIn(box, anchor), this::width, offered -> height(fit(width(), offered)));
    }

    /** Where the element goes when it is anchored in an area. It is never larger than the area. */
    default Box placeIn(Box area, Anchor anchor) {
        float width = fit(width(), area.width());
        return anchor.place(area, width, fit(height(width), area.height()));
    }

    /** Draws the element at its own size, anchored in an area such as the window, and returns the box that it took. */
    default Box drawIn(Box area, Anchor anchor) {
        Box box = placeIn(area, anchor);
        draw(box);
        return box;
    }

    private static float fit(float wanted, float offered) {
        return wanted > 0 ? Math.min(wanted, offered) : offered;
    }
}
