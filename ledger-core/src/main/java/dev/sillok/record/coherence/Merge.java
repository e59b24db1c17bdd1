package dev.sillok.record.coherence;

import java.util.List;
import java.util.stream.Stream;

/**
 * The idea that two names mean one thing.
 *
 * @param reasons why the system proposed it; none if a person did
 */
public record Merge(String id, Kind kind, String a, String b, Status status, List<Reason> reasons) {
    public enum Kind {
        RELATION,
        ENTITY
    }

    public enum Status {
        /** Undecided. */
        PROPOSED,
        CONFIRMED,
        REJECTED
    }

    /** From the strongest to the weakest. */
    public enum Reason {
        SAME_WORDS,
        NEAR_SPELLING,
        ABBREVIATION,
        SHARED_WORDS,
        SHARED_USE,
        /** One is a description, such as "the governor", that may fit the other. */
        DESCRIPTION
    }

    public Merge(String id, Kind kind, String a, String b, Status status) {
        this(id, kind, a, b, status, List.of());
    }

    public Merge with(Status decision) {
        return new Merge(id, kind, a, b, decision, reasons);
    }

    /** Equal for two merges of the same names, in either order. */
    public List<String> pair() {
        return Stream.concat(
                        Stream.of(kind.name()), Stream.of(a, b).map(Labels::key).sorted())
                .toList();
    }
}
