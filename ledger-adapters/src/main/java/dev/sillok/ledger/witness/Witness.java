package dev.sillok.ledger.witness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.ConsistencyProof;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.Unproven;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.ledger.witness.WitnessFailure.Kind;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An outside party that cosigns a log's checkpoint only if it extends the last one that it cosigned. */
public final class Witness {

    /** One to learn the witness's size, one to be cosigned, and a few for races with other writers. */
    static final int MAX_REQUESTS = 5;

    static final Duration MAX_CLOCK_SKEW = Duration.ofMinutes(5);

    private static final Duration TIMEOUT = Duration.ofSeconds(15);
    private static final Pattern SIZE = Pattern.compile("(0|[1-9][0-9]{0,18})\n");

    private final Endpoint endpoint;
    private final @Nullable VerifierKey key;
    private final Clock clock;

    /**
     * @param url the witness's submission prefix
     * @param key its cosigner key; without one, its signatures are kept unchecked, for whoever verifies them later
     * @throws Refusal unless the URL is a plain HTTP(S) one and the key is a cosigner's
     */
    public Witness(URI url, @Nullable VerifierKey key) {
        this(url, key, Clock.systemUTC(), TIMEOUT);
    }

    Witness(URI url, @Nullable VerifierKey key, Clock clock, Duration timeout) {
        if (key != null && key.type() != VerifierKey.Type.COSIGNER) {
            throw new Refusal("the key of " + Printable.quote(key.name())
                    + " is a log's key (type 0x01); a witness needs its cosigner key (type 0x04)");
        }
        this.endpoint = new Endpoint(url, timeout);
        this.key = key;
        this.clock = clock;
    }

    /**
     * The checkpoint with this witness's verified cosignature, in place of any earlier one.
     *
     * @param consistencyFrom the proof from an old size to the checkpoint's; asked only for sizes strictly between 0
     *     and the checkpoint's
     * @throws WitnessFailure if there is no such cosignature
     */
    public SignedCheckpoint cosign(SignedCheckpoint checkpoint, LongFunction<List<Hash>> consistencyFrom) {
        long size = checkpoint.checkpoint().size();
        long oldSize = 0;
        for (int request = 0; request < MAX_REQUESTS; request++) {
            List<Hash> path = oldSize == 0 || oldSize == size ? List.of() : consistencyFrom.apply(oldSize);
            HttpResponse<byte[]> answer = endpoint.post(new ConsistencyProof(oldSize, path, checkpoint).bytes());
            if (answer.statusCode() == 200) {
                return accept(checkpoint, answer.body());
            }
            String text = new String(answer.body(), UTF_8);
            if (answer.statusCode() != 409) {
                throw explain(answer.statusCode(), text, oldSize, checkpoint.checkpoint());
            }
            oldSize = sizeSeen(text, oldSize, size);
        }
        throw endpoint.failure(
                Kind.UNAVAILABLE, "named another size in each of " + MAX_REQUESTS + " answers; try again later");
    }

    private SignedCheckpoint accept(SignedCheckpoint checkpoint, byte[] lines) {
        SignedCheckpoint cosigned;
        try {
            if (key == null) {
                return checkpoint.withUnchecked(lines);
            }
            cosigned = checkpoint.withCosignature(lines, key);
        } catch (Malformed | Unproven e) {
            throw endpoint.failure(Kind.BAD_ANSWER, "gave no valid cosignature: " + e.getMessage());
        }
        Instant time = cosigned.cosignatures(List.of(key)).get(0).time();
        if (time.equals(Instant.EPOCH)) {
            throw endpoint.failure(Kind.BAD_ANSWER, "cosigned without a time");
        }
        if (time.isAfter(clock.instant().plus(MAX_CLOCK_SKEW))) {
            throw endpoint.failure(
                    Kind.BAD_ANSWER, "cosigned at " + time + ", which is in the future; its clock or ours is wrong");
        }
        return cosigned;
    }

    /** The size to start from next, as a 409 names it. */
    private long sizeSeen(String text, long oldSize, long size) {
        Matcher digits = SIZE.matcher(text);
        long seen = digits.matches() ? Long.parseUnsignedLong(digits.group(1)) : -1;
        if (seen > size) {
            throw endpoint.failure(
                    Kind.DIVERGED,
                    "has seen this log at size " + seen + ", but this checkpoint has size " + size
                            + ". Unless the log has grown since, that is evidence of a rollback or a fork");
        }
        if (seen >= 0 && seen != oldSize) {
            return seen;
        }
        if (oldSize == size && size > 0) {
            // Version 1.0.0 of the protocol reports a different root of the same size as a 409.
            throw forked(oldSize);
        }
        throw endpoint.failure(Kind.BAD_ANSWER, "reported a conflict, but no size to start from" + said(409, text));
    }

    private WitnessFailure explain(int status, String text, long oldSize, Checkpoint checkpoint) {
        if (status == 422 && oldSize > 0) {
            return forked(oldSize);
        }
        String log = Printable.quote(checkpoint.origin());
        String problem = switch (status) {
            case 404 -> "does not know the log " + log + "; check the URL, or ask its operator to add the log";
            case 403 -> "does not accept the signature; ask its operator to trust the key of " + log;
            case 400, 422 -> "refused the request as invalid";
            case 429 -> "is busy; try again later";
            default ->
                switch (status / 100) {
                    case 3 -> "redirects elsewhere, which is not followed; give its final URL";
                    case 5 -> "is failing; try again later";
                    default -> "did not answer as a witness does; check the URL";
                };
        };
        Kind kind = status == 429 || status >= 500 ? Kind.UNAVAILABLE : Kind.REFUSED;
        return endpoint.failure(kind, problem + said(status, text));
    }

    private WitnessFailure forked(long oldSize) {
        return endpoint.failure(
                Kind.DIVERGED,
                "has seen a different tree for the first " + oldSize
                        + " entries of this log. That is evidence of a fork or of rewritten history");
    }

    private static String said(int status, String text) {
        return " (HTTP " + status + (text.isBlank() ? "" : ": " + Printable.quote(text.strip())) + ")";
    }
}
