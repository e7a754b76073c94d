package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.bot.AimSolver;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.Pack;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Aim;
import darkstar.core.state.Device;
import darkstar.danmaku.math.Dice;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;

/** Matches with weapons made of random parts, which are read from TOML as a pack's are. */
class RandomWeaponsTest {
    private static final List<String> EFFECTS = List.of(
            "do = 'damage', amount = %s, per_bounce = 1, per_lap = 1",
            "do = 'push', amount = 100",
            "do = 'steal', amount = %s",
            "do = 'blast', on = 'OCCASION', amount = %s, reach = 100",
            "do = 'launch', on = 'OCCASION', shell = 'NEXT'",
            "do = 'mine', on = 'OCCASION', shell = 'NEXT'",
            "do = 'well', on = 'OCCASION', amount = -1",
            "do = 'well', on = 'OCCASION', amount = 1",
            "do = 'barrage', on = 'OCCASION', barrage = 'gates'",
            "do = 'shield', on = 'OCCASION'",
            "do = 'teleport', on = 'OCCASION'");

    @Property(seed = "41", tries = 16)
    void everyTurnEndsTheLimitsHoldAndTheSaveVerifies(@ForAll long seed) throws Exception {
        Dice dice = new Dice(seed, "weapons", 0);
        List<Weapon> weapons =
                read(IntStream.range(0, 6).mapToObj(i -> weapon("w" + i, dice)).collect(Collectors.joining()));
        Rules rules = RuleValues.of(new RulesReader(Saves.CONTENT).read("mayhem"))
                .set("star.pulse_every", 3)
                .set("star.pulses_to_implosion", 2)
                .set("ship.hull", 2000)
                .set("flare.enabled", 0)
                .set("turn.shots", 4)
                .set("barrage.stock", 3)
                .set("barrage.range", 100)
                .toRules("Random", "");
        Path folder = Files.createTempDirectory("darkstar-weapons");
        Setup setup = DuelMode.seeded(rules, seed, Saves.CONTENT.arsenal().armedWith(weapons));
        Session session = Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN))),
                new SaveFolder(folder),
                "match");
        Match match = session.match();
        try (session) {
            while (match.phase() != Phase.OVER) {
                Command command = next(match, dice);
                // A command of one tick is a held key's, which the save joins to the next.
                boolean held = command.equals(new Command.Coast(1)) || command.equals(new Command.Wait(1));
                for (int i = 0; i < (held ? 60 : 1) && session.submit(command).isEmpty(); i++) {
                    while (match.isBusy()) {
                        match.step();
                        assertThat(match.turnTicks()).isLessThan(20_000);
                        assertThat(match.field().devices().size()).isLessThanOrEqualTo(2 * Device.MOST_A_PILOT);
                    }
                }
            }
        }
        Verification verification = Verification.on(LoadedSave.read(session.path()));
        FileUtils.deleteDirectory(folder.toFile());

        assertThat(weapons).allMatch(Weapon::isWithinLimits);
        assertThat(verification)
                .isEqualTo(new Verification(
                        match.keyframe().turn() - 1, match.keyframe().hash(), null));
    }

    @Example
    void aLoopOrTooManyShellsIsRefusedByLine() {
        String head = "[[weapon]]\nid = 'a'\nname = 'A'\n[[weapon.shell]]\nid = 'first'\ncount = 8\n";

        assertThatThrownBy(() -> read(head + "effects = [{ do = 'launch', shell = 'first' }]\n"))
                .hasMessageStartingWith("pack.toml:9:")
                .hasMessageContaining("no later shell");
        assertThatThrownBy(() -> read(
                        head + "effects = [{ do = 'launch', shell = 'b' }]\n[[weapon.shell]]\nid = 'b'\ncount = 8\n"))
                .hasMessageStartingWith("pack.toml:5:1: one shot of it could lead to over 64 shells");
        assertThatThrownBy(() -> read(head + "effects = [{ do = 'shield', on = 'press' }]\n"))
                .hasMessageContaining("add press = true");
    }

    @Example
    void theManualsWeaponReads() throws Exception {
        String manual = Files.readString(Path.of(System.getProperty("darkstar.root"), "docs/modders/weapons.md"));

        assertThat(read(manual.split("```toml|```", -1)[1]))
                .singleElement()
                .matches(weapon -> weapon.shells().size() == 2);
    }

    private static Command next(Match match, Dice dice) {
        if (match.phase() == Phase.HAND_OVER) {
            return new Command.Begin();
        } else if (match.awaitsPress()) {
            return dice.chance(0.2f) ? new Command.Press() : new Command.Coast(dice.chance(0.5f) ? 1 : 40);
        } else if (match.shotsLeft() == 0) {
            return new Command.EndTurn();
        }
        Aim aim = AimSolver.at(match, match.pilot(match.active().rival()).position())
                .aim(dice.between(50, 120));
        Command carrier = new Command.Fire(aim, "gates");
        if (match.shotsLeft() == 1 && match.check(carrier).isEmpty()) {
            return carrier;
        }
        return dice.chance(0.2f)
                ? new Command.Wait(1)
                : new Command.Fire(aim, null, match.weapons().get(0).id());
    }

    /** Three kinds of shell, in twos at most, each of which may name the next twice. That is within the limit on shells. */
    private static String weapon(String id, Dice dice) {
        StringBuilder text = new StringBuilder("[[weapon]]\nid = '" + id + "'\nname = 'W'\n");
        for (int part = 0; part < 3; part++) {
            List<String> effects = new ArrayList<>();
            while (effects.size() < 2) {
                String effect = EFFECTS.get(dice.below(EFFECTS.size()));
                if (part < 2 || !effect.contains("NEXT")) {
                    effects.add("{ "
                            + effect.formatted(dice.below(11))
                                    .replace(
                                            "OCCASION",
                                            List.of("hit", "rock", "end", "end").get(dice.below(4)))
                                    .replace("NEXT", "s" + (part + 1))
                            + " }");
                }
            }
            text.append(
                    "[[weapon.shell]]\nid = 's%d'\ncount = %d\npress = %s\ngravity = %s\nhoming = %s\nspeed = %s\nsize = %d\nbounces = %d\npierces = %d\nseconds = %d\neffects = %s\n"
                            .formatted(
                                    part,
                                    1 + dice.below(2),
                                    dice.chance(0.4f),
                                    dice.chance(0.8f),
                                    dice.chance(0.2f),
                                    dice.chance(0.7f) ? "1" : dice.chance(0.5f) ? "0.1" : "12",
                                    1 + dice.below(10),
                                    dice.below(3),
                                    dice.below(2),
                                    dice.below(5),
                                    effects));
        }
        return text.toString();
    }

    private static List<Weapon> read(String weapons) throws BadInputException {
        return Manifest.of(new Pack() {
                    @Override
                    public byte[] read(String path) {
                        return ("id = 'p'\nname = 'P'\n" + weapons).getBytes(StandardCharsets.UTF_8);
                    }

                    @Override
                    public String label(String path) {
                        return path;
                    }
                })
                .weapons();
    }
}
