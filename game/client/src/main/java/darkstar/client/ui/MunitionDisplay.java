package darkstar.client.ui;

import darkstar.client.ui.layout.Element;
import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.state.Pilot;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How weapons and barrages are shown and named. Null stands for the plain shell. */
public final class MunitionDisplay {
    private MunitionDisplay() {}

    public static Element icon(Ui ui, @Nullable Munition munition, float size) {
        Element drawing =
                box -> WeaponIcon.draw(ui.canvas(), Box.centred(box.centreX(), box.centreY(), size, size), munition);
        return drawing.withSize(size, size);
    }

    public static String name(@Nullable Munition munition) {
        return munition == null ? "Shell" : TextSanitiser.oneLine(munition.name());
    }

    /** Such as "Nova ×2", or the name alone for a single round. */
    public static String counted(Munition munition, int rounds) {
        return name(munition) + (rounds > 1 ? " ×" + rounds : "");
    }

    /** A barrage's own line is advice for whoever dodges it, so it is quoted. */
    public static String about(Munition munition) {
        String about = TextSanitiser.oneLine(munition.about());
        return munition instanceof Barrage
                ? "A barrage for your rival" + (about.isBlank() ? "." : ": “" + about + "”")
                : about;
    }

    /** Each kind of weapon and then of barrage in a pilot's hold. */
    public static List<Munition> heldBy(Pilot pilot, Setup setup) {
        return Stream.<Munition>concat(
                        setup.mode().weapons().stream().filter(weapon -> pilot.rounds(weapon) > 0),
                        pilot.barrages().stream().distinct().flatMap(id -> setup.barrage(id).stream()))
                .toList();
    }

    /** The name of what {@link Event.Bought} gives by its id. */
    public static String bought(Event.Bought bought, Setup setup) {
        return setup.barrage(bought.item())
                .map(MunitionDisplay::name)
                .or(() -> setup.weapon(bought.item()).map(MunitionDisplay::name))
                .orElseGet(() -> EnglishText.title(bought.item()));
    }
}
