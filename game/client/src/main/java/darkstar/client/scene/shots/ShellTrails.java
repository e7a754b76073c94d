package darkstar.client.scene.shots;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.WeaponColours;
import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.ShellLook;
import darkstar.core.match.Event;
import darkstar.core.match.FieldView;
import darkstar.core.state.ShotRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Keeps the trail of each shell in flight, and of those that have just ended. */
final class ShellTrails {
    static final float SECONDS_TO_FADE = 1.3f;

    /** By the shell's serial number. */
    private final Map<Integer, ShellTrail> flying = new TreeMap<>();

    private final List<ShellTrail> fading = new ArrayList<>();

    void hear(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.WeaponEnded ended) {
            end(ended.shot(), displayed);
        } else if (event instanceof Event.ShotEnded ended) {
            end(ended.trail(), displayed);
        } else if (event instanceof Event.Deflected deflected) {
            displayed.match().field().shells().stream()
                    .filter(shell -> shell.age() == 0 && shell.position().equals(deflected.to()))
                    .forEach(shell -> of(shell, displayed).ricochet(deflected.from()));
        } else if (event instanceof Event.TurnEnded) {
            fading.addAll(flying.values());
            flying.clear();
        }
    }

    void advance(DisplayedMatch displayed, float seconds) {
        fading.forEach(trail -> trail.fade(seconds));
        fading.removeIf(trail -> trail.secondsSinceEnd() >= SECONDS_TO_FADE);
        FieldView field = displayed.match().field();
        if (!field.isShellInFlight()) {
            flying.clear();
            return;
        }
        FixedBodyForecaster gravity = field.gravity();
        field.shells().forEach(shell -> of(shell, displayed).follow(gravity.pathOf(shell), displayed.placeOf(shell)));
    }

    ShellTrail of(FlyingShell shell, DisplayedMatch displayed) {
        return flying.computeIfAbsent(
                shell.serial(),
                serial -> displayed
                        .match()
                        .setup()
                        .weaponOf(shell)
                        .map(weapon -> new ShellTrail(
                                weapon.shells().get(shell.part()).look().trail(), WeaponColours.of(weapon)))
                        .orElseGet(() -> new ShellTrail(ShellLook.Trail.RIBBON, displayed.colour(shell.owner()))));
    }

    List<ShellTrail> fading() {
        return fading;
    }

    void clear() {
        flying.clear();
        fading.clear();
    }

    /** The shell is still in the field as its end is announced. A beam may have flown wholly between two frames. */
    private void end(ShotRecord shot, DisplayedMatch displayed) {
        FieldView field = displayed.match().field();
        field.shells().stream()
                .filter(shell -> shell.age() > 0 && shell.start().equals(shot.origin()))
                .min(Comparator.comparingDouble(shell -> shell.position().distance(shot.end())))
                .ifPresent(shell -> {
                    ShellTrail trail = of(shell, displayed);
                    trail.follow(field.gravity().pathOf(shell), shot.end());
                    flying.remove(shell.serial());
                    fading.add(trail);
                });
    }
}
