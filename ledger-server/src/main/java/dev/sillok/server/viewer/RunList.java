package dev.sillok.server.viewer;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.sillok.Serving;
import dev.sillok.Sillok;
import dev.sillok.format.wording.Headline;
import dev.sillok.gates.Review;
import dev.sillok.gates.Scopes;
import dev.sillok.report.At;
import dev.sillok.report.View;
import dev.sillok.report.output.Show;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.http.HttpCall;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The list of runs. Whether one passes takes reading all of it, so outcomes are kept, and a page works out only as many as
 * it can in a moment. The list is asked for again and again, which brings the rest.
 */
final class RunList {
    /** @param outcome null while the run is open, or has not been read yet */
    record Row(
            RunSummary run, List<String> caption, @Nullable Headline outcome) {
        String name() {
            return caption.isEmpty() ? "Run " + run.run() : Show.cut(caption.get(0), 100);
        }
    }

    /** @param older the address of the next page, if there is one */
    record Page(List<Row> rows, boolean first, @Nullable Address older) {}

    private record Known(long revision, @Nullable Instant lapses, Headline outcome) {}

    private static final int RUNS_ON_A_PAGE = 30;
    private static final Duration MOMENT = Duration.ofMillis(300);

    private final Cache<String, Known> outcomes =
            CacheBuilder.newBuilder().maximumSize(10_000).build();

    Page page(HttpCall call) {
        long before = call.query().number("before", 0, Long.MAX_VALUE, Long.MAX_VALUE);
        Serving serving = call.sillok().serving();
        List<RunSummary> found = serving.runs(call.caller().confinement(), before, RUNS_ON_A_PAGE + 1);
        Instant enough = Instant.now().plus(MOMENT);
        List<Row> rows = found.stream()
                .limit(RUNS_ON_A_PAGE)
                .map(run -> new Row(
                        run,
                        serving.caption(run.run()).stream()
                                .filter(Scopes::isOwnName)
                                .toList(),
                        run.closed() ? outcome(call.sillok(), run.run(), enough) : null))
                .toList();
        return new Page(
                rows,
                before == Long.MAX_VALUE,
                found.size() > rows.size()
                        ? Address.RUNS.with("before", found.get(rows.size() - 1).position())
                        : null);
    }

    private @Nullable Headline outcome(Sillok sillok, String run, Instant enough) {
        long revision = sillok.serving().revision(run);
        Instant now = Instant.now();
        Known known = outcomes.getIfPresent(run);
        if (known == null
                || known.revision() != revision
                || (known.lapses() != null && known.lapses().isBefore(now))) {
            if (now.isAfter(enough)) {
                return null;
            }
            Review review = Review.of(sillok.project(run, View.at(At.LATEST)), now);
            known = new Known(revision, review.lapses(), Headline.of(review));
            outcomes.put(run, known);
        }
        return known.outcome();
    }
}
