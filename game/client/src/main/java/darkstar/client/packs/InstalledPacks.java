package darkstar.client.packs;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.pack.PackInstallFolder;
import darkstar.core.pack.StoredPack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The installed packs, and the content that those in use add up to. */
public record InstalledPacks(PackInstallFolder folder, List<Entry> entries, Content content) {
    /**
     * One installed pack.
     *
     * @param file its name in the folder, by which the settings know it
     * @param manifest null if that cannot be read
     * @param faults why it is skipped, a line for each, or empty
     */
    public record Entry(String file, boolean on, @Nullable Manifest manifest, String faults) {}

    /** The built-in content only, whatever the folder holds. */
    public static InstalledPacks bare(PackInstallFolder folder, Content builtIn) {
        return new InstalledPacks(folder, List.of(), builtIn);
    }

    public static InstalledPacks load(
            PackInstallFolder folder, Content builtIn, List<String> switchedOff, PackCheckLevel level) {
        Content content = builtIn;
        List<Entry> entries = new ArrayList<>();
        for (Path path : folder.packs()) {
            String file = String.valueOf(path.getFileName());
            boolean on = !switchedOff.contains(file);
            try {
                Manifest manifest = on ? level.check(StoredPack.open(path)) : Manifest.of(StoredPack.open(path));
                content = on ? content.with(manifest) : content;
                entries.add(new Entry(file, on, manifest, ""));
            } catch (BadInputException e) {
                entries.add(new Entry(file, on, null, String.valueOf(e.getMessage())));
            }
        }
        return new InstalledPacks(folder, List.copyOf(entries), content);
    }

    /** Those that are on but could not be used. */
    public List<Entry> skipped() {
        return entries.stream()
                .filter(entry -> entry.on() && !entry.faults().isEmpty())
                .toList();
    }

    public InstalledPacks warningOfSkipped() {
        skipped()
                .forEach(entry -> Logger.warn(
                        "The pack {} is skipped. {}",
                        TextSanitiser.oneLine(entry.file()),
                        entry.faults().lines().findFirst().orElse("")));
        return this;
    }
}
