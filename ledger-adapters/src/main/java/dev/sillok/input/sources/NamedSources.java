package dev.sillok.input.sources;

import static java.util.stream.Collectors.toCollection;

import dev.sillok.run.Source;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Pages;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Sources as a user names them. A URL is kept as it was typed, which a path would not do. */
public record NamedSources(List<Path> paths, List<String> urls) {
    public static NamedSources of(List<String> names) {
        return new NamedSources(
                names.stream().filter(name -> !Pages.isWeb(name)).map(Path::of).toList(),
                names.stream().filter(Pages::isWeb).toList());
    }

    /** These sources, and then the page at each URL that is not among them already. */
    public List<Source> after(List<Source> read) {
        Set<String> pages = read.stream()
                .map(Source::id)
                .filter(Pages::isWeb)
                .map(Locators::key)
                .collect(toCollection(HashSet::new));
        return Stream.concat(
                        read.stream(),
                        urls.stream()
                                .filter(url -> pages.add(Locators.key(url)))
                                .map(Source::at))
                .toList();
    }
}
