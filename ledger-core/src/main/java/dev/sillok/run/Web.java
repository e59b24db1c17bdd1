package dev.sillok.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where a followed claim's tasks are answered. Its methods may be slow, and are called from several threads. */
public interface Web {
    /**
     * What came of one intake's tasks.
     *
     * @param found the keys of the pages that each task led to
     * @param pages those that the run did not have, by their keys
     */
    record Fetched(Map<Integer, List<String>> found, Map<String, Source> pages) {}

    /** A source for each link, in order: its page, or why that could not be had. */
    List<Source> follow(List<String> links);

    boolean searches();

    /** The URLs that a search finds, the best first. Empty if it failed, which is not to have found nothing. */
    Optional<List<String>> search(String query);
}
