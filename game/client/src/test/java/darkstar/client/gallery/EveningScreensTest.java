package darkstar.client.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.app.UserFolders;
import darkstar.client.export.FilmFormat;
import darkstar.client.input.Action;
import darkstar.client.input.ControlBindings;
import darkstar.client.input.KeyOrButton;
import darkstar.client.menu.MainMenu;
import darkstar.client.pilots.Profile;
import darkstar.client.scene.WithOpenGl;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.settings.Setting;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.content.Content;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.pack.ExamplePack;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The screens round a match, in the whole game with no window. */
@ExtendWith(WithOpenGl.class)
class EveningScreensTest {
    private final Content content = Content.builtIn();

    @TempDir
    Path home;

    @Test
    void twoKeyPressesLeadFromTheMenuToTheFirstTurnWithADraftOrWithout() {
        try (HeadlessGame game = start()) {
            for (String preset : List.of("standard", "classic")) {
                MainMenu menu = new MainMenu(game.context());
                menu.chooseRules(preset);

                game.open(menu).press(Action.FIRE).pass(1.5f).press(Action.FIRE);

                assertThat(shown(game).phase()).as(preset).isEqualTo(Phase.ACTING);
            }
        }
    }

    @Test
    void theResultOfADrawNeverFlashes() {
        Rules rules = RuleValues.of(new RulesReader(content).classic())
                .set("star.pulse_every", 1)
                .set("star.pulses_to_implosion", 3)
                .toRules("Brief", "");
        Recording draw = SampleMatches.play(DuelMode.seeded(rules, 2, MatchContent.NONE), Bot.ace());
        assertThat(draw.outcome()).contains(new Outcome(null, true));
        try (HeadlessGame game = start()) {
            game.open(game.context().newMatch(draw)).pass(1);
            Set<Match> replayed = new HashSet<>();
            for (int frame = 0; frame < 300; frame++) {
                game.passOneFrame();
                replayed.add(shown(game));
                PulseAnimation pulse = game.context().scene().displayed().pulseAnimation();
                assertThat(pulse == null || !pulse.hasBurst() || pulse.sinceBurst() > 10)
                        .isTrue();
            }
            assertThat(replayed).as("highlights played").hasSizeGreaterThan(3);
        }
    }

    @Test
    void aConcededMatchCountsOnceAndItsLoserPicksTheNextArena() {
        Rules rules = RuleValues.of(new RulesReader(content).standard())
                .set("match.best_of", 3)
                .set("weapon.draft", 0)
                .toRules("Series", "");
        Recording opening =
                Recording.opening(SaveHeader.now(DuelMode.seeded(rules, 1, content.arsenal()), SampleMatches.PLAYERS));
        try (HeadlessGame game = start()) {
            game.open(game.context().newMatch(opening))
                    .press(Action.BACK)
                    .press(4, Action.MENU_DOWN)
                    .press(Action.CONFIRM, Action.MENU_DOWN, Action.CONFIRM)
                    .pass(2);
            game.press(Action.CONFIRM)
                    .press(3, Action.MENU_DOWN)
                    .press(Action.CONFIRM)
                    .pass(1);

            assertThat(shown(game).setup().mode().arena())
                    .contains(opening.arenasForRematch().get(3));
            assertThat(game.context()
                            .pilots()
                            .records()
                            .get()
                            .of(SampleMatches.PLAYERS)
                            .standing())
                    .isEqualTo("Wilhelmina Moonwater leads 1–0");
        }
    }

    @Test
    void aRestartedMatchIsKeptButCannotBeContinued() {
        Recording opening = Recording.opening(SaveHeader.now(
                DuelMode.seeded(new RulesReader(content).classic(), 1, MatchContent.NONE), SampleMatches.PLAYERS));
        try (HeadlessGame game = start()) {
            game.open(game.context().newMatch(opening))
                    .press(Action.CONFIRM)
                    .pass(0.5f)
                    .press(Action.BACK)
                    .press(3, Action.MENU_DOWN);
            game.press(Action.CONFIRM, Action.MENU_UP, Action.CONFIRM).pass(1);

            assertThat(shown(game).phase()).isEqualTo(Phase.HAND_OVER);
            assertThat(game.context().saves().saves()).hasSize(1);
            assertThat(new SaveFolder(home.resolve("saves/restarted")).saves()).hasSize(1);
        }
    }

    @Test
    void aNameHasItsProfilesColourAndShipInEitherSeatAndOnlyWhileItMatches() {
        try (HeadlessGame game = start()) {
            game.context()
                    .pilots()
                    .profiles()
                    .change(all -> all.with(new Profile("Ada", Player.Livery.CYAN, "heron", ControlBindings.USUAL)));
            // From Start, the focus goes round to the second seat's name.
            game.open(new MainMenu(game.context()))
                    .press(Action.MENU_DOWN, Action.CONFIRM)
                    .pass(1.5f)
                    .press(8, Action.MENU_DOWN);
            DisplayedMatch before = game.context().scene().displayed();

            "ada".chars().forEach(game.input()::typed);
            DisplayedMatch matching = game.pass(0.5f).context().scene().displayed();
            game.input().typed('m');
            DisplayedMatch past = game.pass(0.5f).context().scene().displayed();

            assertThat(Side.both(side -> matching.player(side).livery()))
                    .containsExactly(Player.Livery.AMBER, Player.Livery.CYAN);
            assertThat(matching.match().setup().ships().get(1).id()).isEqualTo("heron");
            assertThat(Side.both(side -> past.player(side).livery()))
                    .containsExactly(Player.Livery.CYAN, Player.Livery.AMBER);
            assertThat(past.match().setup().ships())
                    .isEqualTo(before.match().setup().ships());
        }
    }

    @Test
    void aProfileBringsItsControlsToEitherSeat() {
        try (HeadlessGame game = start()) {
            ControlBindings own = ControlBindings.USUAL.binding(Action.FIRE, KeyOrButton.named("Mouse4"));
            game.context()
                    .pilots()
                    .profiles()
                    .change(all -> all.with(new Profile("vesper", Player.Livery.LIME, "heron", own)));

            game.context().controls().seat(List.of(SampleMatches.PLAYERS.get(1), SampleMatches.PLAYERS.get(0)));

            assertThat(Side.both(game.context().controls()::of)).containsExactly(ControlBindings.USUAL, own);
        }
    }

    @Test
    void droppedSavesOpenAndRulesAndPacksAreInstalledOnlyWhenTheOfferIsTaken() throws Exception {
        Path rules = Files.writeString(home.resolve("règles.toml"), "name = 'Friday'\nextends = 'duel'");
        Path pack = home.resolve("my pack");
        ExamplePack.write(pack);
        Setup setup = DuelMode.seeded(new RulesReader(content).classic(), 77, MatchContent.NONE);
        Session.start(Recording.opening(SaveHeader.now(setup, SampleMatches.PLAYERS)), home.resolve("sent.jsonl"))
                .close();
        UserFolders folders = new UserFolders(home);
        try (HeadlessGame game = start()) {
            game.open(new MainMenu(game.context()));

            drop(game, home.resolve("sent.jsonl"));
            assertThat(shown(game).setup().seed()).isEqualTo(77);
            drop(game, Files.writeString(home.resolve("broken.jsonl"), "{"))
                    .press(Action.CONFIRM)
                    .pass(1)
                    .press(Action.CONFIRM)
                    .pass(1);
            drop(game, rules).press(Action.BACK).pass(1);
            assertThat(folders.rules().files()).isEmpty();
            drop(game, rules).press(Action.CONFIRM).pass(1);
            assertThat(shown(game).setup().rules().name()).isEqualTo("Friday");
            drop(game, Files.writeString(home.resolve("slip.lua"), "ring{colour = “red”}"))
                    .press(Action.CONFIRM)
                    .pass(1);
            game.press(Action.NEW_PATTERN);
            assertThat(game.context().patterns().files())
                    .as("files made by the Lab")
                    .hasSize(1);
            drop(game, pack).input().tap(Action.CONFIRM);
            game.passOneFrame();

            assertThat(folders.rules().files()).hasSize(1);
            assertThat(folders.packs().packs()).hasSize(1);
            assertThat(game.context().screens().isStartingOver()).isTrue();
            assertThat(game.context().pilots().lastSetup().get().rules()).isEqualTo("Friday.toml");
        }
    }

    @Test
    void aCancelledClipLeavesNoFile() {
        Recording duel = SampleMatches.play(
                DuelMode.seeded(new RulesReader(content).classic(), 1, MatchContent.NONE), Bot.rookie());
        Path clips = new UserFolders(home).clips();
        try (HeadlessGame game = start()) {
            game.context().settings().change(settings -> settings.with(Setting.CLIP_FORMAT, FilmFormat.GIF));
            game.open(game.context().viewer(duel, duel.turns().get(0), List.of()))
                    .press(Action.CLIP);
            while (FolderFiles.list(clips, any -> true).isEmpty()) {
                game.passOneFrame();
            }

            game.press(Action.CLIP_NOTICE, Action.SCREENSHOT);
        }
        assertThat(FolderFiles.list(clips, any -> true))
                .singleElement()
                .asString()
                .endsWith(".png");
    }

    private HeadlessGame start() {
        return new HeadlessGame(content, new UserFolders(home), GraphicsQuality.LOW, 128, 72, 0.1f);
    }

    private static HeadlessGame drop(HeadlessGame game, Path file) {
        game.input().dropped(List.of(file.toString()));
        return game.pass(1.5f);
    }

    private static Match shown(HeadlessGame game) {
        return game.context().scene().displayed().match();
    }
}
