package darkstar.render3d.canvas;

import static org.lwjgl.nanovg.NanoVG.*;

import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Target;
import darkstar.render3d.scene.Wash;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.system.Checks;
import org.lwjgl.system.MemoryUtil;

/** Draws into whatever target is bound, between {@link #begin} and {@link #end}. Draw any 3D that lies underneath first. */
public final class Canvas implements AutoCloseable {
    private static final float LINE_SPACING = 1.15f;

    /** LWJGL encodes text on a stack of 64 KB, so the rest of a longer one is left out. */
    private static final int LONGEST_TEXT = 4000;

    /** A software renderer takes about five times as long over NanoVG's shader as over a wash, so larger fills use that. */
    private static final float LARGEST_PATH_FILL = 12_000;

    private final long context = Checks.check(NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS));
    private final NVGColor colour = NVGColor.malloc();

    private final NVGPaint paint = NVGPaint.malloc();

    /** NanoVG reads a font's bytes for as long as it lives. */
    private final List<ByteBuffer> fontFiles = new ArrayList<>();

    /** Borrowed textures, which NanoVG needs until the frame ends. */
    private final List<Integer> borrowed = new ArrayList<>();

    private final Wash wash = new Wash();
    private final Vector4f washBox = new Vector4f();
    private float width;
    private float height;
    private float pixelsAUnit;
    private float opacity;

    /** Loads a TrueType or OpenType file. */
    public Font font(byte[] file) {
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        fontFiles.add(bytes);
        int handle = nvgCreateFontMem(context, "font" + fontFiles.size(), bytes, false);
        if (handle < 0) {
            throw new IllegalArgumentException("Not a font file");
        }
        return new Font(handle);
    }

    /** The picture is {@code width} by {@code height} units, with {@code pixelsAUnit} pixels to each. */
    public void begin(float width, float height, float pixelsAUnit) {
        this.width = width;
        this.height = height;
        this.pixelsAUnit = pixelsAUnit;
        opacity = 1;
        nvgBeginFrame(context, width, height, pixelsAUnit);
    }

    public void end() {
        nvgEndFrame(context);
        borrowed.forEach(image -> nvgDeleteImage(context, image));
        borrowed.clear();
    }

    /** Fades all that is drawn from now on. */
    public void setOpacity(float opacity) {
        this.opacity = opacity;
        nvgGlobalAlpha(context, opacity);
    }

    public void fill(Box box, float cornerRadius, int argb) {
        if (box.width() * box.height() > LARGEST_PATH_FILL) {
            wash(box, cornerRadius, argb, argb);
        } else {
            trace(box, cornerRadius);
            fillPath(argb);
        }
    }

    /** Fills a box with a gradient from the left edge to the right. */
    public void gradient(Box box, int left, int right) {
        wash(box, 0, left, right);
    }

    public void outline(Box box, float cornerRadius, float width, int argb) {
        trace(box, cornerRadius);
        strokePath(width, argb);
    }

    public void disc(float x, float y, float radius, int argb) {
        if (4 * radius * radius > LARGEST_PATH_FILL) {
            wash(Box.centred(x, y, 2 * radius, 2 * radius), radius, argb, argb);
            return;
        }
        nvgBeginPath(context);
        nvgCircle(context, x, y, radius);
        fillPath(argb);
    }

    public void ring(float x, float y, float radius, float width, int argb) {
        nvgBeginPath(context);
        nvgCircle(context, x, y, radius);
        strokePath(width, argb);
    }

    /** An open line through points given as x, y, x, y and so on. */
    public void line(float width, int argb, float... points) {
        trace(points);
        strokePath(width, argb);
    }

    public void polygon(int argb, float... points) {
        trace(points);
        fillPath(argb);
    }

    /** Shows what has been drawn into another target, stretched to the box. */
    public void picture(Target target, Box box, float cornerRadius) {
        int image = NanoVGGL3.nvglCreateImageFromHandle(
                context,
                target.texture(),
                target.width(),
                target.height(),
                NVG_IMAGE_FLIPY | NanoVGGL3.NVG_IMAGE_NODELETE);
        borrowed.add(image);
        trace(box, cornerRadius);
        nvgFillPaint(
                context, nvgImagePattern(context, box.x(), box.y(), box.width(), box.height(), 0, image, 1, paint));
        nvgFill(context);
    }

    /** Draws one line of text, with {@code y} through its middle. */
    public void text(String text, float x, float y, TextStyle style, Align align, int argb) {
        use(style, NVG_ALIGN_MIDDLE | horizontal(align));
        nvgFillColor(context, set(colour, argb));
        // NanoVG centres text with its accents and descenders, but text looks centred when its capitals are.
        nvgText(context, x, y + 0.05f * style.size(), capped(text));
    }

    /** Text wrapped to a box's width, from its top down. */
    public void paragraph(String text, Box box, TextStyle style, Align align, int argb) {
        use(style, NVG_ALIGN_TOP | horizontal(align));
        nvgTextLineHeight(context, LINE_SPACING);
        nvgFillColor(context, set(colour, argb));
        nvgTextBox(context, box.x(), box.y(), box.width(), capped(text));
    }

    /** How tall a {@link #paragraph} of this width is. */
    public float height(String text, float room, TextStyle style) {
        use(style, NVG_ALIGN_TOP | NVG_ALIGN_LEFT);
        nvgTextLineHeight(context, LINE_SPACING);
        float[] bounds = new float[4];
        nvgTextBoxBounds(context, 0, 0, room, capped(text), bounds);
        return bounds[3] - bounds[1];
    }

    public float width(String text, TextStyle style) {
        use(style, NVG_ALIGN_LEFT);
        return nvgTextBounds(context, 0, 0, capped(text), (FloatBuffer) null);
    }

    /** The text, cut short with an ellipsis if it is wider than {@code room}. */
    public String fit(String text, TextStyle style, float room) {
        String shown = capped(text);
        for (int end = shown.length(); end > 0 && width(shown, style) > room; ) {
            end = text.offsetByCodePoints(end, -1);
            shown = text.substring(0, end) + "…";
        }
        return shown;
    }

    @Override
    public void close() {
        NanoVGGL3.nvgDelete(context);
        fontFiles.forEach(MemoryUtil::memFree);
        colour.free();
        wash.close();
        paint.free();
    }

    private static String capped(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) : text;
    }

    private void wash(Box box, float cornerRadius, int left, int right) {
        // NanoVG draws only when its frame ends, and what it holds so far belongs underneath.
        nvgEndFrame(context);
        washBox.set(box.x(), box.y(), box.width(), box.height()).mul(pixelsAUnit);
        wash.draw(
                washBox,
                cornerRadius * pixelsAUnit,
                Colours.fade(left, opacity),
                Colours.fade(right, opacity),
                width * pixelsAUnit,
                height * pixelsAUnit);
        nvgBeginFrame(context, width, height, pixelsAUnit);
        nvgGlobalAlpha(context, opacity);
    }

    private void trace(Box box, float cornerRadius) {
        nvgBeginPath(context);
        nvgRoundedRect(context, box.x(), box.y(), box.width(), box.height(), cornerRadius);
    }

    private void trace(float[] points) {
        nvgBeginPath(context);
        nvgMoveTo(context, points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            nvgLineTo(context, points[i], points[i + 1]);
        }
    }

    private void fillPath(int argb) {
        nvgFillColor(context, set(colour, argb));
        nvgFill(context);
    }

    private void strokePath(float width, int argb) {
        nvgStrokeWidth(context, width);
        nvgLineJoin(context, NVG_ROUND);
        nvgStrokeColor(context, set(colour, argb));
        nvgStroke(context);
    }

    private void use(TextStyle style, int alignment) {
        nvgFontFaceId(context, style.font().handle());
        nvgFontSize(context, style.size());
        nvgTextLetterSpacing(context, style.tracking());
        nvgTextAlign(context, alignment);
    }

    private static int horizontal(Align align) {
        return switch (align) {
            case LEFT -> NVG_ALIGN_LEFT;
            case CENTRE -> NVG_ALIGN_CENTER;
            case RIGHT -> NVG_ALIGN_RIGHT;
        };
    }

    private static NVGColor set(NVGColor target, int argb) {
        return target.a((argb >>> 24) / 255f)
                .r(((argb >> 16) & 0xFF) / 255f)
                .g(((argb >> 8) & 0xFF) / 255f)
                .b((argb & 0xFF) / 255f);
    }
}
