package darkstar.client.scene.shots;

import darkstar.core.ballistics.FlightPath;
import darkstar.core.state.Aim;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn for the pilot at the controls, on top of the match itself.
 *
 * @param preview the start of the arc, a point for each tick
 * @param intoStar whether the whole arc ends in the star
 * @param strikes whether the previewed part ends on a rock, a body or a ship
 * @param showCore whether to show the ship's core
 */
public record AimGuideData(
        Aim aim,
        FlightPath preview,
        boolean intoStar,
        boolean strikes,
        List<FlightPath> trails,
        List<Threat> threats,
        boolean showCore,
        PreviewedShot loaded) {
    /** Where the preview stops in open space. Null if there is none, or it ends on something. */
    public @Nullable Vec3 openEnd() {
        List<Vec3> points = preview.points();
        return strikes || points.isEmpty() ? null : points.get(points.size() - 1);
    }
}
