package dev.sillok.check.judge;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fetches files from Hugging Face or a mirror of it.
 *
 * @param patience how long a download may go without a byte
 */
record Hub(URI address, Duration patience, DownloadProgress progress) {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    static URI address(@Nullable String endpoint) {
        try {
            return new URI(endpoint == null || endpoint.isBlank() ? "https://huggingface.co" : endpoint.strip());
        } catch (URISyntaxException e) {
            throw new Refusal("HF_ENDPOINT is not an address: " + e.getReason(), e);
        }
    }

    /**
     * Fetches the file that the target is named for, and checks it against the pinned hash, or else the hub's own.
     *
     * @return the commit that the revision stands for, if the hub says, or else the revision
     */
    String download(Repository repository, String revision, Path target) throws IOException {
        String file = String.valueOf(target.getFileName());
        if (address.getHost() == null || !String.valueOf(address.getScheme()).matches("https?")) {
            throw new Refusal("the model hub's address (HF_ENDPOINT) must begin with https:// or http://");
        }
        URI uri = URI.create(String.join(
                "/", address.toString().replaceFirst("/+$", ""), repository.name(), "resolve", revision, file));
        HttpResponse<Path> response;
        try {
            response = get(uri, target);
        } catch (IOException e) {
            throw failure(repository, file, Objects.requireNonNullElse(e.getMessage(), "no connection"));
        }
        if (response.statusCode() != 200) {
            throw failure(repository, file, explain(response.statusCode()));
        }
        Optional<Hash> expected = Optional.ofNullable(repository.hashes().get(file))
                .or(() -> header(response, "X-Linked-ETag", 64).map(Hash::fromHex));
        if (expected.isPresent() && !expected.get().equals(FileHashes.compute(target))) {
            throw failure(repository, file, "what arrived does not have the SHA-256 " + expected.get());
        }
        return repository.isPinned()
                ? revision
                : header(response, "X-Repo-Commit", 40).orElse(revision);
    }

    private HttpResponse<Path> get(URI uri, Path target) throws IOException {
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .connectTimeout(Duration.ofSeconds(20))
                .build();
        Files.createFile(target);
        var total = new AtomicLong();
        BodyHandler<Path> toFile = head -> {
            if (head.statusCode() != 200) {
                return BodySubscribers.replacing(target);
            }
            total.set(head.headers().firstValueAsLong("Content-Length").orElse(0));
            return BodySubscribers.ofFile(target, StandardOpenOption.WRITE);
        };
        Future<HttpResponse<Path>> transfer =
                client.sendAsync(HttpRequest.newBuilder(uri).build(), toFile);
        try {
            return watch(transfer, target, total);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        } finally {
            transfer.cancel(true);
        }
    }

    /** HttpClient has no time-out for a body, so the file is watched as it grows. */
    private HttpResponse<Path> watch(Future<HttpResponse<Path>> transfer, Path target, AtomicLong total)
            throws IOException, ExecutionException, InterruptedException {
        String what = "Downloading " + target.getFileName();
        long done = 0;
        long lastByte = System.nanoTime();
        while (System.nanoTime() - lastByte < patience.toNanos()) {
            try {
                HttpResponse<Path> response = transfer.get(100, TimeUnit.MILLISECONDS);
                if (response.statusCode() == 200) {
                    progress.report(what, Files.size(target), Files.size(target));
                }
                return response;
            } catch (TimeoutException stillRunning) {
                if (Files.size(target) > done) {
                    done = Files.size(target);
                    lastByte = System.nanoTime();
                }
                progress.report(what, done, total.get());
            }
        }
        throw new IOException("nothing arrived for " + patience.toSeconds() + " seconds");
    }

    /** The hub gives these with its redirect to the server that holds the file. */
    private static Optional<String> header(HttpResponse<Path> response, String name, int hexDigits) {
        return Stream.iterate(
                        Optional.of(response), Optional::isPresent, r -> r.flatMap(HttpResponse::previousResponse))
                .flatMap(r -> r.orElseThrow().headers().firstValue(name).stream())
                .map(value -> value.replace("\"", ""))
                .filter(value -> value.matches("[0-9a-f]{" + hexDigits + "}"))
                .findFirst();
    }

    /** Hugging Face answers 401 for a name that does not exist. */
    private static String explain(int status) {
        String meaning = status == 401 || status == 404 ? ", so the name is wrong or the file is not public" : "";
        return "the answer was HTTP " + status + meaning;
    }

    private Refusal failure(Repository repository, String file, String why) {
        return new Refusal("cannot fetch %s of %s from %s: %s. Try again, or set HF_ENDPOINT to a mirror. %s"
                .formatted(file, repository.name(), address.getHost(), why, ModelStore.HOW_TO_SUPPLY));
    }
}
