package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShipType;
import darkstar.core.content.TextSanitiser;
import darkstar.core.state.Side;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The options that choose each pilot's ship. */
final class ShipOptions {
    private static final String SHIP = "A ship's id, such as mantis or my-pack/dart. Default: ${DEFAULT-VALUE}.";

    @Option(names = "--ship1", paramLabel = "ID", description = SHIP)
    private String first = Side.P1.of(ShipType.USUAL).id();

    @Option(names = "--ship2", paramLabel = "ID", description = SHIP)
    private String second = Side.P2.of(ShipType.USUAL).id();

    List<ShipType> of(Content content) throws BadInputException {
        return List.of(find(first, content), find(second, content));
    }

    private static ShipType find(String id, Content content) throws BadInputException {
        String all = content.all(Manifest::ships).stream()
                .map(ship -> ship.type().id())
                .collect(Collectors.joining(", "));
        return content.ship(id)
                .orElseThrow(
                        () -> new BadInputException(TextSanitiser.oneLine(id) + ": no such ship; choose one of " + all))
                .type();
    }
}
