package darkstar.client.scene.shots;

import darkstar.core.ballistics.Forecast;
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
    private record Inputs(int turn, int tick, Aim aim, boolean carrier, Pilot pilot) {}

    private final Match match;
    private @Nullable Inputs inputs;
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
        Inputs now = new Inputs(match.keyframe().turn(), match.turnTicks(), aim, carrier, pilot);
        if (!now.equals(inputs)) {
            if (inputs == null || !inputs.pilot().trails().equals(pilot.trails())) {
                trails = pilot.trails().stream()
                        .map(match.field().gravity()::pathOf)
                        .toList();
            }
            inputs = now;
            threats = match.field().isUnderFire() ? match.field().threats() : List.of();
            preview = List.of();
            intoStar = false;
            strikes = false;
            if (match.shotsLeft() > 0 && !match.field().isShellInFlight()) {
                Forecast whole = match.field().forecast(aim, carrier);
                ShotRecord forecast = whole.shot();
                float distance = pilot.position()
                        .distance(match.pilot(match.active().rival()).position());
                preview = startOf(
                        whole.path(), distance * match.loadout(match.active()).preview());
                intoStar = forecast.ending() == ShotRecord.Ending.STAR;
                strikes = !intoStar
                        && forecast.ending() != ShotRecord.Ending.SPENT
                        && preview.get(preview.size() - 1).equals(forecast.end());
            }
        }
        return new AimGuides(aim, preview, intoStar, strikes, trails, threats, showCore);
    }

    /** The start of a path, up to a length of {@code longest}. */
    private static List<Vec3> startOf(List<Vec3> path, float longest) {
        float length = 0;
        for (int i = 1; i < path.size(); i++) {
            Vec3 from = path.get(i - 1);
            float stride = from.distance(path.get(i));
            if (length + stride > longest) {
                List<Vec3> points = new ArrayList<>(path.subList(0, i));
                points.add(from.plus(path.get(i).minus(from), (longest - length) / stride));
                return points;
            }
            length += stride;
        }
        return path;
    }
}
