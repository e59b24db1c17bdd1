package dev.sillok.text.reading;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the sources that references name. It looks only among those that the user gave, and opens nothing. */
final class Catalogue {
    /** An extension starts with a letter, unlike the end of "v1.2". */
    static final String FILE = "[^\\s,;:()\\[\\]\"“”†]{1,200}?\\.[a-zA-Z][a-zA-Z\\d]{1,7}+(?![\\p{L}\\d/]|\\.\\p{L})";

    private static final Pattern FILES = Pattern.compile("(?<![^\\s,;:(\\[\"“])" + FILE);
    private static final Pattern EXTENSION = Pattern.compile("\\.[a-zA-Z][a-zA-Z\\d]{1,7}$");
    private static final Pattern PIN = Pattern.compile("[,:]? " + Terms.PIN + "\\.?$|\\.$");

    private final List<Source> sources;
    private final Map<String, Source> ids = new HashMap<>();
    private final Map<String, List<Source>> pages = new HashMap<>();
    private final Map<String, List<Source>> files = new HashMap<>();
    private final Map<String, List<Source>> stems = new HashMap<>();
    private final Titles titles = new Titles();
    private final Map<String, Set<String>> pagesByFile = new HashMap<>();
    private final Map<Reference, List<Source>> fitting = new HashMap<>();
    private final Map<String, Source> unsaved = new HashMap<>();

    /** @param urls all that the report has, as a file's name stands for a URL only if just one ends in it */
    Catalogue(List<Source> supplied, Stream<String> urls) {
        this.sources = new ArrayList<>(supplied);
        for (Source source : supplied) {
            ids.put(source.id(), source);
            page(source).ifPresent(page -> index(pages, page, source));
            index(files, file(source.id()), source);
            String stem = Links.isPage(source.id()) ? "" : stem(source.id());
            index(stems, stem, source);
            titles.add(source, stem);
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

    /** Whether any of the given sources fits it. */
    boolean has(Reference reference) {
        return !fitting(reference).isEmpty();
    }

    /** Whether a source is by this author and of this year, as in "Ferro, 2021". */
    boolean hasAuthor(String words) {
        return titles.hasAuthor(words);
    }

    boolean hasPage(String url) {
        return Pages.key(Links.address(url)).filter(pages::containsKey).isPresent();
    }

    /** Whether the words are the title of what the reference leads to. */
    boolean isTitle(String words, Reference reference) {
        return fitting(reference).stream().anyMatch(source -> titles.areOf(words, source));
    }

    /** A reference that fits several works cites none of them. */
    Statement.Citation<String> citation(Place place, Reference reference) {
        List<Source> found = resolve(reference);
        List<String> named = found.stream().map(Source::id).toList();
        return isOneWork(found)
                ? new Statement.Citation<>(place, named, false, List.of())
                : new Statement.Citation<>(place, List.of(), found.isEmpty() && reference.missing(), named);
    }

    /** A URL with no saved copy becomes a source that is still to be fetched. */
    List<Source> resolve(Reference reference) {
        if (!reference.rivals().isEmpty()) {
            List<List<Source>> each =
                    reference.rivals().stream().map(this::resolve).toList();
            List<Source> all = each.stream().flatMap(List::stream).distinct().toList();
            // The only rival that was supplied is no more likely to be meant than the rest.
            return isOneWork(all) && each.contains(List.of()) ? List.of() : all;
        }
        List<Source> found = fitting(reference);
        String address = reference.address();
        if (!found.isEmpty() || address == null || !Links.isPage(address)) {
            return found;
        }
        String url = Pages.withoutAnchor(address).replace(" ", "%20");
        return List.of(unsaved.computeIfAbsent(
                Pages.key(url).orElse(url), unused -> ids.computeIfAbsent(url, this::unfetched)));
    }

    private Source unfetched(String url) {
        Source source = Source.at(url);
        sources.add(source);
        return source;
    }

    private List<Source> fitting(Reference reference) {
        return fitting.computeIfAbsent(reference, unused -> {
            String address = reference.address();
            return address != null && Links.isPage(address)
                    ? at(address, reference.words())
                    : named(address, reference.words());
        });
    }

    private List<Source> at(String url, String words) {
        List<Source> saved = Pages.key(url).map(pages::get).orElse(null);
        if (saved != null) {
            // Not every application marks its routes, so copies that differ in their fragments are told apart by them.
            String fragment = fragment(url);
            Function<Source, String> own =
                    source -> fragment(requireNonNullElse(source.imprint().url(), source.id()));
            return fragment.isEmpty() || saved.stream().map(own).noneMatch(fragment::equals)
                    ? saved
                    : saved.stream()
                            .filter(source -> List.of("", fragment).contains(own.apply(source)))
                            .toList();
        }
        // A source that says it came from another page is not this one, whatever it is called.
        String file = file(url);
        boolean telling = file.contains(".")
                && !file.startsWith("index.")
                && pagesByFile.getOrDefault(file, Set.of()).size() <= 1;
        return Stream.of(telling ? files.getOrDefault(file, List.of()) : List.<Source>of(), titles.find(words, false))
                .filter(found -> isOneWork(found) && page(found.get(0)).isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private List<Source> named(@Nullable String path, String words) {
        Stream<String> mentioned =
                FILES.matcher(words).results().map(MatchResult::group).limit(Drafts.CITATIONS);
        return Stream.concat(Stream.of(path, words, PIN.matcher(words).replaceFirst("")), mentioned)
                .filter(Objects::nonNull)
                .map(this::called)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseGet(() -> titles.find(words, true));
    }

    /** By its id, its page, or its file's name, which may have been saved in another format. */
    private List<Source> called(String name) {
        if (ids.containsKey(name)) {
            return List.of(ids.get(name));
        }
        List<Source> saved = Pages.key(name).map(pages::get).orElse(null);
        if (saved != null) {
            return saved;
        }
        String file = file(name);
        List<Source> namesakes = files.getOrDefault(file, stems.getOrDefault(stem(name), List.of()));
        String path = "/" + name.replace('\\', '/');
        List<Source> placed = namesakes.stream()
                .filter(source -> name.contains("/") && source.id().contains("/"))
                .filter(source -> ("/" + source.id()).endsWith(path) || path.endsWith("/" + source.id()))
                .toList();
        return placed.isEmpty() ? namesakes : placed;
    }

    /** One source, or the versions of one page. */
    private static boolean isOneWork(List<Source> found) {
        return found.size() == 1
                || (!found.isEmpty()
                        && found.stream()
                                .allMatch(source ->
                                        page(source).isPresent() && page(source).equals(page(found.get(0)))));
    }

    private static Optional<String> page(Source source) {
        return source.imprint()
                .page()
                .or(() -> Optional.of(source.id()).filter(Links::isPage).flatMap(Pages::key));
    }

    private static String fragment(String url) {
        return url.contains("#")
                ? Pages.decoded(url.substring(url.indexOf('#') + 1).split(":~:", 2)[0])
                : "";
    }

    private static String file(String path) {
        String bare = Pages.decoded(path.split("[?#]", 2)[0]).toLowerCase(Locale.ROOT);
        return bare.substring(Math.max(bare.lastIndexOf('/'), bare.lastIndexOf('\\')) + 1);
    }

    private static String stem(String path) {
        return EXTENSION.matcher(file(path)).replaceFirst("");
    }
}
