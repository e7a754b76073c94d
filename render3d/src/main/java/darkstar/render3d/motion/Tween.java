package darkstar.render3d.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Eases a transform. Changes run side by side until {@link #then}, and each starts from wherever the transform is by then:
 *
 * <pre>{@code
 * new Tween(label).moveTo(above, 1, QUAD.out()).scaleTo(1, 0.2f, BACK.out()).then().delay(0.5f).scaleTo(0, 0.3f, QUAD);
 * }</pre>
 */
public final class Tween {
    /** Records a starting value, and returns a function that sets the value for a progress from 0 to 1. */
    private interface Change {
        DoubleConsumer begin();
    }

    private static final class Track {
        final float start;
        final float seconds;
        final Ease ease;
        final Change change;

        @Nullable
        DoubleConsumer apply;

        boolean finished;

        Track(float start, float seconds, Ease ease, Change change) {
            this.start = start;
            this.seconds = seconds;
            this.ease = ease;
            this.change = change;
        }
    }

    private final Transform transform;
    private final List<Track> tracks = new ArrayList<>();
    private float cursor;
    private float end;
    private float now;

    public Tween(Transform transform) {
        this.transform = transform;
    }

    public Tween moveTo(Vector3fc place, float seconds, Ease ease) {
        return slide(transform.position, new Vector3f(place), seconds, ease);
    }

    public Tween scaleTo(float size, float seconds, Ease ease) {
        return slide(transform.scale, new Vector3f(size), seconds, ease);
    }

    public Tween turnTo(Quaternionfc rotation, float seconds, Ease ease) {
        Quaternionf goal = new Quaternionf(rotation);
        return add(seconds, ease, () -> {
            Quaternionf from = new Quaternionf(transform.rotation);
            return share -> from.slerp(goal, (float) share, transform.rotation).normalize();
        });
    }

    /** Makes later changes wait until all earlier ones have finished. */
    public Tween then() {
        cursor = end;
        return this;
    }

    public Tween delay(float seconds) {
        cursor += seconds;
        end = Math.max(end, cursor);
        return this;
    }

    public void advance(float seconds) {
        now += seconds;
        for (Track track : tracks) {
            if (!track.finished && now >= track.start) {
                if (track.apply == null) {
                    track.apply = track.change.begin();
                }
                track.finished = now >= track.start + track.seconds;
                track.apply.accept(track.finished ? 1 : track.ease.at((now - track.start) / track.seconds));
            }
        }
    }

    public boolean isFinished() {
        return now >= end;
    }

    private Tween slide(Vector3f value, Vector3fc goal, float seconds, Ease ease) {
        return add(seconds, ease, () -> {
            Vector3f from = new Vector3f(value);
            return share -> from.lerp(goal, (float) share, value);
        });
    }

    private Tween add(float seconds, Ease ease, Change change) {
        tracks.add(new Track(cursor, seconds, ease, change));
        end = Math.max(end, cursor + seconds);
        return this;
    }
}
