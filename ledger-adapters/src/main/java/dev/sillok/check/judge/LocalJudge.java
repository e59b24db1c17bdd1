package dev.sillok.check.judge;

import ai.onnxruntime.OrtException;
import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.UserFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.IntStream;

/**
 * A three-class entailment model, with its heads if it has any, run in this process on the CPU. Each pair is computed alone on one thread, so an
 * answer does not depend on the other questions or on the number of cores.
 */
public final class LocalJudge implements Judge, AutoCloseable {
    /** Each thread works in up to 90 MB with the default model, and the whole is to stay under 2 GB. */
    private static final int MAX_THREADS = 8;

    private final Identity identity;
    private final Tokenizer tokenizer;
    private final Windows windows;
    private final Cascade cascade;
    private final Cores cores;

    /** Freeing native memory under a running call would crash the JVM. */
    private final ReadWriteLock inUse = new ReentrantReadWriteLock();

    /** @param built the folder that has the tokenizer */
    LocalJudge(Lineup lineup, Path built, Cascade.Loader loader) throws IOException, OrtException {
        // Each takes about half a second to load.
        var loading = CompletableFuture.supplyAsync(() -> Tokenizer.load(built));
        try {
            this.cascade = new Cascade(lineup.models(), loader);
        } catch (IOException | OrtException | RuntimeException | LinkageError e) {
            loading.thenAccept(Tokenizer::close)
                    .exceptionally(alsoFailed -> null)
                    .join();
            throw e;
        }
        this.tokenizer = loading.whenComplete((loaded, failure) -> {
                    if (failure != null) {
                        cascade.close();
                    }
                })
                .join();
        this.identity = lineup.identity();
        this.windows = new Windows(lineup.main().config().window(), tokenizer.start(), tokenizer.separator());
        this.cores = new Cores(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /** {@code SILLOK_MODELS}, or else {@code sillok/models} in the platform's cache folder. */
    public static Path defaultFolder() {
        String chosen = System.getenv("SILLOK_MODELS");
        return chosen == null || chosen.isBlank() ? UserFolders.cache().resolve("models") : Path.of(chosen);
    }

    /**
     * Opens a model, fetching it on first use from {@code HF_ENDPOINT}, or else from Hugging Face.
     *
     * @param model {@code default}, {@code fast}, {@code multilingual}, a folder, or a repository as {@code OWNER/NAME}
     * @param modelsFolder where downloads and built graphs are kept
     * @throws Refusal if the model cannot be had or is of another kind
     */
    public static LocalJudge open(String model, Path modelsFolder, DownloadProgress progress) {
        return StandbyJudge.find(model, modelsFolder, progress).loaded();
    }

    @Override
    public Identity identity() {
        return identity;
    }

    /**
     * A passage too long for the model is read in overlapping windows, as {@code docs/judges.md} sets out.
     *
     * @throws IllegalArgumentException if a statement is so long that it leaves its passage no room
     */
    @Override
    public Opinion weigh(List<Question> questions) {
        return weigh(questions, cores.queue(false));
    }

    @Override
    public Opinion weighFirst(List<Question> questions) {
        return weigh(questions, cores.queue(true));
    }

    private Opinion weigh(List<Question> questions, Executor queue) {
        inUse.readLock().lock();
        try {
            if (cores.isShutdown()) {
                throw new IllegalStateException("the judge is closed");
            }
            List<Rows> rows = questions.stream().map(Rows::of).toList();
            List<List<Input>> inputs =
                    rows.stream().map(one -> Input.of(one, tokenizer, windows)).toList();
            List<CompletableFuture<Answer>> started = IntStream.range(0, rows.size())
                    .mapToObj(i -> start(rows.get(i), inputs.get(i), queue))
                    .toList();
            // Even if one fails, none may still be running when the lock is released.
            CompletableFuture.allOf(started.toArray(CompletableFuture[]::new)).join();
            return new Opinion(started.stream().map(CompletableFuture::join).toList(), List.of());
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            inUse.readLock().unlock();
        }
    }

    private CompletableFuture<Answer> start(Rows rows, List<Input> inputs, Executor queue) {
        List<CompletableFuture<Cascade.Reading>> readings = inputs.stream()
                .map(input -> CompletableFuture.supplyAsync(() -> cascade.read(input, rows), queue))
                .toList();
        return CompletableFuture.allOf(readings.toArray(CompletableFuture[]::new))
                .thenApply(done -> new Readings(
                                rows,
                                readings.stream().map(CompletableFuture::join).toList())
                        .answer());
    }

    /** Waits for the calls in progress, then frees the model. */
    @Override
    public void close() {
        inUse.writeLock().lock();
        try {
            if (!cores.isShutdown()) {
                cores.shutdown();
                tokenizer.close();
                cascade.close();
            }
        } finally {
            inUse.writeLock().unlock();
        }
    }
}
