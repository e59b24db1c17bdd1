package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Edge.Status;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Locators;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks up the source that a mention means: by page, by id or title, or by outlet and story. */
final class Directory {
    /** An outlet with more sources than this is searched by keyword. */
    private static final int MOST_PER_KEY = 16;

    private final Map<String, Versions> pages = new HashMap<>();
    private final Map<String, List<LinkedSource>> titles = new HashMap<>();
    private final Map<String, Outlet> outlets = new HashMap<>();
    private final Set<String> excluded = new HashSet<>();

    Directory(Collection<Imprint> excluded) {
        for (Imprint imprint : excluded) {
            Optional.ofNullable(imprint.url()).map(Locators::page).ifPresent(this.excluded::add);
            this.excluded.addAll(LinkedSource.titles(imprint));
        }
    }

    /** Enters a source, and gives its edges to other versions of its page. */
    List<Edge> enter(LinkedSource source) {
        LinkedSource.titles(source.imprint()).forEach(title -> shelve(titles, title, source));
        source.outlets.forEach(name ->
                outlets.computeIfAbsent(name, key -> new Outlet()).sources.add(source));
        if (source.page.isEmpty()) {
            return List.of();
        }
        Versions versions = pages.get(source.page.get());
        if (versions == null) {
            pages.put(source.page.get(), new Versions(source));
            return List.of();
        }
        return versions.add(source);
    }

    Edge resolve(LinkedSource citing, Mention mention) {
        if (mention.form() == Mention.Form.VAGUE) {
            return mention.edge(null, Status.UNRESOLVED);
        }
        Optional<LinkedSource> upstream = mention.form() == Mention.Form.URL
                ? Optional.ofNullable(pages.get(mention.key())).map(versions -> versions.seenBy(citing))
                : named(citing, mention);
        return upstream.map(source -> mention.edge(source.number(), Status.DIRECT))
                .orElseGet(
                        () -> mention.edge(null, excluded.contains(mention.key()) ? Status.EXCLUDED : Status.DECLARED));
    }

    private Optional<LinkedSource> named(LinkedSource citing, Mention mention) {
        List<LinkedSource> titled = titles.getOrDefault(mention.key(), List.of());
        Outlet outlet = outlets.get(mention.key());
        Stream<LinkedSource> published = outlet == null ? Stream.empty() : outlet.near(citing);
        // "Source: minutes.txt" means that text, whatever it is about.
        boolean exact = mention.whole() && mention.kind() == Edge.Kind.CITES;
        return Stream.concat(
                        titled.stream().filter(source -> exact || source.story().mayBe(citing.story())),
                        published.filter(source -> source.story().mayBe(citing.story())))
                .filter(source -> !source.isVersionOf(citing))
                .min(Comparator.comparing(
                                (LinkedSource source) -> citing.imprint().isBefore(source.imprint()))
                        .thenComparingDouble(source -> -source.story().likeness(citing.story()))
                        .thenComparing(LinkedSource.OLDEST_FIRST))
                .map(source -> source.page
                        .map(pages::get)
                        .filter(page -> !exact)
                        .map(page -> page.seenBy(citing))
                        .orElse(source));
    }

    private static <K> void shelve(Map<K, List<LinkedSource>> byKey, K key, LinkedSource source) {
        List<LinkedSource> filed = byKey.computeIfAbsent(key, absent -> new ArrayList<>(1));
        if (filed.size() < MOST_PER_KEY) {
            filed.add(source);
        }
    }

    /** The sources of one outlet. They are indexed only once a text names it. */
    private static final class Outlet {
        final List<LinkedSource> sources = new ArrayList<>(1);
        private final Map<Integer, List<LinkedSource>> byKeyword = new HashMap<>();
        private int indexed;

        Stream<LinkedSource> near(LinkedSource citing) {
            if (sources.size() <= MOST_PER_KEY) {
                return sources.stream();
            }
            for (; indexed < sources.size(); indexed++) {
                LinkedSource source = sources.get(indexed);
                IntStream.of(source.story().headings()).forEach(keyword -> shelve(byKeyword, keyword, source));
            }
            return IntStream.of(citing.story().headings())
                    .boxed()
                    .flatMap(keyword -> byKeyword.getOrDefault(keyword, List.of()).stream())
                    .distinct();
        }
    }
}
