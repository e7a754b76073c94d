package darkstar.benchmarks;

import darkstar.render3d.display.NoGraphicsException;
import java.util.List;
import java.util.concurrent.Callable;
import org.tinylog.configuration.Configuration;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tests/bench", description = "Times the engine beside its peers.", mixinStandardHelpOptions = true)
public final class Benchmarks implements Callable<Integer> {
    enum Suite {
        ECS,
        DANMAKU,
        RENDER,
        FRAMES,
        REPLAY,
        ARENAS,
        STALLS,
        MILLION
    }

    @Parameters(
            paramLabel = "SUITE",
            description =
                    "ecs, danmaku, render, frames, replay, arenas, stalls, or million for a GPU. Default: all but that.")
    private List<Suite> suites =
            List.of(Suite.ECS, Suite.DANMAKU, Suite.RENDER, Suite.FRAMES, Suite.REPLAY, Suite.ARENAS, Suite.STALLS);

    @Option(names = "--quick", description = "Shorter runs, with more noise.")
    private boolean quick;

    @Option(names = "--json", description = "Print JSON, and nothing else, on standard output.")
    private boolean json;

    private Benchmarks() {}

    public static void main(String[] arguments) {
        Configuration.set("level", "warn");
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Report report = new Report(json ? System.err : System.out);
        Timer timer = new Timer(quick);
        try {
            for (Suite suite : suites) {
                switch (suite) {
                    case ECS -> EcsSuite.run(timer, report);
                    case DANMAKU -> DanmakuSuite.run(timer, report);
                    case RENDER -> RenderSuite.run(timer, report);
                    case FRAMES -> RenderSuite.runFrames(timer, report);
                    case REPLAY -> ReplaySuite.run(timer, report);
                    case ARENAS -> ArenaSuite.run(timer, report);
                    case STALLS -> FirstUses.run(report);
                    case MILLION -> RenderSuite.runMillion(timer, report);
                }
            }
        } catch (NoGraphicsException e) {
            System.err.println(e.getMessage());
            return 3;
        }
        if (json) {
            System.out.println(report.json());
        }
        return 0;
    }
}
