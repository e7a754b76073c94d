package darkstar.client.ui;

import static java.util.Objects.requireNonNull;

import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.canvas.Font;
import darkstar.render3d.canvas.TextStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The fonts and sizes of the interface's text. */
public record TextStyles(
        TextStyle logo,
        TextStyle figure,
        TextStyle title,
        TextStyle heading,
        TextStyle strong,
        TextStyle body,
        TextStyle small,
        TextStyle label) {
    public static TextStyles load(Canvas canvas) {
        Font light = font(canvas, "Light");
        Font regular = font(canvas, "Regular");
        Font bold = font(canvas, "SemiBold");
        return new TextStyles(
                new TextStyle(light, 66, 14),
                new TextStyle(light, 54, 0),
                new TextStyle(bold, 32, 0),
                new TextStyle(bold, 20, 0),
                new TextStyle(bold, 16, 0),
                new TextStyle(regular, 16, 0),
                new TextStyle(regular, 13.5f, 0),
                new TextStyle(bold, 11.5f, 1));
    }

    private static Font font(Canvas canvas, String weight) {
        String path = "/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf";
        try (InputStream file = requireNonNull(TextStyles.class.getResourceAsStream(path), path)) {
            return canvas.font(file.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
