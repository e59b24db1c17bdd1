package dev.sillok.check.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.Caps;
import dev.sillok.ledger.Content;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts a run's calls and tokens against its caps. */
public final class Spending {
    /** What a request in flight may yet cost, with its retries and its repair. */
    private static final int CALLS_IN_RESERVE = 8;

    private static final long TOKENS_IN_RESERVE = 32_000;

    /** A low guess at the bytes in a token, so that unknown usage is counted high. */
    private static final int TOKEN_BYTES = 3;

    private final Caps caps;
    private long calls;
    private long tokens;

    public Spending(Caps caps) {
        this.caps = caps;
    }

    public void pay(Call call) {
        if (call.reachedAModel()) {
            calls++;
            tokens += tokens(call.usage().inputTokens(), call.prompt())
                    + tokens(call.usage().outputTokens(), call.reply());
        }
    }

    private static long tokens(@Nullable Integer reported, @Nullable Content text) {
        return reported != null
                ? reported
                : Optional.ofNullable(text).flatMap(Content::find).orElse("").getBytes(UTF_8).length / TOKEN_BYTES;
    }

    public boolean isOutOfCalls() {
        return calls >= caps.calls();
    }

    public boolean isOutOfTokens() {
        return tokens >= caps.tokens();
    }

    /** Whether another request may start beside these. Near a cap they go one by one, so that none starts past it. */
    public boolean hasRoomBeside(int inFlight) {
        return inFlight == 0
                || (calls + (long) inFlight * CALLS_IN_RESERVE < caps.calls()
                        && tokens + inFlight * TOKENS_IN_RESERVE < caps.tokens());
    }
}
