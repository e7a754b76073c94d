package darkstar.client.pilots;

import darkstar.client.storage.JsonFile;
import java.util.List;
import java.util.stream.Stream;

/** The three files that remember who plays. */
public record PilotFiles(JsonFile<Profiles> profiles, JsonFile<PairRecords> records, JsonFile<LastSetup> lastSetup) {
    /** The problems with the files that the players have yet to be told of. */
    public List<String> takeTrouble() {
        return Stream.of(records, profiles, lastSetup)
                .flatMap(file -> file.takeTrouble().stream())
                .toList();
    }
}
