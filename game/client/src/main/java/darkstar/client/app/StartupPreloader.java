package darkstar.client.app;

import darkstar.client.scene.PackGraphicsChecks;
import darkstar.core.content.Content;
import darkstar.core.pack.FaultList;
import darkstar.core.rules.RulesReader;
import java.util.concurrent.CompletableFuture;

/**
 * Does the slow parts of starting on another core. Only the content and the loaded classes and native libraries are kept. Failures are ignored here, since they recur on the main thread.
 */
final class StartupPreloader {
    private StartupPreloader() {}

    /** Gives the built-in content as soon as that is read, and goes on to the rules. It loads no native library. */
    static CompletableFuture<Content> whileTheWindowOpens() {
        CompletableFuture<Content> content = CompletableFuture.supplyAsync(Content::builtIn);
        CompletableFuture<Void> unused = content.thenAcceptAsync(builtIn -> new RulesReader(builtIn).standard());
        return content;
    }

    /**
     * Loads Assimp, which must not come sooner. LWJGL takes the two locks of Linux's dynamic linker in the wrong order as it loads the
     * system's OpenGL, and deadlocks with a thread that is loading anything else.
     */
    static void onceItIsOpen(CompletableFuture<Content> content) {
        CompletableFuture<Void> unused = content.thenAcceptAsync(
                builtIn -> PackGraphicsChecks.modelsAndPictures(builtIn.ownManifest(), new FaultList()));
    }
}
