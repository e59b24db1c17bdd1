package dev.sillok.server.api;

import dev.sillok.Sillok;
import dev.sillok.ledger.Damage;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Problem;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Verifies the whole ledger in the background, one pass at a time, and keeps the last outcome. */
public final class BackgroundVerifier {
    /**
     * @param result of the last pass that ended, which covers its own count of entries and no later one
     * @param entries how many the ledger has now
     */
    public record State(
            boolean running,
            @Nullable Instant verifiedAt,
            @Nullable Verification result,
            long entries) {}

    private record Pass(Instant began, Verification result) {}

    private final Sillok sillok;
    private final Consumer<String> log;
    private @Nullable CompletableFuture<Void> current;
    private volatile @Nullable Pass last;

    public BackgroundVerifier(Sillok sillok, Consumer<String> log) {
        this.sillok = sillok;
        this.log = log;
    }

    List<Route> routes() {
        return List.of(
                Route.get(
                                "/api/verification",
                                Route.NOT_SUBJECTS,
                                call -> call.reply(state(false, RunRoutes.wait(call))))
                        .taking("wait"),
                Route.post("/api/verification", Route.VERIFIERS, this::again).taking("wait"));
    }

    private void again(HttpCall call) {
        call.checkNoFields();
        State state = state(true, RunRoutes.wait(call));
        call.http().status(state.running() ? 202 : 200);
        call.reply(state);
    }

    /** Starts a pass if there has been none, or if another is asked for and none is running. */
    public State state(boolean again, Duration wait) {
        CompletableFuture<Void> pass = pass(again);
        pass.copy()
                .completeOnTimeout(null, wait.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        boolean running = !pass.isDone();
        Pass done = last;
        long entries = sillok.audit().size();
        return done == null
                ? new State(running, null, null, entries)
                : new State(running, done.began(), done.result(), entries);
    }

    /** A reader has met damage. No earlier success stands while a pass looks for the place. */
    public void suspect(Damage damage) {
        last = failed(Instant.now().truncatedTo(ChronoUnit.MILLIS), String.valueOf(damage.getMessage()));
        state(true, Duration.ZERO);
    }

    private static Pass failed(Instant began, String problem) {
        return new Pass(began, new Verification(false, 0, List.of(problem), List.of(), null, "unknown", 0, 0));
    }

    private synchronized CompletableFuture<Void> pass(boolean again) {
        if (current == null || (again && current.isDone())) {
            current = CompletableFuture.runAsync(this::verify, task -> {
                var thread = new Thread(task, "sillok-verify");
                thread.setDaemon(true); // It only reads, so it need not be waited for.
                thread.start();
            });
        }
        return current;
    }

    /** A pass that could not be made never leaves an earlier success standing. */
    private void verify() {
        Instant began = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        try {
            last = new Pass(began, sillok.audit().verify(Trust.NONE));
        } catch (RuntimeException | OutOfMemoryError e) {
            last = failed(began, Problem.of(e, log).text());
        }
    }
}
