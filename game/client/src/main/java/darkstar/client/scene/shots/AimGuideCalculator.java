package darkstar.client.scene.shots;

import darkstar.core.match.Arc;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the {@link AimGuides}, and does so again only when the aim or the world has moved. */
public final class AimGuideCalculator {
    private record Basis(int turn, int tick, Aim aim, boolean carrier, Pilot pilot) {}

    private final Match match;
    private @Nullable Basis basis;
    private List<Vec3> preview = List.of();
    private List<List<Vec3>> trails = List.of();
    private List<Threat> threats = List.of();
    private boolean intoStar;
    private boolean strikes;

    public AimGuideCalculator(Match match) {
        this.match = match;
    }

    public AimGuides guides(Aim aim, boolean carrier, boolean showCore) {
        Pilot pilot = match.pilot(match.active());
        Basis now = new Basis(match.keyframe().turn(), match.turnTicks(), aim, carrier, pilot);
        if (!now.equals(basis)) {
            if (basis == null || !basis.pilot().trails().equals(pilot.trails())) {
                trails = pilot.trails().stream()
                        .map(trail -> path(trail, Float.MAX_VALUE))
                        .toList();
            }
            basis = now;
            threats = match.field().isUnderFire() ? match.field().threats() : List.of();
            preview = List.of();
            intoStar = false;
            strikes = false;
            if (match.stage().isEmpty()
                    && match.shotsLeft() > 0
                    && !match.field().isShellInFlight()) {
                ShotRecord forecast = match.field().forecast(aim, carrier);
                float distance = pilot.position()
                        .distance(match.pilot(match.active().rival()).position());
                preview =
                        path(forecast, distance * match.loadout(match.active()).preview());
                intoStar = forecast.ending() == ShotRecord.Ending.STAR;
                strikes = !intoStar
                        && forecast.ending() != ShotRecord.Ending.SPENT
                        && preview.get(preview.size() - 1).equals(forecast.end());
            }
        }
        return new AimGuides(aim, preview, intoStar, strikes, trails, threats, showCore);
    }

    private List<Vec3> path(ShotRecord trail, float longest) {
        Arc arc = new Arc(match.setup().rules().shell(), trail.origin(), trail.aim());
        List<Vec3> points = new ArrayList<>();
        float length = 0;
        for (int tick = 0; tick < trail.ticks(); tick++) {
            points.add(new Vec3(arc.x(), arc.y(), arc.z()));
            float stride = Vec3.length(arc.dx(), arc.dy(), arc.dz());
            if (length + stride > longest) {
                points.add(points.get(tick).plus(new Vec3(arc.dx(), arc.dy(), arc.dz()), (longest - length) / stride));
                return points;
            }
            length += stride;
            arc.step();
        }
        points.add(trail.end());
        return points;
    }
}
