package dev.sillok.check.judge;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/**
 * Gets a model's files from Hugging Face, a mirror of it, or its cache on this machine.
 *
 * @param patience how long a download may go without a byte
 */
record Hub(HubSettings settings, Duration patience, DownloadProgress progress) {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String COMMIT = "[0-9a-f]{40}";

    Hub(Map<String, String> environment, DownloadProgress progress) {
        this(new HubSettings(environment), PATIENCE, progress);
    }

    /**
     * Gets the file that the target is named for, and checks it against the pinned hash, or else the hub's own.
     *
     * @param parts where what has arrived of it is kept for the next run, if this one fails
     * @return the commit that the revision stands for, if that is known, or else the revision
     */
    String download(Repository repository, String revision, Path target, Path parts) throws IOException {
        String file = String.valueOf(target.getFileName());
        Optional<Path> copy = new HubCache(settings.cache()).find(repository, revision, file);
        if (copy.isPresent()) {
            Files.copy(copy.get(), target);
            return repository.isPinned() ? revision : HubCache.commitOf(copy.get());
        }
        if (settings.isOffline()) {
            throw new Refusal("HF_HUB_OFFLINE is set, and %s of %s is not in %s. %s"
                    .formatted(file, repository.name(), settings.cache(), ModelStore.HOW_TO_SUPPLY));
        }
        // A branch may have moved by the next run, so only a commit's bytes are kept.
        Path part = revision.matches(COMMIT) ? parts.resolve(revision + "-" + file + ".part") : target;
        Response response = get(repository, revision, file, part);
        Files.move(part, target);
        Optional<Hash> expected = Optional.ofNullable(repository.hashes().get(file))
                .or(() -> header(response, "X-Linked-ETag", "[0-9a-f]{64}").map(Hash::fromHex));
        if (expected.isPresent() && !expected.get().equals(FileHashes.compute(target))) {
            throw failure(repository, file, "what arrived does not have the SHA-256 " + expected.get());
        }
        return repository.isPinned()
                ? revision
                : header(response, "X-Repo-Commit", COMMIT).orElse(revision);
    }

    private Response get(Repository repository, String revision, String file, Path part) {
        var request = new Request.Builder()
                .url(settings.address()
                        .newBuilder()
                        .addPathSegments(String.join("/", repository.name(), "resolve", revision, file))
                        .build())
                .header("Accept-Encoding", "identity");
        // The client drops this header at a redirect to another scheme, host or port.
        settings.token().ifPresent(token -> request.header("Authorization", "Bearer " + token));
        OkHttpClient client = settings.proxied(new OkHttpClient.Builder())
                .followSslRedirects(!settings.address().isHttps())
                .connectTimeout(Duration.ofSeconds(20))
                .readTimeout(patience)
                .build();
        try {
            Response response = new Download(client, request.build(), part, progress).run();
            if (!response.isSuccessful()) {
                throw failure(repository, file, explain(response.code()));
            }
            return response;
        } catch (IOException e) {
            throw failure(repository, file, requireNonNullElse(e.getMessage(), "no connection"));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(repository, file, "interrupted");
        } finally {
            client.dispatcher().executorService().shutdown();
            client.connectionPool().evictAll();
        }
    }

    /** The hub gives these with its redirect to the server that holds the file. */
    private static Optional<String> header(Response response, String name, String form) {
        return Stream.iterate(response, Objects::nonNull, Response::priorResponse)
                .flatMap(one -> one.headers(name).stream())
                .map(value -> value.replace("\"", ""))
                .filter(value -> value.matches(form))
                .findFirst();
    }

    /** Hugging Face answers 401 for a name that does not exist. */
    private static String explain(int status) {
        String meaning = status == 401 || status == 403 || status == 404
                ? ", so the name is wrong, or the file needs another HF_TOKEN"
                : "";
        return "the answer was HTTP " + status + meaning;
    }

    private Refusal failure(Repository repository, String file, String why) {
        return new Refusal("cannot fetch %s of %s from %s: %s. Try again, or set HF_ENDPOINT to a mirror. %s"
                .formatted(file, repository.name(), settings.address().host(), why, ModelStore.HOW_TO_SUPPLY));
    }
}
