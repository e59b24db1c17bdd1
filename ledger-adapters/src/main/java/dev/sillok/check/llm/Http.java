package dev.sillok.check.llm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Throwables;
import dev.sillok.circuit.Call.Outcome;
import dev.sillok.input.fetch.RetryAfter;
import dev.sillok.ledger.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;

/**
 * What the HTTP routes share: one request, sent once, and a reply that is read up to a limit. Nothing is kept of a
 * server's or a client's message, as it may repeat the key.
 */
final class Http {
    private static final ObjectMapper JSON = Json.mapper().build();

    /** A shorter key is a placeholder, and may well be a word of an honest reply. */
    private static final int SHORTEST_SECRET = 12;

    private final String url;
    private final Duration timeout;
    private final String key;
    private final Headers headers;
    private final OkHttpClient client;

    /** @param headers those that bear the key, and any others that the API needs */
    Http(String url, Duration timeout, String key, Map<String, String> headers) {
        this.url = url;
        this.timeout = timeout;
        this.key = key;
        // A kept connection that the server has since dropped would use up an attempt, and a new one costs little.
        this.headers = Headers.of(headers)
                .newBuilder()
                .add("Accept", "application/json")
                .add("Connection", "close")
                .build();
        this.client = new OkHttpClient.Builder()
                .callTimeout(timeout)
                .readTimeout(timeout)
                .writeTimeout(timeout)
                .followRedirects(false)
                .build();
    }

    /** For OpenAI and its likes. A server that needs no key is sent none. */
    static Http bearing(String url, Duration timeout, String key) {
        return new Http(url, timeout, key, key.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + key));
    }

    Attempt exchange(JsonNode request, Function<JsonNode, Attempt> reader) {
        Request post = new Request.Builder()
                .url(url)
                .headers(headers)
                .post(new OneShot(request.toString().getBytes(UTF_8)))
                .build();
        try (Response response = client.newCall(post).execute()) {
            InputStream body = requireNonNull(response.body()).byteStream();
            if (response.code() != 200) {
                return unsuccessful(
                        response.code(),
                        Complaint.of(response.code(), body),
                        requireNonNullElse(response.header(RetryAfter.HEADER), ""));
            }
            byte[] bytes = body.readNBytes(Attempt.MOST_BYTES + 1);
            return bytes.length > Attempt.MOST_BYTES ? Attempt.TOO_LONG : read(bytes, reader);
        } catch (InterruptedIOException e) {
            return Attempt.timedOut(timeout);
        } catch (IOException | NumberFormatException e) { // OkHttp parses a 503's Retry-After as an int.
            String kind = Throwables.getRootCause(e).getClass().getSimpleName();
            return Attempt.failed(Outcome.FAILED, null, "the connection failed (" + kind + ")")
                    .retriedAfter("");
        }
    }

    private static Attempt unsuccessful(int status, Complaint complaint, String retryAfter) {
        if (complaint != Complaint.OTHER) {
            return Attempt.failed(
                    Outcome.FAILED,
                    status,
                    complaint == Complaint.NO_CREDIT ? Attempt.NO_CREDIT : Attempt.RENAMED_LIMIT);
        }
        Attempt failed = Attempt.failed(
                status == 429 ? Outcome.RATE_LIMITED : Outcome.FAILED,
                status,
                "the server answered with HTTP " + status + hint(status));
        return status == 408 || status == 429 || status >= 500 ? failed.retriedAfter(retryAfter) : failed;
    }

    private static String hint(int status) {
        return switch (status) {
            case 301, 302, 303, 307, 308 -> ", and redirects are not followed";
            case 400, 413, 422 -> ": the model may not take a JSON schema, or this many tokens";
            case 401, 403 -> ": check the key";
            case 404 -> ": check the model's name and the base URL";
            default -> "";
        };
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

    /** OkHttp sends a body that it can repeat again by itself, as after a 503, and each attempt must be on record. */
    private static final class OneShot extends RequestBody {
        private final byte[] json;

        OneShot(byte[] json) {
            this.json = json;
        }

        @Override
        public boolean isOneShot() {
            return true;
        }

        @Override
        public MediaType contentType() {
            return MediaType.get("application/json");
        }

        @Override
        public long contentLength() {
            return json.length;
        }

        @Override
        public void writeTo(BufferedSink sink) throws IOException {
            sink.write(json);
        }
    }
}
