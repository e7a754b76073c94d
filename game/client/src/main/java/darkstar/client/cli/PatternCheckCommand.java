package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.Figures;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Runs patterns in empty space and prints their figures. Exits with 2 if any is bad.")
final class PatternCheckCommand extends ReportingCommand {
    private static final int MOST_TICKS = 36_000;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Lua (.lua), BulletML (.xml) or a picture (.txt or .png).")
    private List<String> files = new ArrayList<>();

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "How long to run, at 60 a second. Default: ${DEFAULT-VALUE}.")
    private int ticks = 600;

    @Option(names = "--rank", paramLabel = "X", description = "Difficulty, from 0 to 1. Default: ${DEFAULT-VALUE}.")
    private float rank = 0.5f;

    @Option(
            names = "--rand",
            paramLabel = "X",
            description = "Makes every random draw return X. Default: seeded draws for Lua, and 0.5 for BulletML.")
    private @Nullable Double rand;

    private record Passed(
            String file, boolean ok, long fired, int alive, double x, double y, double reach, List<String> warnings) {}

    private record Failed(String file, boolean ok, String error) {}

    @Override
    public Integer call() throws BadInputException {
        PatternCommand.requireBetween("--ticks", ticks, 0, MOST_TICKS);
        PatternCommand.requireBetween("--rank", rank, 0, 1);
        PatternCommand.requireBetween("--rand", rand == null ? 0 : rand, 0, 1);
        PatternWarnings search = new PatternWarnings(rank);
        int code = ExitCode.DONE;
        for (String file : files) {
            try {
                Pattern pattern = read(file);
                List<String> warnings = new ArrayList<>(pattern.warnings(file));
                warnings.forEach(warning -> complain("Warning: " + warning));
                Figures figures = run(pattern, file);
                for (String warning : search.ofPlaying(pattern, file)) {
                    complain("Warning: " + warning);
                    warnings.add(warning);
                }
                tell(String.format(
                        Locale.ROOT,
                        "%s: fired %d, alive %d, centre (%.2f, %.2f), reach %.2f",
                        TextSanitiser.oneLine(file),
                        figures.fired(),
                        figures.alive(),
                        roundToThousandths(figures.x()),
                        roundToThousandths(figures.y()),
                        figures.reach()));
                report(new Passed(
                        file,
                        true,
                        figures.fired(),
                        figures.alive(),
                        roundToThousandths(figures.x()),
                        roundToThousandths(figures.y()),
                        roundToThousandths(figures.reach()),
                        warnings));
            } catch (BadInputException e) {
                code = ExitCode.BAD_INPUT;
                complain(String.valueOf(e.getMessage()));
                report(new Failed(file, false, String.valueOf(e.getMessage())));
            }
        }
        return code;
    }

    private static Pattern read(String file) throws BadInputException {
        try {
            return PlayerBarrageFolder.read(Path.of(file)).pattern();
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(file) + ": not a path that this system allows; rename the file", e);
        }
    }

    private Figures run(Pattern pattern, String file) throws BadInputException {
        OptionalDouble draw = rand != null
                ? OptionalDouble.of(rand)
                : file.toLowerCase(Locale.ROOT).endsWith(".xml") ? OptionalDouble.of(0.5) : OptionalDouble.empty();
        try {
            return Figures.of(pattern, ticks, rank, draw);
        } catch (PatternException e) {
            throw new BadInputException(e.in(file), e);
        }
    }

    /** Further digits are only floating-point error. Adding zero turns -0 into 0. */
    private static double roundToThousandths(double value) {
        return Math.rint(value * 1000) / 1000 + 0.0;
    }
}
