package dev.sillok.ledger.witness;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.ledger.witness.WitnessFailure.Kind;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A witness's {@code add-checkpoint} address, with limits on how long and how much it may answer. */
final class Endpoint {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_ANSWER_BYTES = 64 * 1024;

    private final URI url;
    private final Duration timeout;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    Endpoint(URI url, Duration timeout) {
        boolean web = "https".equalsIgnoreCase(url.getScheme()) || "http".equalsIgnoreCase(url.getScheme());
        boolean plain = url.getRawUserInfo() == null && url.getRawQuery() == null && url.getRawFragment() == null;
        if (!web || !plain || url.getHost() == null || url.getPort() > MAX_PORT) {
            // Not quoted, as it may hold a password.
            throw new Refusal("a witness's URL has the form https://HOST[:PORT][/PATH], or the same with http, "
                    + "and no user, query or fragment");
        }
        this.url = url;
        this.timeout = timeout;
    }

    HttpResponse<byte[]> post(byte[] body) {
        // People paste the whole address as often as its prefix.
        String prefix = url.toASCIIString().replaceFirst("(?<!/)(/+add-checkpoint)?/*$", "");
        var request = HttpRequest.newBuilder(URI.create(prefix + "/add-checkpoint"))
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        var pending = http.sendAsync(request, head -> new CappedBody(MAX_ANSWER_BYTES));
        try {
            // A request's own timeout ends with the headers, and would let a body trickle in for ever.
            HttpResponse<byte[]> answer = pending.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
            if (answer.body().length > MAX_ANSWER_BYTES) {
                throw failure(Kind.BAD_ANSWER, "answered with more than " + MAX_ANSWER_BYTES + " bytes");
            }
            return answer;
        } catch (TimeoutException e) {
            throw failure(Kind.UNAVAILABLE, "did not answer within " + timeout.toSeconds() + " seconds");
        } catch (ExecutionException e) {
            // The cause is not kept, since the client repeats what the server sent in its messages.
            throw failure(
                    Kind.UNAVAILABLE,
                    e.getCause() instanceof ConnectException
                            ? "cannot be reached; check the address and the network"
                            : "gave no usable answer: " + Printable.quote(String.valueOf(e.getCause())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(Kind.UNAVAILABLE, "had not answered when the wait was interrupted");
        } finally {
            pending.cancel(true);
        }
    }

    WitnessFailure failure(Kind kind, String problem) {
        return new WitnessFailure(kind, url, problem);
    }
}
