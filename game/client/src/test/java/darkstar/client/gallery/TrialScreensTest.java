package darkstar.client.gallery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import darkstar.client.app.UserFolders;
import darkstar.client.input.Action;
import darkstar.client.menu.MainMenu;
import darkstar.client.scene.WithOpenGl;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.storage.JsonFile;
import darkstar.client.storage.TrialProgress;
import darkstar.client.trial.TrialScreen;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TrialReader;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Side;
import darkstar.core.trial.TrialCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The trials, in the whole game with no window. */
@ExtendWith(WithOpenGl.class)
class TrialScreensTest {
    private final Content content = Content.builtIn();

    @TempDir
    Path home;

    @Test
    void afterFiveFailuresTheSolutionPlaysAndEarnsNothingUntilThePlayerFiresIt() {
        try (HeadlessGame game = start()) {
            openTrials(game, "first-bend");
            for (int failure = 0; failure < 5; failure++) {
                game.press(Action.AIM_UP, Action.FIRE, Action.FIRE, Action.RETRY);
            }

            game.press(Action.HELP, Action.HELP).pass(7);
            assertEquals(Phase.OVER, match(game).phase());
            assertEquals(0, game.context().trials().get().stars("first-bend"));

            game.press(Action.RETRY);
            assertTrue(!match(game).pilot(Side.P1).trails().isEmpty());
            game.press(Action.FIRE).pass(5);
        }
        try (HeadlessGame game = start()) {
            assertEquals(3, game.context().trials().get().stars("first-bend"));
        }
    }

    @Test
    void theEndingComesOnlyOnceEveryTrialHasAStar() {
        List<String> ids = content.all(Manifest::faces).stream()
                .flatMap(face -> face.trials().stream())
                .map(Manifest.TrialFile::id)
                .toList();
        try (HeadlessGame game = start()) {
            JsonFile<TrialProgress> stars = game.context().trials();
            content.all(Manifest::faces).stream()
                    .skip(1)
                    .forEach(face -> stars.change(progress -> progress.telling(face.id())));
            ids.stream().skip(1).forEach(id -> stars.change(progress -> progress.earning(id, 1)));
            openTrials(game, null);
            assertEquals(5, stars.get().told().size());

            stars.change(progress -> progress.earning(ids.get(0), 1));
            game.pass(0.3f).press(Action.CONFIRM).pass(2);

            assertEquals(
                    List.of("slingshots", TrialProgress.ENDING),
                    stars.get().told().subList(5, 7));
        }
    }

    @Test
    void editedStarsAreHeldToWhatATrialCanEarn() {
        TrialProgress edited = new TrialProgress(
                List.of(new TrialProgress.Best("many", 7), new TrialProgress.Best("few", -1)), List.of());
        assertEquals(List.of(3, 0), List.of(edited.stars("many"), edited.stars("few")));
    }

    @Test
    void twoPeopleSwapWhoGoesFirstAndEarnNoStars() {
        try (HeadlessGame game = start()) {
            openTrials(game, null);
            game.press(3, Action.MENU_UP).press(Action.CONFIRM).pass(1);
            List<String> order = new ArrayList<>();
            for (int attempt = 0; attempt < 4; attempt++) {
                order.add(game.context().scene().displayed().player(Side.P1).name());
                game.press(Action.RETRY).pass(1.2f).press(Action.CONFIRM).pass(1);
            }

            assertEquals(2, order.stream().distinct().count());
            assertEquals(List.of(order.get(0), order.get(1), order.get(1), order.get(0)), order);
            assertEquals(TrialProgress.NONE, game.context().trials().get());
        }
    }

    @Test
    void aResultStillStandsAfterAnotherScreenHasCoveredIt() {
        try (HeadlessGame game = start()) {
            openTrials(game, null);
            game.press(3, Action.MENU_UP).press(Action.CONFIRM).pass(1);
            String first = game.context().scene().displayed().player(Side.P1).name();
            game.press(Action.RETRY).pass(1.2f);

            game.context().screens().open(ui -> game.context().screens().back());
            game.passOneFrame();
            game.press(Action.CONFIRM, Action.CONFIRM).pass(1);

            // An attempt that began again would have no result card yet, and the same pilot would still be on.
            assertNotEquals(
                    first, game.context().scene().displayed().player(Side.P1).name());
        }
    }

    @Test
    void aFileIsReadAgainAsItIsEditedAndItsSolutionRecorded() throws IOException, BadInputException {
        String text = "name = \"Mine\"\naim = [90, 0, 120]\n[[target]]\nradius = 12\nat = [-40, -100]\n";
        Path file = Files.writeString(home.resolve("mine.toml"), text);
        try (HeadlessGame game = start()) {
            game.open(TrialScreen.ofFile(game.context(), file));
            Files.writeString(file, "name = ");
            game.pass(0.3f);
            assertEquals(-40, match(game).field().targets().get(0).position().x());

            Files.writeString(file, text.replace("-40", "40"));
            game.pass(0.3f).press(Action.FIRE).pass(3).press(Action.CONFIRM);
        }
        assertTrue(TrialCheck.of(TrialReader.read(file, content), content).isOk());
    }

    private static void openTrials(HeadlessGame game, @Nullable String id) {
        MainMenu menu = new MainMenu(game.context());
        game.open(menu);
        menu.openTrials(id);
        game.pass(1);
    }

    private static Match match(HeadlessGame game) {
        return game.context().scene().displayed().match();
    }

    private HeadlessGame start() {
        return new HeadlessGame(content, new UserFolders(home), GraphicsQuality.LOW, 128, 72, 0.1f);
    }
}
