package darkstar.client.app;

import darkstar.client.scene.materials.PackModels;
import darkstar.client.storage.SoloProgress;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.rules.RulesReader;
import java.util.concurrent.CompletableFuture;

/**
 * Does the slow parts of starting on another core. Only the content and the loaded classes and native libraries are kept. Failures are ignored here, since they recur on the main thread.
 */
final class StartupPreloader {
    private StartupPreloader() {}

    /** Gives the built-in content as soon as that is read. It loads no native library. */
    static CompletableFuture<Content> whileTheWindowOpens() {
        return CompletableFuture.supplyAsync(Content::builtIn);
    }

    /**
     * Does the rest on one thread, in the order in which it is needed, since more threads would take the main thread's core.
     *
     * <p>Assimp must not load sooner. LWJGL takes the two locks of Linux's dynamic linker in the wrong order as it loads the
     * system's OpenGL, and deadlocks with a thread that is loading anything else.
     */
    static void onceItIsOpen(CompletableFuture<Content> content) {
        CompletableFuture<Void> unused = content.thenAcceptAsync(builtIn -> {
            Content.trusting(
                    () -> PackModels.load(builtIn.ownManifest().ships().get(0).model()));
            builtIn.arenas();
            new RulesReader(builtIn).standard();
            Json.write(SoloProgress.NONE);
        });
    }
}
