package darkstar.core.lesson;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Locale;

/** The lessons, in order, with the match that each is set in. Their names are kept in the player's progress. */
public enum Lesson {
    FLY("Fly and fuel", "Your ship, and time that waits for you.", "Flying costs fuel, and thinking is free."),
    BEND("Bend a shot", "Hit what the star hides.", "Fire, read the miss, correct. That is the heart of the game."),
    MINE("Mine and shop", "Turn rocks into upgrades.", "A shot at a rock is one less at your rival, so mine early."),
    PULSE(
            "The pulse",
            "The star is the clock.",
            "A pulse never takes your last point of hull, but the last pulse is a draw."),
    DODGE("Dodge a barrage", "Thread one, then plant one.", "After each pulse the star flares at you in the same way."),
    BODIES(
            "Other worlds",
            "Planets, ice and wormholes.",
            "Bodies hold still until a pulse deals a new layout. The standard rules play among them."),
    DUEL("A first duel", "Beat a rookie in a short match.", "You are ready. Find a friend, or a harder bot.");

    private static final long SEED = 7;

    public final String title;
    public final String about;

    /** The line that is shown once the lesson is passed. */
    public final String moral;

    Lesson(String title, String about, String moral) {
        this.title = title;
        this.about = about;
        this.moral = moral;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The rival's bot, which passes in every lesson but the duel. */
    public Bot rival() {
        return this == DUEL
                ? Bot.rookie()
                : match -> match.phase() == Phase.HAND_OVER ? new Command.Begin() : new Command.EndTurn();
    }

    public Recording opening(Content content) {
        List<Barrage> barrages = this == DODGE ? content.arsenal().barrages().subList(0, 1) : List.of();
        Setup setup = new Setup(DuelMode.DUEL, rules(content), SEED, Side.P1, barrages, List.of());
        for (Barrage barrage : barrages) {
            ArmedCarrier planted = new ArmedCarrier(barrage.id(), new Vec3(0, 0, 1));
            setup = setup.startingFrom(opening -> opening.changing(Side.P1, pupil -> pupil.under(planted)));
        }
        if (this == BODIES) {
            setup = LessonArena.around(setup);
        }
        List<Player> players = List.of(
                Player.named("", PlayerKind.HUMAN, Player.Livery.CYAN),
                Player.named(this == DUEL ? "" : "Target", PlayerKind.ROOKIE, Player.Livery.AMBER));
        return Recording.opening(SaveHeader.now(setup, players));
    }

    private Rules rules(Content content) {
        RuleValues values = RuleValues.of(new RulesReader(content).classic());
        values.set("shell.preview", 0.7).set("turn.seconds", 600);
        if (this == DUEL) {
            values.set("ship.hull", 36).set("shell.damage", 12).set("star.pulse_damage", 6);
            values.set("turn.opening_shots", 3).set("handicap.p2_damage", 0.5).set("arena.ship_distance", 85);
        } else {
            values.set("rocks.count", this == MINE ? 4 : 0)
                    .set("rocks.scrap", 30)
                    .set("ship.fuel", 150);
            values.set("barrage.rank", 0).set("barrage.stock", 5).set("barrage.per_turn", 5);
            values.set("star.pulse_when_shot", this == PULSE ? 1 : 0).set("star.pulse_every", this == PULSE ? 2 : 3);
            values.set("turn.shots", this == PULSE ? 3 : 20).set("turn.opening_shots", this == PULSE ? 3 : 20);
        }
        return values.toRules("Lesson", "");
    }
}
