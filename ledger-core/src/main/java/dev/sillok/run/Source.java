package dev.sillok.run;

import dev.sillok.ledger.Content;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Unreadable;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A source as the user gives it.
 *
 * @param unreadable why its text could not be had, if it could not
 * @param availability what a case file says of this version, which puts it under the strict rules of admission
 * @param extraction what its text was drawn from, unless the text is the file itself
 */
public record Source(
        Imprint imprint,
        String text,
        @Nullable Unreadable unreadable,
        @Nullable Availability availability,
        @Nullable Extraction extraction) {
    /**
     * @param basis how it is known that the version existed when its imprint says
     * @param fetchedFrom where its redirects ended, if Sillok fetched it
     */
    public record Availability(
            @Nullable Instant retrievedAt,
            @Nullable String basis,
            @Nullable String fetchedFrom) {
        public Availability(@Nullable Instant retrievedAt, @Nullable String basis) {
            this(retrievedAt, basis, null);
        }
    }

    /**
     * @param reader the name and version of the code that read the bytes
     * @param modifiedAt when the document says that it was last changed
     * @param leftOut how many characters its reader passed over, by the word for each reason
     */
    public record Extraction(
            Content raw, String reader, @Nullable Instant modifiedAt, Layout layout, Map<String, Integer> leftOut) {}

    public Source(Imprint imprint, String text, @Nullable Unreadable unreadable, @Nullable Availability availability) {
        this(imprint, text, unreadable, availability, null);
    }

    /** A text with no date or address. Its id names it in the report, and to the claims that cite it. */
    public Source(String id, String text) {
        this(Imprint.of(id, null), text, null, null);
    }

    /** A text with what is known of it: a cutoff needs its date, and lineage uses its URL and title. */
    public Source(
            String id,
            String text,
            @Nullable String url,
            @Nullable String title,
            @Nullable Instant publishedAt,
            @Nullable Unreadable unreadable) {
        this(new Imprint(id, url, title, null, null, publishedAt, null), text, unreadable, null);
    }

    /** A source that is recorded as having no text, and is never evidence. */
    public static Source unreadable(String id, Unreadable.State state, String detail) {
        return unreadable(id, null, state, detail);
    }

    public static Source unreadable(String id, @Nullable String url, Unreadable.State state, String detail) {
        return new Source(id, "", url, null, null, new Unreadable(state, detail));
    }

    /** The page at a URL, which is fetched when it is submitted. */
    public static Source at(String url) {
        return unreadable(url, url, Unreadable.State.OFFLINE, "it was not fetched");
    }

    public boolean awaitsFetching() {
        return unreadable != null && unreadable.state() == Unreadable.State.OFFLINE && imprint.url() != null;
    }

    public String id() {
        return imprint.id();
    }

    public Layout layout() {
        return extraction == null ? Layout.NONE : extraction.layout();
    }

    public @Nullable Instant modifiedAt() {
        return extraction == null ? null : extraction.modifiedAt();
    }

    public Source with(Imprint other) {
        return new Source(other, text, unreadable, availability, extraction);
    }
}
