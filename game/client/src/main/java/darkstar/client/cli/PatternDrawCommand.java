package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.scene.PatternScene;
import darkstar.client.scene.Scene;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.content.Content;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.scene.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "draw",
        description = "Draws a moment of a pattern as PNG, as the Pattern Lab shows it, with no window.")
final class PatternDrawCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "Lua (.lua), BulletML (.xml) or a picture (.txt or .png).")
    private Path file = Path.of("");

    @Mixin
    private final PictureOptions out = new PictureOptions();

    @Option(
            names = "--tick",
            paramLabel = "T",
            description = "Ticks from the pattern's start, 60 a second. Default: ${DEFAULT-VALUE}.")
    private int tick = PatternScene.PICTURE_TICK;

    @Option(names = "--defender", description = "From the defender's seat.")
    private boolean defender;

    @Override
    public Integer call() throws Exception {
        out.format("png");
        PictureOptions.Size size = out.size();
        Rules rules = new RulesReader(Content.builtIn()).classic();
        Pattern pattern = PlayerBarrageFolder.read(file).pattern();
        PatternCommand.requireBetween(
                "--tick", tick, 0, PatternScene.conditions(rules, 0, 0).ticks());
        Rehearsal rehearsal = PatternScene.still(pattern, rules, tick);
        out.write(file, draft -> {
            try (Scene scene = new Scene(UserFolders.find().content(PackCheckLevel.EVERYTHING), GraphicsQuality.HIGH);
                    Target target = new Target(size.width(), size.height(), 1)) {
                target.capture(() -> scene.patternScene()
                        .draw(rehearsal, PatternScene.Vantage.WINGS.seated(defender), 0, size.width(), size.height()));
                Files.write(draft, target.read().png());
            }
        });
        return ExitCode.DONE;
    }
}
