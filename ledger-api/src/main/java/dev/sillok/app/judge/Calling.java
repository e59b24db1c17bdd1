package dev.sillok.app.judge;

import dev.sillok.input.RecordingFile;
import dev.sillok.ledger.Refusal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How a language model is called, for {@code Settings.calling}. A number out of its range is a {@link Refusal}. */
public final class Calling {
    private static final int MOST_AT_ONCE = 16;

    @Nullable
    String baseUrl;

    @Nullable
    RecordingFile recording;

    Duration timeout = Duration.ofMinutes(3);
    int concurrency = 4;
    int replyTokens = 8192;
    boolean fresh;

    /** An OpenAI-compatible server, such as {@code http://localhost:8080/v1}. */
    public Calling baseUrl(String url) {
        baseUrl = url;
        return this;
    }

    /** Replies for the recorded judge, beside those in the ledger. */
    public Calling recording(RecordingFile replies) {
        recording = replies;
        return this;
    }

    /** How long each attempt may take: up to 3,600, and 180 by default. */
    public Calling timeoutSeconds(int seconds) {
        timeout = Duration.ofSeconds(within("--timeout", seconds, 3600));
        return this;
    }

    /** How many calls may be under way at once: up to 16, and 4 by default. */
    public Calling concurrency(int calls) {
        concurrency = within("--concurrency", calls, MOST_AT_ONCE);
        return this;
    }

    /** How long each reply may be, with the model's reasoning: 8,192 by default. */
    public Calling replyTokens(int tokens) {
        replyTokens = within("--max-reply-tokens", tokens, 1_000_000);
        return this;
    }

    /** Asks the judge, of any kind, even where an earlier run holds its answer. */
    public Calling fresh() {
        fresh = true;
        return this;
    }

    public Duration timeout() {
        return timeout;
    }

    public int concurrency() {
        return concurrency;
    }

    public int replyTokens() {
        return replyTokens;
    }

    public boolean isFresh() {
        return fresh;
    }

    private static int within(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw new Refusal(option + ": expected a number from 1 to " + most);
        }
        return value;
    }
}
