package darkstar.client.export;

import static java.util.Objects.requireNonNull;

import darkstar.client.replay.Footage;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.sound.FilmSoundtrack;
import darkstar.core.content.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/**
 * A film that is made while the game goes on. Its frames are drawn between the game's own, since they need its OpenGL context, and
 * everything else is done in order on a thread of its own. The file appears only once it is whole.
 */
final class BackgroundFilm implements AutoCloseable {
    /** Frames that may wait for the encoder. Each is a few megabytes. */
    private static final int MOST_WAITING = 3;

    /** What the encoder's thread opens. */
    private record Outputs(FilmWriter writer, @Nullable FilmSoundtrack soundtrack, FilmFormat.Size size) {}

    @FunctionalInterface
    private interface Work {
        void on(FilmWriter writer) throws IOException;
    }

    private final ExecutorService encoder = Executors.newSingleThreadExecutor();
    private final Deque<CompletableFuture<Outputs>> waiting = new ArrayDeque<>();
    private final Path file;
    private final Path draft;
    private final Function<Outputs, FilmRenderer> newRenderer;
    private final CompletableFuture<Outputs> outputs;
    private CompletableFuture<Outputs> latest;
    private @Nullable FilmRenderer renderer;
    private boolean finishing;

    /** When the next frame may be drawn, by {@link System#nanoTime}. */
    private long nextFrameAt = System.nanoTime();

    BackgroundFilm(Content content, GraphicsQuality quality, Footage footage, FilmFormat format, Path file) {
        this.file = file;
        draft = file.resolveSibling(".darkstar-" + ProcessHandle.current().pid() + ".film");
        newRenderer = open -> new FilmRenderer(
                content, quality, footage, open.size().width(), open.size().height(), open.soundtrack());
        outputs = CompletableFuture.supplyAsync(() -> open(content, format), encoder);
        latest = outputs;
    }

    /** Call it once a frame, before the game draws. Returns whether the file is whole. */
    boolean advance() throws IOException {
        waiting.removeIf(CompletableFuture::isDone);
        if (latest.isCompletedExceptionally()) {
            rethrowFailure();
        }
        if (finishing || !outputs.isDone() || waiting.size() >= MOST_WAITING || System.nanoTime() < nextFrameAt) {
            return finishing && latest.isDone() && !latest.isCompletedExceptionally();
        }
        long began = System.nanoTime();
        if (renderer == null) {
            renderer = newRenderer.apply(outputs.join());
        } else if (renderer.isOver()) {
            finishing = true;
            queue(writer -> {
                writer.finish();
                Files.move(draft, file);
            });
        } else {
            queue(renderer.nextFrame()::writeTo);
        }
        // The film has at most half of this thread's time, so that the game stays playable on a slow machine.
        nextFrameAt = 2 * System.nanoTime() - began;
        return false;
    }

    Path file() {
        return file;
    }

    /** From 0 to 1. */
    float progress() {
        return renderer == null ? 0 : renderer.progress();
    }

    /** Abandons a film that is not whole. It waits for the few frames that are being encoded. */
    @Override
    public void close() {
        Outputs open = latest.exceptionallyCompose(failure -> outputs)
                .exceptionally(failure -> null)
                .join();
        encoder.shutdown();
        if (renderer != null) {
            renderer.close();
        }
        if (open != null) {
            Optional.ofNullable(open.soundtrack()).ifPresent(FilmSoundtrack::close);
            IOUtils.closeQuietly(open.writer());
        }
        FileUtils.deleteQuietly(draft.toFile());
    }

    private Outputs open(Content content, FilmFormat format) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            FilmFormat.Size size = format.usualSize();
            FilmWriter writer = format.open(draft, size.width(), size.height());
            return new Outputs(
                    writer, writer.takesSound() ? FilmSoundtrack.open(content).orElse(null) : null, size);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void queue(Work work) {
        latest = latest.thenApplyAsync(
                open -> {
                    try {
                        work.on(open.writer());
                        return open;
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                encoder);
        waiting.add(latest);
    }

    /** Whatever went wrong with a clip must not end the match that is being played. */
    private void rethrowFailure() throws IOException {
        try {
            latest.join();
        } catch (CompletionException e) {
            Logger.info(e, "A clip failed");
            throw e.getCause() instanceof UncheckedIOException failure
                    ? requireNonNull(failure.getCause())
                    : new IOException("an internal error, which is in the log", e);
        }
    }
}
