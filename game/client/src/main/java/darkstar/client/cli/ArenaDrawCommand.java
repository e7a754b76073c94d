package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.export.ArenaDiagram;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.Content;
import darkstar.core.match.Match;
import darkstar.core.rules.RulesReader;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "draw", description = "Draws a seed's first layout from above as PNG, with its routes, and no window.")
final class ArenaDrawCommand implements Callable<Integer> {
    @Parameters(paramLabel = "A", description = ArenaOption.HELP)
    private String arena = "";

    @Mixin
    private final PictureOptions out = new PictureOptions();

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--rules", paramLabel = "R", description = MatchOptions.RULES)
    private String rules = ArenaCommand.USUAL_RULES;

    @Override
    public Integer call() throws Exception {
        out.format("png");
        PictureOptions.Size size = out.size();
        Content content = UserFolders.find().content(PackCheckLevel.PLAY);
        Match match = new Match(ArenaOption.choose(arena, new RulesReader(content).read(rules), content)
                .setup(seed));
        out.write(Path.of(arena), draft -> {
            try (Canvas canvas = new Canvas();
                    Target target = new Target(size.width(), size.height(), 1)) {
                target.capture(() -> ArenaDiagram.draw(canvas, match, size.width(), size.height()));
                Files.write(draft, target.read().png());
            }
        });
        return ExitCode.DONE;
    }
}
