package darkstar.core.lesson;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BodyKind;
import darkstar.core.content.BodyPlan;
import darkstar.core.content.Range;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arena of the lesson on bodies. Its layout is placed and not dealt, since the lesson's words depend on it. */
final class LessonArena {
    /** A body, {@code right} of the star and {@code ahead} of it as the pupil sees it, with a share of its pull. */
    private record Placed(BodyKind kind, String name, int hue, float radius, float pull, float right, float ahead) {}

    private static final Placed PLANET = new Placed(BodyKind.PLANET, "Pebble", 205, 10, 0.15f, 76, 6);
    private static final Placed ICE = new Placed(BodyKind.ICE_WORLD, "Frost", 180, 17, 0.03f, 66, -76);
    private static final Placed NEAR_MOUTH = new Placed(BodyKind.WORMHOLE, "", 140, 11, 0, -42, -58);
    private static final Placed FAR_MOUTH = new Placed(BodyKind.WORMHOLE, "", 140, 11, 0, 34, 62);

    private LessonArena() {}

    /** A setup with mirrored starts and no rocks, with the bodies put round its ships. */
    static Setup around(Setup plain) {
        Keyframe opening = plain.opening();
        Vec3 ahead = opening.pilot(Side.P1).position().times(-1).unitOr(Vec3.UP);
        float gravity = plain.rules().shell().gravity();
        int serial = opening.nextSerial();
        List<CelestialBody> bodies = List.of(
                body(PLANET, serial, 0, 0, ahead, gravity),
                body(ICE, serial + 1, 1, 0, ahead, gravity),
                body(NEAR_MOUTH, serial + 2, 2, serial + 3, ahead, gravity),
                body(FAR_MOUTH, serial + 3, 2, serial + 2, ahead, gravity));
        Keyframe start = opening.withLayout(new ArenaLayout(ahead.times(-1).bearing(), bodies, Vec3.ZERO, List.of()));
        return new Setup(
                new DuelMode(List.of(plan())),
                plain.rules(),
                plain.seed(),
                plain.first(),
                plain.barrages(),
                plain.flares(),
                plain.ships(),
                start,
                plain.perPatternLimits());
    }

    private static CelestialBody body(Placed placed, int serial, int plan, int twin, Vec3 ahead, float gravity) {
        Vec3 position = ahead.times(placed.ahead()).plus(ahead.right(), placed.right());
        return new CelestialBody(serial, placed.kind(), plan, position, placed.radius(), placed.pull() * gravity, twin);
    }

    /** It gives the bodies their names and looks, and deals the layout if the pupil plays on to a pulse. */
    private static ArenaPlan plan() {
        return new ArenaPlan(
                "lesson",
                "Practice Range",
                "A planet, an ice world and a wormhole.",
                new ArenaPlan.Sky(230, 170, 0.4f),
                new ArenaPlan.Starts(Range.of(100), Range.of(0), Range.of(0)),
                Range.of(0),
                0,
                0,
                ArenaPlan.Route.ANY,
                0,
                List.of(plan(PLANET, null), plan(ICE, null), plan(NEAR_MOUTH, place(FAR_MOUTH))));
    }

    private static BodyPlan plan(Placed placed, BodyPlan.@Nullable Place exit) {
        return new BodyPlan(
                placed.kind(),
                placed.name(),
                BodyPlan.Surface.OCEAN,
                placed.hue(),
                Range.of(placed.radius()),
                Range.of(placed.pull()),
                place(placed),
                exit);
    }

    private static BodyPlan.Place place(Placed placed) {
        return new BodyPlan.Place(
                Range.of(Vec3.length(placed.right(), 0, placed.ahead())),
                Range.of(Trig.atan2(-placed.right(), -placed.ahead())),
                false,
                Range.of(0));
    }
}
