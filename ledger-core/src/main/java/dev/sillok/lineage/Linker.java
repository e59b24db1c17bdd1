package dev.sillok.lineage;

import dev.sillok.lineage.LineageEvent.Edge;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Pages;
import dev.sillok.snapshot.Snapshot;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Finds the edges among sources as they come. Its work for each is bounded, however many came before. */
public final class Linker {
    /** @param excluded the sources that were supplied and did not pass the cutoff, whose texts it never sees */
    public Linker(Collection<Imprint> excluded) {}

    /** The edges that these add, and those of earlier sources that they change. It does not read their atoms. */
    public List<Edge> add(List<Snapshot> arrivals) {
        return List.of();
    }

    /** What two spellings of one locator have in common: a page for a URL, else a name. */
    public static String key(String locator) {
        return isUrl(locator) ? Pages.key(locator).orElse(locator) : locator.toLowerCase(Locale.ROOT);
    }

    public static boolean isUrl(String locator) {
        return locator.startsWith("http");
    }
}
