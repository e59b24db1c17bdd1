package dev.sillok.input.fetch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.text.documents.Documents;
import dev.sillok.text.documents.Refresh;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import okhttp3.Dns;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Gets one URL. It follows redirects itself, so that each is checked, and connects to the addresses that it checked. */
final class Client implements AutoCloseable {
    static final String NAME = "Sillok";

    private static final Set<Integer> BUSY = Set.of(429, 502, 503, 504);
    private static final int REDIRECTS = 20;
    private static final int RETRIES = 2;
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(20);

    /** @param url where the redirects ended */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    record Page(HttpUrl url, byte[] bytes, @Nullable String type) {}

    /** No second look-up can then give another answer. Equal answers share their connections. */
    private record Pinned(List<InetAddress> addresses) implements Dns {
        @Override
        public List<InetAddress> lookup(String host) {
            return addresses;
        }
    }

    private final Map<String, Host> hosts = new ConcurrentHashMap<>();
    private final ExecutorService lookups = Executors.newCachedThreadPool(Visit.THREADS);
    private final OkHttpClient http;
    private final Guard guard;
    private final Duration timeout;
    private final String agent;

    Client(Fetching how, Set<HostAndPort> allowed) {
        this.guard = new Guard(Set.copyOf(allowed), requireNonNullElse(how.resolver, Dns.SYSTEM));
        this.timeout = how.timeout;
        this.agent = NAME + " (citation checker" + (how.contact == null ? "" : "; " + how.contact) + ")";
        this.http = new OkHttpClient.Builder()
                .proxy(Proxy.NO_PROXY) // A proxy would look the name up again, out of the guard's sight.
                .socketFactory(how.sockets)
                .followRedirects(false)
                .readTimeout(Duration.ZERO)
                .build();
    }

    /**
     * @param permission is asked before each request, and may refuse it
     * @throws Unfetched for anything but a whole page
     */
    Page get(String url, Consumer<HttpUrl> permission) {
        try {
            return new Journey(Guard.checked(HttpUrl.parse(url))).travel(permission);
        } catch (SocketTimeoutException e) {
            throw new Unfetched(Unreadable.State.TIMED_OUT, "its server did not take the connection");
        } catch (InterruptedIOException | TimeoutException e) {
            throw new Unfetched(Unreadable.State.TIMED_OUT, "not whole within " + timeout.toSeconds() + " seconds");
        } catch (UnknownHostException e) {
            throw new Unfetched(Unreadable.State.UNREACHABLE, "its host's name was not found");
        } catch (IOException | IllegalArgumentException e) { // The client throws the second for some hostile headers.
            throw new Unfetched(
                    Unreadable.State.UNREACHABLE,
                    "the connection failed (" + e.getClass().getSimpleName() + ")");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while fetching");
        }
    }

    /** The requests for one page. Its time runs only while one of them has its turn. */
    private final class Journey {
        private final Stopwatch watch = Stopwatch.createUnstarted();
        private final PageCookies cookies = new PageCookies();
        private HttpUrl url;
        private int redirects;
        private int retries;

        Journey(HttpUrl url) {
            this.url = url;
        }

        Page travel(Consumer<HttpUrl> permission) throws IOException, InterruptedException, TimeoutException {
            while (true) {
                permission.accept(url);
                Host host = hosts.computeIfAbsent(url.host(), name -> new Host());
                host.enter();
                watch.start();
                try (Response response = ask()) {
                    if (response.isRedirect()) {
                        redirect(response.header("Location"));
                    } else if (!isPutOff(response, host)) {
                        Page page = read(response);
                        host.served();
                        Optional<String> refresh = Refresh.of(page.bytes(), page.type(), url.toString());
                        if (refresh.isEmpty()) {
                            return page;
                        }
                        redirect(refresh.get());
                    }
                } catch (InterruptedIOException | TimeoutException e) {
                    host.stalled();
                    throw e;
                } finally {
                    watch.stop();
                    host.leave();
                }
            }
        }

        private Response ask() throws IOException, InterruptedException, TimeoutException {
            var request = new Request.Builder()
                    .url(url)
                    .header("User-Agent", agent)
                    .header("Accept", "text/html, application/pdf;q=0.9, */*;q=0.8")
                    .build();
            return http.newBuilder()
                    .dns(new Pinned(addresses()))
                    .cookieJar(cookies)
                    .callTimeout(millisLeft(), TimeUnit.MILLISECONDS)
                    .build()
                    .newCall(request)
                    .execute();
        }

        /** On another thread, as the system's resolver cannot be given a time limit. */
        private List<InetAddress> addresses() throws IOException, InterruptedException, TimeoutException {
            HttpUrl asked = url;
            try {
                return lookups.submit(() -> guard.addresses(asked)).get(millisLeft(), TimeUnit.MILLISECONDS);
            } catch (ExecutionException e) {
                Throwable cause = requireNonNull(e.getCause());
                Throwables.throwIfUnchecked(cause);
                throw (IOException) cause;
            }
        }

        private long millisLeft() {
            return Math.max(1, timeout.minus(watch.elapsed()).toMillis());
        }

        private void redirect(@Nullable String location) {
            if (++redirects > REDIRECTS) {
                throw new Unfetched(Unreadable.State.UNREACHABLE, "it redirects more than " + REDIRECTS + " times");
            }
            url = Guard.checked(location == null ? null : url.resolve(location));
        }

        private boolean isPutOff(Response response, Host host) {
            if (!BUSY.contains(response.code())) {
                return false;
            }
            Optional<Duration> asked = Optional.ofNullable(response.header(RetryAfter.HEADER))
                    .flatMap(header -> RetryAfter.of(header, Instant.now()));
            if (asked.isPresent() && asked.get().compareTo(LONGEST_PAUSE) > 0) {
                Unreadable busy = Unfetched.of(response.code()).why();
                throw new Unfetched(
                        busy.state(),
                        "%s, and asks for a wait of more than %s seconds"
                                .formatted(busy.detail(), LONGEST_PAUSE.toSeconds()));
            }
            if (retries++ == RETRIES) {
                asked.ifPresent(host::pause);
                host.stalled();
                return false;
            }
            host.pause(asked.orElse(Duration.ofSeconds(retries)));
            return true;
        }

        private Page read(Response response) throws IOException {
            if (response.code() != 200 && response.code() != 203) {
                throw Unfetched.of(response.code());
            }
            // The client takes this header away when it unpacks gzip, which is all that it offers to take.
            if (!"identity".equalsIgnoreCase(response.header("Content-Encoding", "identity"))) {
                throw new Unfetched(Unreadable.State.UNSUPPORTED, "it is compressed in a way that was not asked for");
            }
            byte[] bytes = requireNonNull(response.body()).byteStream().readNBytes(Documents.MAX_BYTES + 1);
            if (bytes.length > Documents.MAX_BYTES) {
                throw new Unfetched(
                        Unreadable.State.OVERSIZED,
                        String.format(Locale.ROOT, "over the limit of %,d bytes", Documents.MAX_BYTES));
            }
            return new Page(url, bytes, response.header("Content-Type"));
        }
    }

    @Override
    public void close() {
        lookups.shutdownNow();
        http.dispatcher().cancelAll();
        http.connectionPool().evictAll();
    }
}
