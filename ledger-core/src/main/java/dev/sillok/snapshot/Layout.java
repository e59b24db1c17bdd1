package dev.sillok.snapshot;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a document has beside its words. Offsets are code points of its text.
 *
 * @param pages where each page starts, if it has pages
 * @param unreadPages the numbers of the pages that gave no usable text
 * @param links in the order of the text, and none within another
 */
public record Layout(List<Integer> pages, List<Integer> unreadPages, List<Link> links) {
    public static final Layout NONE = new Layout(List.of(), List.of(), List.of());

    /** The words from {@code start} to {@code end} lead to a URL. */
    public record Link(int start, int end, String url) {}

    /** The number of the page that holds this offset, from 1. */
    public @Nullable Integer pageAt(int offset) {
        return pages.isEmpty()
                ? null
                : (int) pages.stream().takeWhile(start -> start <= offset).count();
    }

    /** Where the link that has just this span leads. */
    public Optional<String> url(Span span) {
        int found = Collections.binarySearch(
                links, new Link(span.start(), span.end(), ""), Comparator.comparingInt(Link::start));
        return found >= 0 && links.get(found).end() == span.end()
                ? Optional.of(links.get(found).url())
                : Optional.empty();
    }

    /** Says which pages were not read. */
    public static String unread(List<Integer> pages) {
        return "no usable text on " + (pages.size() == 1 ? "page " : "pages ")
                + pages.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
