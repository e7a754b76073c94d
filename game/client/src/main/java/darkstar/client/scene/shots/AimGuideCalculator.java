package darkstar.client.scene.shots;

import darkstar.core.ballistics.FlightPath;
import darkstar.core.ballistics.Forecast;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Threat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the {@link AimGuideData}, and does so again only when the aim or the world has moved. */
public final class AimGuideCalculator {
    private record Inputs(int turn, int tick, Command.Fire shot, Pilot pilot) {}

    private final Match match;
    private @Nullable Inputs inputs;
    private FlightPath preview = FlightPath.NONE;
    private List<FlightPath> trails = List.of();
    private List<Threat> threats = List.of();
    private boolean intoStar;
    private boolean strikes;
    private PreviewedShot loaded = PreviewedShot.PLAIN;

    public AimGuideCalculator(Match match) {
        this.match = match;
    }

    /** The guides for the plain shell. */
    public AimGuideData guides(Aim aim, boolean showCore) {
        return guides(new Command.Fire(aim, null), showCore);
    }

    /** The guides for the shot that the pilot would fire now, with its weapon, or its barrage and that barrage's turn. */
    public AimGuideData guides(Command.Fire shot, boolean showCore) {
        Aim aim = shot.aim();
        Pilot pilot = match.pilot(match.active());
        Inputs now = new Inputs(match.keyframe().turn(), match.turnTicks(), shot, pilot);
        if (!now.equals(inputs)) {
            if (inputs == null || !inputs.pilot().trails().equals(pilot.trails())) {
                trails = pilot.trails().stream()
                        .map(trail -> match.field()
                                .gravity()
                                .pathOf(trail, match.loadout(match.active()).shellRadius()))
                        .toList();
            }
            inputs = now;
            threats = match.field().isUnderFire() ? match.field().threats() : List.of();
            preview = FlightPath.NONE;
            intoStar = false;
            strikes = false;
            loaded = PreviewedShot.PLAIN;
            if (match.phase() != Phase.OVER
                    && match.shotsLeft() > 0
                    && !match.field().isShellInFlight()) {
                preview(shot, pilot);
            }
        }
        return new AimGuideData(aim, preview, intoStar, strikes, trails, threats, showCore, loaded);
    }

    private void preview(Command.Fire shot, Pilot pilot) {
        Weapon weapon = Optional.ofNullable(shot.weapon())
                .flatMap(match.setup()::weapon)
                .orElse(null);
        List<Forecast> all = PreviewedShot.forecasts(match.field(), shot.aim(), shot.barrage() != null, weapon);
        Forecast middle = all.get(0);
        ShotRecord.Ending ending = middle.shot().ending();
        float length =
                pilot.position().distance(match.pilot(match.active().rival()).position())
                        * match.loadout(match.active()).preview();
        preview = middle.path().upTo(length);
        boolean whole = preview.equals(middle.path());
        intoStar = ending == ShotRecord.Ending.STAR;
        strikes = !intoStar && ending != ShotRecord.Ending.SPENT && whole;
        loaded = new PreviewedShot(
                weapon,
                all.stream().skip(1).map(other -> other.path().upTo(length)).toList(),
                whole ? ending : null,
                shot.quarterTurns());
    }
}
