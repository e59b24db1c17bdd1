package dev.sillok.check.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Throwables;
import dev.sillok.circuit.Call.Outcome;
import dev.sillok.ledger.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the HTTP routes share. An SDK sends the request, and the reply is read here, up to a limit. Nothing is kept of
 * an SDK's message, as it may repeat the key.
 */
record Http(Duration timeout, String key) {
    /** A kept connection that the server has since dropped would use up an attempt, and a new one costs little. */
    static final String CLOSE = "close";

    private static final ObjectMapper JSON = Json.mapper().build();

    /** A shorter key is a placeholder, and may well be a word of an honest reply. */
    private static final int SHORTEST_SECRET = 12;

    /** Thrown from within an SDK as soon as the headers are in, so that it never reads the whole body. */
    static final class Unsuccessful extends RuntimeException {
        private final int status;
        private final String retryAfter;
        private final Complaint complaint;

        Unsuccessful(int status, List<String> retryAfter, InputStream body) {
            this.complaint = Complaint.of(status, body);
            this.status = status;
            this.retryAfter = retryAfter.stream().findFirst().orElse("");
        }

        private Attempt attempt() {
            if (complaint == Complaint.NO_CREDIT) {
                return Attempt.failed(Outcome.FAILED, status, Attempt.NO_CREDIT);
            }
            if (complaint == Complaint.RENAMED_LIMIT) {
                return Attempt.failed(Outcome.FAILED, status, Attempt.RENAMED_LIMIT);
            }
            Attempt failed = Attempt.failed(
                    status == 429 ? Outcome.RATE_LIMITED : Outcome.FAILED,
                    status,
                    "the server answered with HTTP " + status + hint());
            return status == 408 || status == 429 || status >= 500 ? failed.retriedAfter(retryAfter) : failed;
        }

        private String hint() {
            return switch (status) {
                case 301, 302, 303, 307, 308 -> ", and redirects are not followed";
                case 400, 413, 422 -> ": the model may not take a JSON schema, or this many tokens";
                case 401, 403 -> ": check the key";
                case 404 -> ": check the model's name and the base URL";
                default -> "";
            };
        }
    }

    Attempt exchange(Supplier<InputStream> request, Function<JsonNode, Attempt> reader) {
        byte[] bytes;
        try (InputStream body = request.get()) {
            bytes = body.readNBytes(Attempt.MOST_BYTES + 1);
        } catch (IOException | RuntimeException e) {
            return failure(e);
        }
        return bytes.length > Attempt.MOST_BYTES ? Attempt.TOO_LONG : read(bytes, reader);
    }

    private Attempt read(byte[] bytes, Function<JsonNode, Attempt> reader) {
        try {
            Attempt attempt = reader.apply(JSON.readTree(bytes));
            return key.length() >= SHORTEST_SECRET && attempt.text().contains(key)
                    ? Attempt.failed(Outcome.FAILED, null, "the reply held the key, and was dropped")
                    : attempt;
        } catch (IOException e) {
            return Attempt.failed(Outcome.FAILED, null, "the server's reply is not JSON");
        }
    }

    private Attempt failure(Exception thrown) {
        for (Throwable cause : Throwables.getCausalChain(thrown)) {
            if (cause instanceof Unsuccessful unsuccessful) {
                return unsuccessful.attempt();
            }
            if (cause instanceof InterruptedIOException) {
                return Attempt.timedOut(timeout);
            }
        }
        String kind = Throwables.getRootCause(thrown).getClass().getSimpleName();
        return Attempt.failed(Outcome.FAILED, null, "the connection failed (" + kind + ")")
                .retriedAfter("");
    }
}
