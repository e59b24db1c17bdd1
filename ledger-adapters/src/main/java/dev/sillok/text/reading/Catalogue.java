package dev.sillok.text.reading;

import static java.util.Comparator.comparingInt;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import dev.sillok.text.blocks.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the sources that references name. It looks only among those that the user gave, and opens nothing. */
final class Catalogue {
    /** An entry is searched for a title in this many of its parts and characters. */
    private static final int PARTS = 12;

    private static final int REACH = 1_000;

    private static final Pattern PART = Pattern.compile("(?:[^,.;:|()\"“”–— ]++|[.,:](?=[\\p{L}\\d])| (?!- ))++");

    private final List<Source> sources;
    private final Map<String, Source> ids = new HashMap<>();
    private final Map<String, List<Source>> pages = new HashMap<>();
    private final Map<String, List<Source>> files = new HashMap<>();
    private final Map<String, List<Source>> titles = new HashMap<>();
    private final Map<String, Set<String>> pagesByFile = new HashMap<>();
    private final Map<Reference, List<String>> resolved = new HashMap<>();

    /** @param urls all that the report has, as a file's name stands for a URL only if just one ends in it */
    Catalogue(List<Source> supplied, Stream<String> urls) {
        this.sources = new ArrayList<>(supplied);
        for (Source source : supplied) {
            ids.put(source.id(), source);
            page(source).ifPresent(page -> index(pages, page, source));
            index(files, file(source.id()), source);
            Optional.ofNullable(source.imprint().title()).ifPresent(title -> index(titles, plain(title), source));
        }
        urls.forEach(url -> pagesByFile
                .computeIfAbsent(file(url), unused -> new HashSet<>())
                .add(Pages.key(url).orElse("")));
    }

    private static void index(Map<String, List<Source>> index, String key, Source source) {
        if (!key.isEmpty()) {
            index.computeIfAbsent(key, unused -> new ArrayList<>()).add(source);
        }
    }

    /** Those that were given, and then the cited pages that were not. */
    List<Source> sources() {
        return sources;
    }

    boolean has(Reference reference) {
        return !find(reference).isEmpty();
    }

    /** The ids of what it cites. A URL with no saved copy becomes a source that is still to be fetched. */
    List<String> resolve(Reference reference) {
        return resolved.computeIfAbsent(reference, unused -> {
            List<Source> found = find(reference);
            String address = reference.address();
            if (found.isEmpty() && address != null && Links.isPage(address)) {
                String url = address.split("#", 2)[0].replace(" ", "%20");
                found = List.of(ids.computeIfAbsent(url, this::unfetched));
            }
            return found.stream().map(Source::id).toList();
        });
    }

    private Source unfetched(String url) {
        Source source = Source.at(url);
        sources.add(source);
        Pages.key(url).ifPresent(page -> index(pages, page, source));
        return source;
    }

    private List<Source> find(Reference reference) {
        String address = reference.address();
        if (address == null || !Links.isPage(address)) {
            return Stream.concat(Stream.ofNullable(address), names(reference.words()))
                    .map(this::named)
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(List.of());
        }
        List<Source> saved = Pages.key(address).map(pages::get).orElse(null);
        if (saved != null) {
            return saved;
        }
        // A source that says it came from another page is not this one, whatever it is called.
        String file = file(address);
        boolean telling = file.contains(".")
                && !file.startsWith("index.")
                && pagesByFile.getOrDefault(file, Set.of()).size() <= 1;
        return Stream.concat(
                        Stream.of(telling ? only(files, file) : List.<Source>of()),
                        names(reference.words()).map(name -> only(titles, plain(name))))
                .filter(found -> !found.isEmpty() && page(found.get(0)).isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Source> named(String name) {
        if (ids.containsKey(name)) {
            return List.of(ids.get(name));
        }
        return Stream.of(
                        only(files, file(name)),
                        only(titles, plain(name)),
                        pages.getOrDefault(Pages.key(name).orElse(""), List.of()))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** A name that fits several sources fits none, unless they are versions of one page. */
    private static List<Source> only(Map<String, List<Source>> index, String key) {
        List<Source> found = index.getOrDefault(key, List.of());
        return found.size() < 2
                        || found.stream()
                                .allMatch(source ->
                                        page(source).isPresent() && page(source).equals(page(found.get(0))))
                ? found
                : List.of();
    }

    /** An entry as a whole, and then each run of its parts, the longest first. */
    private static Stream<String> names(String entry) {
        List<MatchResult> parts = PART.matcher(entry)
                .region(0, Math.min(entry.length(), REACH))
                .results()
                .limit(PARTS)
                .toList();
        Stream<String> runs = IntStream.range(0, parts.size())
                .boxed()
                .flatMap(first -> parts.subList(first, parts.size()).stream()
                        .map(last -> entry.substring(parts.get(first).start(), last.end())
                                .strip()))
                .filter(name -> name.codePoints().anyMatch(Character::isLetter))
                .sorted(comparingInt(String::length).reversed());
        return Stream.concat(Stream.of(entry), runs);
    }

    private static Optional<String> page(Source source) {
        return source.imprint()
                .page()
                .or(() -> Optional.of(source.id()).filter(Links::isPage).flatMap(Pages::key));
    }

    private static String file(String path) {
        String bare = path.split("[?#]", 2)[0].replace("%20", " ");
        return bare.substring(Math.max(bare.lastIndexOf('/'), bare.lastIndexOf('\\')) + 1);
    }

    /** A title without its case, quotation marks and punctuation. */
    private static String plain(String title) {
        return String.join(" ", Wording.words(title.toLowerCase(Locale.ROOT).replace('’', '\'')));
    }
}
