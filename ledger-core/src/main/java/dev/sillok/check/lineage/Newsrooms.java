package dev.sillok.check.lineage;

import dev.sillok.record.LineageEvent.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Ties the texts that one outlet has published on one story. A wire rewrites its story through the day until hardly a
 * phrase is left, and each version is still that newsroom's word.
 */
final class Newsrooms {
    private final Postings stories = new Postings();
    private final List<LinkedSource> filed = new ArrayList<>();

    /** A domain ties all of its texts already. */
    static boolean concerns(LinkedSource source) {
        return source.imprint().domain() == null && !source.outlets.isEmpty();
    }

    Optional<Edge> add(LinkedSource source) {
        filed.add(source);
        LinkedSource earlier = null;
        int[] holders = new int[Postings.HOLDERS];
        for (int heading : source.story().headings()) {
            int hash = heading + 31 * source.outlets.hashCode();
            for (int i = stories.find(hash, holders) - 1; i >= 0 && earlier == null; i--) {
                LinkedSource other = filed.get(holders[i]);
                if (other != source
                        && other.outlets.equals(source.outlets)
                        && other.story().mayBe(source.story())) {
                    earlier = other;
                }
            }
            stories.add(hash, filed.size() - 1);
        }
        return Optional.ofNullable(earlier).map(other -> Linker.sharesPublisher(source.number(), other.number()));
    }
}
