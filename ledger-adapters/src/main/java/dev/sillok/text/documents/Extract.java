package dev.sillok.text.documents;

import com.google.common.base.CharMatcher;
import dev.sillok.ledger.Content;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.LeftOut;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unsaid;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a reader found in a document.
 *
 * @param reader its name and a version, which rises whenever the same bytes would give another text
 */
record Extract(
        String reader,
        Draft draft,
        @Nullable String url,
        @Nullable String title,
        @Nullable String outlet,
        @Nullable Instant published,
        @Nullable Instant modified) {
    private static final int LABEL_CHARACTERS = 1_000;

    /** Of a file that says nothing of itself. */
    Extract(String reader, Draft draft) {
        this(reader, draft, null, null, null, null, null);
    }

    Source source(String id, @Nullable String fetchedFrom, byte[] raw) {
        String address = fetchedFrom == null ? url : fetchedFrom;
        String text = draft.text();
        if (text.isEmpty()) {
            throw new Unfit(Unreadable.EMPTY, address);
        }
        draft.leaveOut(LeftOut.UNREAD, CharMatcher.is('\uFFFD').retainFrom(text));
        var imprint = new Imprint(id, address, label(title), label(outlet), null, published, null);
        Instant changed = modified != null && (published == null || modified.isAfter(published)) ? modified : null;
        return new Source(
                imprint,
                text,
                null,
                null,
                new Source.Extraction(Content.of(raw), reader, changed, draft.layout(), leftOut(text)));
    }

    /** What the reader passed over, and what it wrote that no atom will hold. */
    private Map<String, Integer> leftOut(String text) {
        var counts = new TreeMap<>(Unsaid.count(text));
        draft.leftOut().forEach((why, count) -> counts.merge(why, count, Integer::sum));
        return counts;
    }

    private static @Nullable String label(@Nullable String written) {
        String label = written == null ? "" : Draft.plain(written);
        return label.isEmpty() || label.length() > LABEL_CHARACTERS ? null : label;
    }
}
