package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.canvas.TextStyle;
import darkstar.render3d.scene.Pane;
import darkstar.render3d.scene.Target;
import java.util.Optional;
import java.util.function.Consumer;

/** One frame's canvas, input and size, with the drawing that every screen repeats. */
public final class Ui implements AutoCloseable {
    static final float KEY_HEIGHT = 22;
    static final float KEY_GAP = 3;
    private static final float MIN_WIDTH = 1200;
    private static final float MIN_HEIGHT = 720;
    private static final float NARROWEST_DISPLAY = 1112;

    /** After a stall the game goes on from where it was, rather than leaping ahead. */
    private static final float LONGEST_FRAME = 0.1f;

    private final Canvas canvas = new Canvas();
    private final TextStyles type = TextStyles.load(canvas);
    private final Pane pane = new Pane();
    private final Input input;
    private final Consumer<UiSoundEvent> signals;
    private Box bounds = new Box(0, 0, MIN_WIDTH, MIN_HEIGHT);
    private int pixelsWide;
    private int pixelsHigh;
    private float seconds;
    private float realSeconds;
    private double clock;

    /** The interface's size, as a share of what just fits the window. */
    private float size = 1;

    /** The factor from the units being drawn in to the pointer's units. */
    private float zoom = 1;

    public Ui(Input input, Consumer<UiSoundEvent> signals) {
        this.input = input;
        this.signals = signals;
    }

    /** An interface with no input and no sound, for exports. */
    public static Ui unattended() {
        return new Ui(new Input(key -> Optional.empty()), signal -> {});
    }

    /** Sets the interface's size. Menus have no room to grow, so a share above 1 applies only to what is {@link #enlarged}. */
    public void setSize(float share) {
        size = share;
    }

    public void signal(UiSoundEvent signal) {
        signals.accept(signal);
    }

    /** Runs one frame of {@code elapsed} seconds. It must draw its 3D before it uses the canvas. */
    public void frame(int width, int height, float elapsed, Consumer<Ui> content) {
        float scale = Math.min(width / MIN_WIDTH, height / MIN_HEIGHT) * Math.min(1, size);
        pixelsWide = width;
        pixelsHigh = height;
        bounds = new Box(0, 0, width / scale, height / scale);
        realSeconds = elapsed;
        seconds = Math.min(elapsed, LONGEST_FRAME);
        clock += elapsed;
        input.beginFrame(scale, seconds);
        canvas.begin(bounds.width(), bounds.height(), scale);
        content.accept(this);
        canvas.end();
    }

    /** Draws a picture {@code width} units wide into a target, in the middle of a frame. */
    public void paint(Target target, float width, Runnable drawing) {
        canvas.end();
        target.capture(() -> {
            Target.clear(target.width(), target.height());
            drawIn(new Box(0, 0, width, width * target.height() / target.width()), target.width(), drawing);
        });
        resume();
    }

    /** Draws the display of play, at the full size that the player asked for. */
    public void enlarged(Runnable drawing) {
        // On a narrow window there is less to spare.
        zoom = Math.min(size, bounds.width() / NARROWEST_DISPLAY);
        if (zoom <= 1) {
            zoom = 1;
            drawing.run();
            return;
        }
        canvas.end();
        drawIn(new Box(0, 0, bounds.width() / zoom, bounds.height() / zoom), pixelsWide, drawing);
        zoom = 1;
        resume();
    }

    /** Draws a whole frame into a target of the window's size, with no time passing. */
    void drawFrozen(Target target, Consumer<Ui> content) {
        seconds = 0;
        realSeconds = 0;
        paint(target, bounds.width(), () -> content.accept(this));
    }

    /** Copies what has been drawn so far into a target of the window's size. */
    public void copyInto(Target target) {
        canvas.end();
        target.copyBound();
        resume();
    }

    /** Clears the bound target, for a frame with no 3D. */
    public void clear() {
        Target.clear(pixelsWide, pixelsHigh);
    }

    private void drawIn(Box units, int pixelsAcross, Runnable drawing) {
        Box outer = bounds;
        bounds = units;
        canvas.begin(units.width(), units.height(), pixelsAcross / units.width());
        drawing.run();
        canvas.end();
        bounds = outer;
    }

    private void resume() {
        canvas.begin(bounds.width(), bounds.height(), pixelsWide / bounds.width());
    }

    Pane pane() {
        return pane;
    }

    public Canvas canvas() {
        return canvas;
    }

    public TextStyles type() {
        return type;
    }

    public Input input() {
        return input;
    }

    public Box bounds() {
        return bounds;
    }

    public int pixelsWide() {
        return pixelsWide;
    }

    public int pixelsHigh() {
        return pixelsHigh;
    }

    /** Seconds since the last frame, capped at {@link #LONGEST_FRAME}. */
    public float seconds() {
        return seconds;
    }

    /** Real seconds since the last frame, capped at 1 in case the machine slept or the window was dragged. */
    public float realSeconds() {
        return Math.min(realSeconds, 1);
    }

    /** Swings gently between 0 and 1, about once a second. */
    public float throb() {
        return 0.5f + 0.5f * (float) Math.sin(clock * 6);
    }

    /** One line within a box, cut short if it does not fit. */
    public void text(String text, Box box, TextStyle style, Align align, int colour) {
        float x = switch (align) {
            case LEFT -> box.x();
            case CENTRE -> box.centreX();
            case RIGHT -> box.right();
        };
        canvas.text(canvas.fit(text, style, box.width()), x, box.centreY(), style, align, colour);
    }

    public void bar(Box box, float share, int colour) {
        canvas.fill(box, 2, Palette.WELL);
        if (share > 0) {
            canvas.fill(box.column(0, Math.max(2, box.width() * Math.min(1, share))), 2, colour);
        }
    }

    /** A line of text on a dark pill, centred on a point, for reading over the 3D. */
    public void tag(String text, float x, float y, TextStyle style, int colour) {
        Box box = Box.centred(x, y, canvas.width(text, style) + style.size() * 1.3f, style.size() * 1.75f);
        canvas.fill(box, 6, Palette.GLASS);
        canvas.text(text, x, y, style, Align.CENTRE, colour);
    }

    /** Draws the keys of some actions from {@code x} rightwards, and returns where they end. */
    public float keys(float x, float y, Action... actions) {
        float next = x;
        for (Action action : actions) {
            String label = input.label(action);
            Box cap = new Box(next, y - KEY_HEIGHT / 2, keyWidth(action), KEY_HEIGHT);
            canvas.fill(cap, 4, 0xFF2E2A4A);
            canvas.text(label, cap.centreX(), y, type.small(), Align.CENTRE, Palette.TEXT);
            next = cap.right() + KEY_GAP;
        }
        return next;
    }

    /** Makes a prompt clickable: it lights up under the pointer, and a click presses its action. */
    public void clickable(Box box, Action action) {
        if (box.contains(pointerX(), pointerY())) {
            canvas.fill(box, 6, Palette.WELL);
            if (takeClick(box)) {
                input.tap(action);
            }
        }
    }

    /** Uses up a click in a box, which may be in the units of {@link #enlarged}. Returns whether there was one. */
    public boolean takeClick(Box box) {
        return input.pointer()
                .takeClick(new Box(box.x() * zoom, box.y() * zoom, box.width() * zoom, box.height() * zoom));
    }

    /** Where the pointer is, in the units being drawn in. */
    public float pointerX() {
        return input.pointer().x() / zoom;
    }

    public float pointerY() {
        return input.pointer().y() / zoom;
    }

    public float keyWidth(Action action) {
        return Math.max(KEY_HEIGHT, canvas.width(input.label(action), type.small()) + 11);
    }

    @Override
    public void close() {
        canvas.close();
        pane.close();
    }
}
