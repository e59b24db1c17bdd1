package dev.sillok.input.fetch;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.sillok.input.sources.Publishers;
import dev.sillok.run.Progress;
import dev.sillok.run.Source;
import dev.sillok.run.Web;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.text.documents.Documents;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** One run's time on the web. It fetches side by side, each URL once, and starts nothing until it is first asked. */
public final class Visit implements Web, AutoCloseable {
    public static final Unreadable KEPT_OUT =
            new Unreadable(Unreadable.State.BLOCKED, "its site's robots.txt keeps robots out");

    static final ThreadFactory THREADS = new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("sillok-fetch-%d")
            .build();

    private static final int MOST_URLS = 1000;
    private static final long MOST_BYTES = 200_000_000;
    private static final int AT_ONCE = 16;
    private static final String BASIS = "fetched then";

    private final Fetching how;
    private final InstantSource clock;
    private final Consumer<String> notices;
    private final Map<String, Future<Source>> asked = new HashMap<>();
    private final Map<String, Iterator<Executor>> lanes = new HashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final Set<String> said = ConcurrentHashMap.newKeySet();

    /** Parsing takes far more memory than waiting does. */
    private final Semaphore readers = new Semaphore(2);

    private @Nullable Equipment equipment;

    private record Equipment(
            ExecutorService threads,
            Client client,
            Robots robots,
            @Nullable Searxng searxng) {}

    public Visit(Fetching how, InstantSource clock, Consumer<String> notices) {
        this.how = how;
        this.clock = clock;
        this.notices = notices;
    }

    /** The same sources, with each that awaits fetching replaced by its page, or by why that could not be had. */
    public List<Source> fetch(List<Source> sources, Progress progress) {
        return fetch(sources, false, progress);
    }

    /** The same for links that the user did not choose, which a site may keep robots from. */
    public List<Source> crawl(List<Source> sources, Progress progress) {
        return fetch(sources, true, progress);
    }

    @Override
    public List<Source> follow(List<String> links) {
        return crawl(links.stream().map(Locators::url).map(Source::at).toList(), Progress.NONE);
    }

    private List<Source> fetch(List<Source> sources, boolean asRobot, Progress progress) {
        List<Source> awaited = sources.stream().filter(Source::awaitsFetching).toList();
        if (how.offline || awaited.isEmpty()) {
            return sources;
        }
        List<Future<Source>> coming =
                awaited.stream().map(source -> start(url(source), asRobot)).toList();
        var pages = new ArrayDeque<Source>();
        for (Future<Source> page : coming) {
            progress.update("Fetching sources", pages.size(), coming.size());
            pages.add(await(page));
        }
        progress.update("Fetching sources", pages.size(), coming.size());

        Instant now = clock.instant();
        var all = new ArrayList<Source>();
        sources.forEach(source -> all.add(source.awaitsFetching() ? stamped(source, pages.remove(), now) : source));
        return all;
    }

    private static String url(Source source) {
        return requireNonNull(source.imprint().url());
    }

    private synchronized Future<Source> start(String url, boolean asRobot) {
        if (!asked.containsKey(url) && asked.size() == MOST_URLS) {
            return Futures.immediateFuture(
                    Source.unreadable(url, Unreadable.State.REFUSED, "over the limit of 1,000 URLs in a run"));
        }
        Equipment with = equipment();
        Consumer<HttpUrl> permission = asRobot ? with.robots()::check : any -> {};
        return asked.computeIfAbsent(
                url, unused -> Futures.submit(() -> page(url, with.client(), permission), lane(url, with)));
    }

    /** A host's pages queue in a few lanes, so that a slow host never holds every thread. */
    private Executor lane(String url, Equipment with) {
        String host = Optional.ofNullable(HttpUrl.parse(url)).map(HttpUrl::host).orElse("");
        return lanes.computeIfAbsent(
                        host,
                        unused -> Iterators.cycle(
                                Stream.generate(() -> MoreExecutors.newSequentialExecutor(with.threads()))
                                        .limit(Host.CONNECTIONS)
                                        .toList()))
                .next();
    }

    /** Its imprint has the URL that served it. */
    private Source page(String url, Client client, Consumer<HttpUrl> permission) throws InterruptedException {
        try {
            if (bytes.get() > MOST_BYTES) {
                throw new Unfetched(Unreadable.State.REFUSED, "over the limit of 200,000,000 bytes fetched in a run");
            }
            Client.Page page = client.get(url, permission);
            bytes.addAndGet(page.bytes().length);
            String served = page.url().newBuilder().fragment(null).toString();
            readers.acquire();
            try {
                Source read = Documents.read(url, page.bytes(), served, page.type());
                return read.with(new Imprint(
                        url,
                        served,
                        read.imprint().title(),
                        null,
                        null,
                        read.imprint().publishedAt(),
                        null));
            } finally {
                readers.release();
            }
        } catch (Unfetched e) {
            return Source.unreadable(url, e.why().state(), e.why().detail());
        }
    }

    /** A page's own word for its URL and its publisher is not taken, nor for when this version of it existed. */
    private static Source stamped(Source cited, Source page, Instant now) {
        Imprint read = page.imprint();
        if (page.unreadable() != null) {
            return Source.unreadable(
                    cited.id(),
                    url(cited),
                    page.unreadable().state(),
                    page.unreadable().detail());
        }
        var imprint = new Imprint(cited.id(), url(cited), read.title(), null, null, read.publishedAt(), null);
        var availability = new Source.Availability(now, BASIS, read.url());
        return Publishers.withDomain(new Source(imprint, page.text(), null, availability, page.extraction()));
    }

    private static Source await(Future<Source> page) {
        try {
            return page.get();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while fetching");
        }
    }

    @Override
    public boolean searches() {
        return !how.offline && how.searxng != null;
    }

    @Override
    public Optional<List<String>> search(String query) {
        try {
            return Optional.of(requireNonNull(equipment().searxng()).search(query));
        } catch (Unfetched e) {
            String hint =
                    e.why().state() == Unreadable.State.BLOCKED ? "; is json among the formats in its settings?" : "";
            if (said.add(e.why().detail())) {
                notices.accept(
                        "a search on the SearXNG server failed: " + e.why().detail() + hint);
            }
            return Optional.empty();
        }
    }

    private synchronized Equipment equipment() {
        if (equipment == null) {
            var client = new Client(how, how.allowed);
            equipment = new Equipment(
                    Executors.newFixedThreadPool(AT_ONCE, THREADS),
                    client,
                    new Robots(client),
                    how.searxng == null ? null : new Searxng(how.searxng, how));
        }
        return equipment;
    }

    @Override
    public synchronized void close() {
        if (equipment != null) {
            asked.values().forEach(page -> page.cancel(true));
            equipment.threads().shutdown();
            equipment.client().close();
            Optional.ofNullable(equipment.searxng()).ifPresent(Searxng::close);
        }
    }
}
