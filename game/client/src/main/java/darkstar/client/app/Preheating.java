package darkstar.client.app;

import darkstar.client.scene.LookChecks;
import darkstar.core.content.Content;
import darkstar.core.pack.Faults;
import darkstar.core.rules.RulesReader;
import java.util.concurrent.CompletableFuture;

/** Does the slow parts of starting that need no window on another core, while the window opens. */
final class Preheating {
    private Preheating() {}

    /** Gives the built-in content as soon as that is read, and goes on to load what the menu will need. */
    static CompletableFuture<Content> start() {
        CompletableFuture<Content> content = CompletableFuture.supplyAsync(Content::builtIn);
        // Only classes and native libraries are kept from this, and whatever fails will fail again where it matters.
        CompletableFuture<Void> unused = content.thenAcceptAsync(builtIn -> {
            LookChecks.modelsAndPictures(builtIn.ownManifest(), new Faults());
            new RulesReader(builtIn).classic();
        });
        return content;
    }
}
