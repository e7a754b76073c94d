package darkstar.client.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.app.UserFolders;
import darkstar.client.input.Action;
import darkstar.client.scene.WithOpenGl;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.bot.Bot;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** The whole game, with no window. */
@ExtendWith(WithOpenGl.class)
class GalleryTest {
    private static final boolean THOROUGH = Boolean.getBoolean("darkstar.thorough");

    /** In seconds. Drawing takes most of the time, so the usual run has the longest frames that the game allows. */
    private static final float FRAME = THOROUGH ? HeadlessGame.FRAME : 0.1f;

    private final Content content = Content.builtIn();

    @TempDir
    Path folder;

    @Test
    void everyScreenAndMomentGivesAPictureOfItsOwn() throws Exception {
        try (ScreenshotWriter gallery = new ScreenshotWriter(content, GraphicsQuality.LOW, 192, 108, FRAME)) {
            List<String> stills = gallery.names().stream()
                    .takeWhile(name -> !name.equals("darts"))
                    .toList();
            Set<Integer> pictures = new HashSet<>();
            for (String name : stills) {
                pictures.add(Arrays.hashCode(Files.readAllBytes(gallery.write(name, folder))));
            }
            assertThat(pictures).hasSameSizeAs(stills).hasSizeGreaterThan(35);
        }
    }

    @Test
    void manyRematchesLeaveNoMoreGpuObjectsOrNativeMemoryThanOne() {
        Rules rules = new RulesReader(content).classic();
        try (HeadlessGame headless =
                new HeadlessGame(content, new UserFolders(folder), GraphicsQuality.LOW, 128, 72, FRAME)) {
            Recording finished = SampleMatches.play(DuelMode.seeded(rules, 1, MatchContent.NONE), Bot.rookie());
            List<List<Long>> counts = new ArrayList<>();
            int rematches = THOROUGH ? 50 : 5;
            for (int rematch = 0; rematch <= rematches; rematch++) {
                headless.open(headless.context().newMatch(finished)).pass(1).press(Action.CONFIRM);
                assertThat(headless.pass(0.1f)
                                .context()
                                .scene()
                                .displayed()
                                .match()
                                .keyframe()
                                .turn())
                        .isEqualTo(1);
                headless.context().screens().closeAll();
                counts.add(countResources());
            }
            assertThat(counts.get(rematches)).isEqualTo(counts.get(1)).doesNotContain(0L);
        }
    }

    /** The number of OpenGL objects of each kind, and then the bytes that LWJGL has allocated. */
    private static List<Long> countResources() {
        List<Long> counts = Stream.<IntPredicate>of(
                        GL33C::glIsTexture,
                        GL33C::glIsBuffer,
                        GL33C::glIsFramebuffer,
                        GL33C::glIsRenderbuffer,
                        GL33C::glIsVertexArray,
                        GL33C::glIsProgram)
                .map(exists -> IntStream.range(1, 5000).filter(exists).count())
                .collect(Collectors.toCollection(ArrayList::new));
        long[] bytes = {0};
        MemoryUtil.memReport((address, size, thread, name, trace) -> bytes[0] += size);
        counts.add(bytes[0]);
        return counts;
    }
}
