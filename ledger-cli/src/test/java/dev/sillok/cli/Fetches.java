package dev.sillok.cli;

import dev.sillok.input.fetch.Fetching;
import dev.sillok.input.fetch.Visit;
import dev.sillok.run.Progress;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Unreadable.State;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;

/** Fetches from a fictional web, with no ledger. */
abstract class Fetches {
    static final String NOTICE = "The Orrin mill grinds barley.";

    @AutoClose
    final LoopbackWeb web = new LoopbackWeb();

    final Fetching how = new Fetching();

    Visit visit() {
        return new Visit(how, InstantSource.system(), notice -> {});
    }

    List<Source> fetch(List<String> urls) {
        try (Visit visit = visit()) {
            return visit.fetch(urls.stream().map(Source::at).toList(), Progress.NONE);
        }
    }

    Source allowed(String url) {
        web.allow(how);
        return fetch(List.of(url)).get(0);
    }

    static @Nullable State state(Source source) {
        return source.unreadable() == null ? null : source.unreadable().state();
    }
}
