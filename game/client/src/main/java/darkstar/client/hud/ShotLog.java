package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.StarRelativeAim;
import java.util.List;
import java.util.Optional;

/** The pilot's last shots, each with its aim and what became of it, and the way back to one of those aims. */
public final class ShotLog {
    private ShotLog() {}

    /**
     * The aim of the newest shot, or if the gun already has a logged aim, of the one before that. From the oldest it
     * goes round to the newest. Empty if there is no shot.
     */
    public static Optional<Aim> earlierAim(Pilot pilot, Aim current, Rules.Shell rules) {
        List<Aim> aims = pilot.trails().stream()
                .map(shot -> aimOf(shot, pilot, rules))
                .distinct()
                .toList();
        int place = aims.indexOf(current);
        return aims.isEmpty() ? Optional.empty() : Optional.of(aims.get(place > 0 ? place - 1 : aims.size() - 1));
    }

    static Element layout(
            Ui ui, DisplayedMatch displayed, Aim current, HudControlState controlState, List<ShotCaptions.Line> lines) {
        Match match = displayed.match();
        Pilot pilot = match.pilot(match.active());
        Layout log = Layout.column(4).padding(7).background(PanelFrames.glass(ui));
        for (ShotCaptions.Line line : lines) {
            ShotRecord shot = line.shot();
            boolean held = aimOf(shot, pilot, match.setup().rules().shell()).equals(current);
            log.add(Layout.column(0)
                    .padding(5, 2)
                    .background(box -> ui.canvas().fill(box, 6, held ? Palette.WELL : 0))
                    .add(Text.small(ui, figures(shot)).colour(held ? displayed.colour(match.active()) : Palette.TEXT))
                    .add(Text.small(ui, line.words()).wrapped()));
        }
        Element recall = Widgets.prompt(ui, Text.small(ui, "Earlier aim"), Action.RECALL_AIM)
                .background(box -> controlState.makeClickable(ui, box, Action.RECALL_AIM));
        return log.addIf(controlState.human() && !pilot.trails().isEmpty(), recall)
                .withWidth(Math.max(Hud.SIDE_WIDTH, log.width()));
    }

    /** Such as "42.5° left, 3.0° up, power 60". */
    static String figures(ShotRecord shot) {
        StarRelativeAim aim = StarRelativeAim.of(shot.aim(), shot.origin());
        return AimText.sideways(aim.right()) + ", " + AimText.tilt(aim.up()) + ", power " + AimText.power(aim.power());
    }

    /** A ship that has moved gets the logged figures again, which are counted from the star. */
    private static Aim aimOf(ShotRecord shot, Pilot pilot, Rules.Shell rules) {
        return shot.origin().equals(pilot.position())
                ? shot.aim()
                : StarRelativeAim.of(shot.aim(), shot.origin()).from(pilot.position(), rules);
    }
}
