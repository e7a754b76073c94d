package darkstar.core.lesson;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaPlan;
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
    DODGE(
            "Dodge a barrage",
            "Thread one, then plant one.",
            "After each pulse the star flares in the same way. In a match, near misses charge a bomb."),
    BODIES(
            "Other worlds",
            "Planets, ice and wormholes.",
            "Bodies hold still until a pulse deals a new layout. A hit by a bounce or a wormhole hurts more."),
    WEAPONS("Weapons", "Load, press and claim.", "A match opens with a draft of these. The shop and crates have more."),
    DUEL("A first duel", "Draft, and beat a rookie.", "You are ready. Find a friend, or a harder bot.");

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
        DuelMode mode = new DuelMode(List.of(), this == DUEL ? content.arsenal().weapons() : List.of());
        Setup setup = new Setup(mode, rules(content), SEED, Side.P1, barrages, List.of());
        for (Barrage barrage : barrages) {
            ArmedCarrier planted = new ArmedCarrier(barrage.id(), new Vec3(0, 0, 1));
            setup = setup.startingFrom(opening -> opening.changing(Side.P1, pupil -> pupil.under(planted)));
        }
        if (this == BODIES) {
            setup = LessonArena.around(setup);
        } else if (this == WEAPONS) {
            setup = WeaponsLesson.of(content.arsenal().weapons()).setup(setup.rules(), SEED);
        }
        List<Player> players = List.of(
                Player.named("", PlayerKind.HUMAN, Player.Livery.CYAN),
                Player.named(this == DUEL ? "" : "Target", PlayerKind.ROOKIE, Player.Livery.AMBER));
        return Recording.opening(SaveHeader.now(setup, players));
    }

    /** The standard rules at a lone star, less what a lesson does not teach. The bomb's gamepad control restarts a lesson. */
    private Rules rules(Content content) {
        RuleValues values = RuleValues.of(new RulesReader(content).standard()).setArenaKind(ArenaPlan.CLASSIC);
        values.set("ship.traits", 0).set("barrage.bomb_grazes", 0).set("barrage.turnable", 0);
        values.set("weapon.draft", this == DUEL ? 2 : 0).set("weapon.stock", this == DUEL ? 4 : 0);
        values.set("weapon.crates", this == DUEL || this == WEAPONS ? 1 : 0);
        values.set("shell.preview", 0.7).set("turn.seconds", 600);
        if (this == DUEL) {
            values.set("ship.hull", 45).set("shell.damage", 12).set("turn.shots", 3);
            values.set("turn.opening_shots", 3).set("handicap.p2_damage", 0.5).set("arena.ship_distance", 85);
        } else {
            values.set("rocks.count", this == MINE ? 4 : 0)
                    .set("rocks.scrap", 30)
                    .set("ship.fuel", 150);
            values.set("shell.damage", 10).set("ship.hull", this == WEAPONS ? 400 : 130);
            values.set("barrage.rank", 0).set("barrage.stock", 5).set("barrage.per_turn", 5);
            values.set("star.pulse_when_shot", this == PULSE ? 1 : 0).set("star.pulse_every", this == PULSE ? 2 : 3);
            values.set("turn.shots", this == PULSE ? 3 : 20).set("turn.opening_shots", this == PULSE ? 3 : 20);
        }
        return values.toRules("Lesson", "");
    }
}
