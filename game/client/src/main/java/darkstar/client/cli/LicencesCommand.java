package darkstar.client.cli;

import darkstar.core.content.Pack;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "licences",
        aliases = "licenses",
        description = "Prints the game's licence, and those of the libraries in it.")
final class LicencesCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        Pack jar = Pack.inTheJar("/darkstar/");
        for (String file : List.of("LICENSE", "THIRD-PARTY.txt")) {
            StandardStream.OUT.writer().println(new String(jar.read(file), StandardCharsets.UTF_8));
        }
        return ExitCode.DONE;
    }
}
