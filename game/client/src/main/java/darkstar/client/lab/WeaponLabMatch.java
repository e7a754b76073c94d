package darkstar.client.lab;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Content;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Side;
import java.util.List;

/**
 * One weapon in one layout of an arena, under the standard rules with rounds to spare and a tough rival.
 *
 * @param wholeArc whether the preview shows all of the shot
 */
public record WeaponLabMatch(Weapon weapon, ArenaPlan arena, long seed, boolean wholeArc) {
    static final int SHOTS = 9;

    private static final List<Player> PLAYERS = List.of(
            Player.named("Pilot", PlayerKind.HUMAN, Player.Livery.CYAN),
            Player.named("Target", PlayerKind.ROOKIE, Player.Livery.AMBER));

    /** A match in which the player has the first turn. */
    Setup setup(Content content) {
        Rules standard = new RulesReader(content).standard();
        Rules rules = RuleValues.of(standard)
                .set("turn.shots", SHOTS)
                .set("turn.opening_shots", SHOTS)
                .set("ship.hull", 300)
                .set("shell.preview", wholeArc ? 5 : standard.shell().preview())
                .toRules("Weapon Lab", "")
                .inArena(arena.id())
                .dealingWeapons();
        return new Setup(new DuelMode(List.of(arena), List.of(weapon)), rules, seed, Side.P1, List.of(), List.of());
    }

    static Session start(Setup setup) {
        return Session.unsaved(Recording.opening(SaveHeader.now(setup, PLAYERS)));
    }

    /** A shot that shows what the weapon is for. It is found by a search, which takes a moment. */
    public Recording demonstration(Content content) {
        return DemonstrationShotFinder.record(setup(content), weapon);
    }
}
