package darkstar.client.scene.display;

import darkstar.core.content.BodyKind;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the bodies are on their way from one layout to the next. {@code time} runs evenly from 0 to 1. */
final class LayoutTransition {
    /** It has half the top speed of the usual easing, so that the eye can follow. */
    static final Ease EASE = Ease.SINE.inOut();

    /** The time at which a swallowed body reaches the star's surface. */
    static final float SWALLOWED = 0.75f;

    /** Degrees by which a swallowed body goes round the star as it falls. */
    private static final float FALLING_TURN = 200;

    /** It lands this many degrees above the level, where the star cannot hide it from a camera above. */
    private static final float LANDING_ELEVATION = 40;

    private final Keyframe before;
    private final Keyframe after;

    LayoutTransition(Keyframe before, Keyframe after) {
        this.before = before;
        this.after = after;
    }

    /** A body that found no room in one of the layouts shrinks away, or grows from nothing. */
    List<CelestialBody> at(float time) {
        float share = EASE.at(time);
        List<CelestialBody> bodies = new ArrayList<>();
        for (CelestialBody body : before.bodies()) {
            CelestialBody next = find(after, body.serial());
            if (next != null) {
                float radius = body.radius() + (next.radius() - body.radius()) * share;
                bodies.add(moved(body, place(body, next, share), radius / body.radius(), 1));
            } else {
                boolean swallowed = isSwallowed(body);
                float left = 1 - Ease.SMOOTH.at(swallowed ? (time - SWALLOWED) / (1 - SWALLOWED) : 2 * time);
                bodies.add(moved(body, swallowed ? falling(body, time) : body.position(), left, left));
            }
        }
        for (CelestialBody body : after.bodies()) {
            if (find(before, body.serial()) == null) {
                float grown = Ease.SMOOTH.at(2 * time - 1);
                bodies.add(moved(body, body.position(), grown, grown));
            }
        }
        bodies.removeIf(body -> body.radius() <= 0);
        return bodies;
    }

    boolean isSwallowed(CelestialBody body) {
        ArenaLayout layout = after.layout();
        return layout != null && layout.swallowed().contains(body.plan());
    }

    /** The same body elsewhere, with its size and its pull multiplied. */
    static CelestialBody moved(CelestialBody body, Vec3 place, float size, float pull) {
        return new CelestialBody(
                body.serial(),
                body.kind(),
                body.plan(),
                place,
                body.radius() * size,
                body.gravity() * pull,
                body.twin());
    }

    /** Interpolates along an arc round the origin, mostly in the same direction. */
    static Vec3 swept(Vec3 from, Vec3 to, float share) {
        float turn = Trig.wrap(to.bearing() - from.bearing() - 120) + 120;
        return Vec3.towards(
                        from.bearing() + turn * share, from.elevation() + (to.elevation() - from.elevation()) * share)
                .times(from.length() + (to.length() - from.length()) * share);
    }

    /** A moon goes round its planet, while that goes round the star. */
    private Vec3 place(CelestialBody body, CelestialBody next, float share) {
        CelestialBody planet = body.kind() == BodyKind.MOON ? planetOf(body) : null;
        CelestialBody nextPlanet = planet == null ? null : find(after, planet.serial());
        if (planet == null || nextPlanet == null) {
            return swept(body.position(), next.position(), share);
        }
        return swept(planet.position(), nextPlanet.position(), share)
                .plus(swept(
                        body.position().minus(planet.position()),
                        next.position().minus(nextPlanet.position()),
                        share));
    }

    private @Nullable CelestialBody planetOf(CelestialBody moon) {
        return before.bodies().stream()
                .filter(body -> body.plan() < moon.plan() && body.kind() != BodyKind.MOON)
                .max(Comparator.comparingInt(CelestialBody::plan))
                .orElse(null);
    }

    private Vec3 falling(CelestialBody body, float time) {
        float fallen = Ease.QUAD.at(time / SWALLOWED);
        float start = body.position().length();
        float sunk = Ease.LINEAR.at((time - SWALLOWED) / (1 - SWALLOWED));
        float distance = start + (after.star().radius() + body.radius() - start) * fallen - 2 * body.radius() * sunk;
        float elevation = body.position().elevation();
        return Vec3.towards(
                        body.position().bearing() + FALLING_TURN * fallen + 20 * sunk,
                        elevation + (LANDING_ELEVATION - elevation) * fallen * fallen)
                .times(Math.max(0, distance));
    }

    private static @Nullable CelestialBody find(Keyframe keyframe, int serial) {
        return keyframe.bodies().stream()
                .filter(body -> body.serial() == serial)
                .findFirst()
                .orElse(null);
    }
}
