package dev.sillok.critics;

import java.util.List;
import java.util.Optional;

/** Stub. */
public final class Critics {
    private Critics() {}

    public static Optional<Objection> ofSupport(String statement, List<Sentence> passage, boolean severalSources) {
        return Optional.empty();
    }

    public static Optional<Objection> ofContradiction(String statement, List<Sentence> passage) {
        return Optional.empty();
    }

    public static Optional<Objection> ofNeutral(String statement, List<Sentence> passage) {
        return Optional.empty();
    }
}
