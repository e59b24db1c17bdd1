package dev.sillok.server.runs;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.server.request.Problem;
import dev.sillok.snapshot.Unreadable;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Refuses what a run would only record as unread or unchecked, for a caller who can still mend it. A run is for good. */
public final class Usable {
    private Usable() {}

    /** @param fetch is used only where no source was sent, so that all hangs on the cited pages */
    static Submission check(Submission given, UnaryOperator<List<Source>> fetch) {
        if (given.claims().isEmpty()) {
            throw new Problem(
                    422,
                    null,
                    requireNonNullElse(given.name(), "The report")
                            + " has no sentence that states a fact. Choose another file, or paste the text.");
        }
        if (given.claims().stream().allMatch(claim -> claim.tracing() != null)) {
            return given;
        }
        sources(given.sources());
        if (given.sources().isEmpty()) {
            throw new Problem(
                    422, null, "There is no source to check against. Add a file, paste a text, or give an address.");
        }
        if (given.claims().stream().allMatch(claim -> List.of().equals(claim.sources()))) {
            throw new Problem(
                    422,
                    null,
                    "No reference is linked to a source, so nothing would be checked. Link each to its source, or add that source.");
        }
        if (!given.sources().stream().allMatch(Source::awaitsFetching)) {
            return given;
        }
        List<Source> pages = fetch.apply(given.sources());
        if (pages.stream().allMatch(page -> page.unreadable() != null)) {
            throw new Problem(
                    422,
                    null,
                    "No page could be read, such as %s (%s). Save the pages, and add them as sources."
                            .formatted(pages.get(0).id(), pages.get(0).unreadable()));
        }
        return given.with(pages);
    }

    static void table(CorpusSubmission table) {
        sources(table.sources());
        if (table.corpus().claims().isEmpty()) {
            throw new Problem(
                    422, null, table.name() + " has no row that can be read. The sample shows what it needs.");
        }
    }

    static void sources(List<Source> sources) {
        sources.stream().flatMap(source -> fault(source).stream()).findFirst().ifPresent(fault -> {
            throw new Problem(422, null, fault);
        });
    }

    /** Why a source that was sent is of no use, and what to do. */
    public static Optional<String> fault(Source source) {
        Unreadable why =
                source.unreadable() == null && source.text().isBlank() ? Unreadable.EMPTY : source.unreadable();
        return why == null || source.awaitsFetching()
                ? Optional.empty()
                : Optional.of(
                        "%s cannot be read: %s. Remove it, or replace it with its text, as PDF, Word, HTML or plain text."
                                .formatted(source.id(), why.detail()));
    }
}
