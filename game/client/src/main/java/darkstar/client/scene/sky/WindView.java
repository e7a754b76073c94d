package darkstar.client.scene.sky;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Draws the wind, as dust that streams through the arena. */
public final class WindView {
    private static final int COLOUR = 0xFFFFE2B0;
    private static final int MOTES = 700;
    private static final int MOTES_AT_LOW = 380;

    /** The dust's speed, in units a second, for each unit of the wind's push. */
    private static final float PACE = 5;

    /** Half the width and half the height of the box that holds the dust, in arena radii. */
    private static final float REACH = 1.25f;

    private static final float HEIGHT = 0.3f;

    /** Each mote's place in a box from 0 to 1 each way, round which it wraps, and its pace. */
    private final Vector4f[] motes = new Vector4f[MOTES];

    private final Vector3f head = new Vector3f();
    private final Vector3f tail = new Vector3f();
    private float opacity;

    public WindView() {
        Dice dice = new Dice(0, "dust", 0);
        Arrays.setAll(motes, i -> new Vector4f(dice.next(), dice.next(), dice.next(), dice.between(0.6f, 1.4f)));
    }

    /** The dust fades out under fire, so that it is not taken for bullets. */
    public void advance(DisplayedMatch displayed, float seconds) {
        opacity = Math.max(0, Math.min(1, opacity + (displayed.barrageAxis().isPresent() ? -2 : 2) * seconds));
        Vec3 wind = displayed.wind();
        float step = PACE * seconds / (2 * REACH * displayed.arenaRadius());
        for (int i = 0; i < MOTES && wind.length() > 0; i++) {
            Vector4f mote = motes[i];
            mote.x = wrapped(mote.x + wind.x() * mote.w * step);
            mote.z = wrapped(mote.z + wind.z() * mote.w * step);
        }
    }

    public void draw(DisplayedMatch displayed, Vector3fc eye, SharedBatches batches, boolean rich) {
        Vec3 wind = displayed.wind();
        float radius = displayed.arenaRadius();
        for (int i = 0; i < (rich ? MOTES : MOTES_AT_LOW) && opacity > 0 && wind.length() > 0; i++) {
            Vector4f mote = motes[i];
            head.set(2 * mote.x - 1, 2 * mote.y - 1, 2 * mote.z - 1);
            float inside = Ease.LINEAR.at(4 * (1 - Vec3.length(head.x, 0, head.z)));
            head.mul(REACH * radius, HEIGHT * radius, REACH * radius);
            float light = opacity * inside * Ease.LINEAR.at(eye.distance(head) / 20 - 0.3f);
            if (light > 0) {
                tail.set(wind.x(), wind.y(), wind.z()).mul(-1.5f * mote.w).add(head);
                batches.ribbons()
                        .add(
                                tail,
                                head,
                                1.2f + mote.w,
                                COLOUR & 0xFFFFFF,
                                Colours.fade(COLOUR, 0.42f * mote.w * light));
                if (rich && i % 8 == 0) {
                    batches.glows().add(tail, 0.12f * radius, Colours.fade(0xFFC88C48, 0.035f * light), 0);
                }
            }
        }
    }

    private static float wrapped(float share) {
        return share - (float) Math.floor(share);
    }
}
