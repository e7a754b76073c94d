package darkstar.client.ui.layout;

import darkstar.render3d.canvas.Box;

/** An element whose drawing, width and height come from three separate sources. */
record DelegatingElement(Element drawing, WidthSource widthSource, HeightSource heightSource) implements Element {
    @FunctionalInterface
    interface WidthSource {
        float width();
    }

    @FunctionalInterface
    interface HeightSource {
        float height(float width);
    }

    @Override
    public void draw(Box box) {
        drawing.draw(box);
    }

    @Override
    public float width() {
        return widthSource.width();
    }

    @Override
    public float height(float width) {
        return heightSource.height(width);
    }
}
