package darkstar.client.cli;

import darkstar.client.app.CrashException;
import darkstar.client.app.FailureMessageBox;
import darkstar.client.app.LogSetup;
import darkstar.client.app.UserFolders;
import darkstar.client.export.MissingRequirementException;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.render3d.display.NoGraphicsException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tinylog.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The program's entry point. With no command it opens the main menu. */
@Command(
        name = "darkstar",
        description = "A 3D turn-based artillery duel round a dying star. With no command, opens the main menu.",
        mixinStandardHelpOptions = true,
        versionProvider = Darkstar.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            PlayCommand.class,
            ResumeCommand.class,
            ReplayCommand.class,
            SimulateCommand.class,
            BalanceCommand.class,
            VerifyCommand.class,
            RenderCommand.class,
            HighlightsCommand.class,
            RulesCommand.class,
            ArenaCommand.class,
            WeaponCommand.class,
            PatternCommand.class,
            LabCommand.class,
            TrialCommand.class,
            GauntletCommand.class,
            PackCommand.class,
            GalleryCommand.class,
            LicencesCommand.class,
            DoctorCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Darkstar implements Callable<Integer> {
    @Mixin
    private final MatchOptions match = new MatchOptions();

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Darkstar " + Darkstar.class.getPackage().getImplementationVersion()};
        }
    }

    private Darkstar() {}

    public static void main(String[] args) {
        // LWJGL would hash its natives at each start, to catch a mismatch of versions that one jar cannot have.
        System.setProperty("org.lwjgl.util.NoHashChecks", "true");
        // JOML would probe the layout of each of its classes at the start, for a speed-up that the game has no use for.
        System.setProperty("joml.nounsafe", "true");
        // GIFs and PNG patterns use ImageIO. On macOS, AWT with a display would contend with GLFW for the first thread.
        System.setProperty("java.awt.headless", "true");
        // The log's warnings are printed as text, and must be encoded like everything else there.
        System.setErr(new PrintStream(System.err, true, StandardStream.ERR.charset()));
        // Setting up the parser takes a tenth of the time to the menu.
        if (args.length == 0) {
            System.exit(guard(new Darkstar(), StandardStream.ERR.writer(), LogSetup::start));
        }
        System.exit(run(args, LogSetup::start));
    }

    /** Runs one command and returns its exit code. It leaves the log as it is, since a JVM can set that up only once. */
    public static int run(String... args) {
        return run(args, folders -> {});
    }

    private static int run(String[] args, Consumer<UserFolders> startLog) {
        CommandLine line = new CommandLine(new Darkstar())
                .setExpandAtFiles(false)
                .registerConverter(PlayerKind.class, name -> named(PlayerKind.values(), name))
                .registerConverter(ReplayCameraMode.class, name -> named(ReplayCameraMode.values(), name))
                .setOut(StandardStream.OUT.writer())
                .setErr(StandardStream.ERR.writer())
                .setExecutionStrategy(parsed -> execute(parsed, startLog))
                .setParameterExceptionHandler((problem, ignored) -> explainUsage(problem));
        int code = line.execute(args);
        if (System.out.checkError()) {
            line.getErr()
                    .println("Standard output could not be written in full; check that its disk has room,"
                            + " or that its reader stays open");
            return code == ExitCode.DONE ? ExitCode.MACHINE_LACKS : code;
        }
        return code;
    }

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        // Read first, so that a bad file is refused before any window opens.
        if (match.namedRules().isPresent()) {
            match.rulesBeforeAWindow();
        }
        return WindowLauncher.fromTheMenu(menu -> {
            match.namedRules().ifPresent(menu::chooseRules);
            match.namedSeed().ifPresent(menu::chooseSeed);
        });
    }

    private static <T extends Enum<T>> T named(T[] choices, String name) {
        return Stream.of(choices)
                .filter(kind -> kind.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new CommandLine.TypeConversionException("'" + name + "' is not one of " + List.of(choices)));
    }

    private static int execute(CommandLine.ParseResult parsed, Consumer<UserFolders> startLog) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        CommandLine root = parsed.commandSpec().commandLine();
        if (parsed.hasSubcommand() && !parsed.matchedOptions().isEmpty()) {
            throw new ParameterException(root, "Options go after the command's name");
        }
        return guard(() -> new CommandLine.RunLast().execute(parsed), root.getErr(), startLog);
    }

    private static int guard(Callable<Integer> command, PrintWriter err, Consumer<UserFolders> startLog) {
        UserFolders folders;
        try {
            folders = UserFolders.find();
        } catch (InvalidPathException e) {
            String message = "The game's folder has no usable path (" + e.getReason()
                    + "); set DARKSTAR_HOME to one, without quotes";
            err.println(message);
            FailureMessageBox.show(message);
            return ExitCode.BAD_INPUT;
        }
        startLog.accept(folders);
        try {
            return command.call();
        } catch (CommandLine.ExecutionException e) {
            return explainFailure(Objects.requireNonNullElse(e.getCause(), e), err, folders);
        } catch (ParameterException e) {
            throw e;
        } catch (Exception | LinkageError | VirtualMachineError | AssertionError e) {
            return explainFailure(e, err, folders);
        }
    }

    private static int explainFailure(Throwable failure, PrintWriter err, UserFolders folders) {
        if (failure instanceof BadInputException
                || failure instanceof NoGraphicsException
                || failure instanceof MissingRequirementException) {
            err.println(failure.getMessage());
            return failure instanceof BadInputException ? ExitCode.BAD_INPUT : ExitCode.MACHINE_LACKS;
        }
        if (failure instanceof CrashException) {
            err.println(failure.getMessage());
            return ExitCode.INTERNAL_ERROR;
        }
        Logger.error(
                failure, "An internal error: {}. The details are in the newest log in {}", failure, folders.logs());
        return ExitCode.INTERNAL_ERROR;
    }

    private static int explainUsage(ParameterException problem) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println(problem.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        command.getErr().println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }
}
