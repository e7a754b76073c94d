package darkstar.client.scene.shots;

import darkstar.core.ballistics.FlightPath;
import darkstar.core.ballistics.Forecast;
import darkstar.core.content.Weapon;
import darkstar.core.match.FieldView;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.weapon.ShellSpecFactory;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the gun is loaded with, for the preview.
 *
 * @param weapon null for the plain shell or a carrier
 * @param otherArcs the previews of the shells that leave beside the middle one
 * @param ending how the middle shell ends, or null if that lies beyond its preview
 * @param quarterTurns how far a carrier's barrage is turned
 */
public record PreviewedShot(
        @Nullable Weapon weapon, List<FlightPath> otherArcs, ShotRecord.@Nullable Ending ending, int quarterTurns) {
    static final PreviewedShot PLAIN = new PreviewedShot(null, List.of(), null, 0);

    /** How each shell that the gun fires would go with no press, the middle one first. */
    static List<Forecast> forecasts(FieldView field, Aim aim, boolean carrier, @Nullable Weapon weapon) {
        if (weapon == null) {
            return List.of(field.forecast(aim, carrier));
        }
        return Stream.concat(
                        Stream.of(aim),
                        ShellSpecFactory.spread(weapon.first(), aim.direction()).stream()
                                .skip(1)
                                .map(way -> new Aim(way.bearing(), way.elevation(), aim.power())))
                .map(each -> field.forecast(each, weapon))
                .toList();
    }
}
