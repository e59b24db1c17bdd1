package dev.sillok.snapshot;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Tells which version of a page supersedes which. Undated texts from one URL may be excerpts, so they take no part. */
public final class Succession {
    private record Version(int number, Imprint imprint, String page) {}

    private final Map<Integer, Version> dated = new HashMap<>();
    private final Map<String, Version> newest = new HashMap<>();

    public void add(int number, Imprint imprint) {
        imprint.date().flatMap(date -> imprint.page()).ifPresent(page -> {
            var version = new Version(number, imprint, page);
            dated.put(number, version);
            newest.merge(page, version, (kept, next) -> kept.imprint().isBefore(imprint) ? next : kept);
        });
    }

    /** The version that supersedes this one, or else itself. */
    public int latest(int number) {
        Version own = dated.get(number);
        if (own == null) {
            return number;
        }
        Version last = requireNonNull(newest.get(own.page()));
        return own.imprint().isBefore(last.imprint()) ? last.number() : number;
    }
}
