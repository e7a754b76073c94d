package darkstar.client.ui;

import darkstar.render3d.scene.Target;
import java.util.function.IntFunction;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A cube with a picture on each face. Its faces are in an order that makes each a quarter turn from the last. */
public final class PictureCube {
    public static final int FACES = 6;

    private static final float QUARTER = (float) Math.PI / 2;
    private static final float FIELD_OF_VIEW = (float) Math.toRadians(30);

    /** From the middle of the cube to an eye for which a face just fills the picture's height. */
    static final float FILLING = 1 + 1 / (float) Math.tan(FIELD_OF_VIEW / 2);

    private PictureCube() {}

    /** The turn that brings a face to the front, upright. */
    public static Quaternionf showing(int face) {
        Quaternionf place = new Quaternionf();
        for (int step = 0; step < face; step++) {
            if (step == 2) {
                place.rotateX(QUARTER);
            } else {
                place.rotateY(QUARTER);
            }
        }
        return place.conjugate();
    }

    /**
     * Draws it under whatever the canvas holds.
     *
     * @param faces null for one that is not to be drawn
     * @param right where its middle is, from -1 at the picture's left edge to 1 at its right
     * @param stretch its width on screen, as a multiple of its height
     */
    public static void draw(
            Ui ui, IntFunction<@Nullable Target> faces, Quaternionf turn, float distance, float right, float stretch) {
        Matrix4f view = new Matrix4f()
                .translation(right, 0, 0)
                .perspective(FIELD_OF_VIEW, ui.bounds().width() / ui.bounds().height() / stretch, 0.1f, 100)
                .translate(0, 0, -distance);
        for (int face = 0; face < FACES; face++) {
            Target picture = faces.apply(face);
            if (picture != null) {
                Quaternionf facing = new Quaternionf(turn).mul(showing(face).conjugate());
                float lit = 0.3f + 0.7f * facing.transform(new Vector3f(0, 0, 1)).z;
                ui.pane().draw(picture, new Matrix4f(view).rotate(facing).translate(0, 0, 1), lit);
            }
        }
    }
}
