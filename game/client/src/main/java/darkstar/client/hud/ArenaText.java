package darkstar.client.hud;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.CelestialBody;
import java.util.Optional;

/** A match's arena and its bodies in words, for the screens round the display. */
public final class ArenaText {
    private ArenaText() {}

    /** Empty if the match has no arena, as under the classic rules. */
    public static Optional<String> name(Setup setup) {
        return setup.mode().arena().map(arena -> TextSanitiser.oneLine(arena.name()));
    }

    /** An arena's own line may speak of its pull, so it is replaced under rules with no gravity. */
    public static String idea(ArenaPlan arena, Rules rules) {
        return rules.shell().gravity() > 0
                ? TextSanitiser.oneLine(arena.about())
                : "Under these rules nothing pulls on shells.";
    }

    /** A body as it is called within a sentence. */
    public static String called(CelestialBody body, Setup setup) {
        return Landmark.of(body, setup).called();
    }
}
