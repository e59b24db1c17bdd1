package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import dev.sillok.record.CaseEvent;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.graph.Node;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Fictional sources about one harbour, for following a claim through. */
abstract class Newsroom extends Desk {
    static final String SANK = "The storm sank 14 boats at Pellmarsh.";
    static final String REVISED = "The storm sank 9 boats at Pellmarsh.";
    static final String LOG = "Harbour log for May. ";

    /** At {@code https://SITE.example/story}, where the site is the id less any digit at its end. */
    static Source page(String id, int day, String text) {
        return new Source(
                id, text, url(id), null, Instant.parse("2026-05-01T00:00:00Z").plus(Duration.ofDays(day)), null);
    }

    static String url(String id) {
        return "https://" + id.replaceFirst("\\d$", "") + ".example/story";
    }

    static String citing(String id) {
        return " Source: " + url(id);
    }

    ClaimResult check(Source... sources) {
        return replayed(check(new Submission(List.of(new Claim("boats", SANK)), List.of(sources))));
    }

    /** The first source is where the claim appeared, and the rest wait to be asked for. */
    ClaimResult trace(Source... sources) {
        return replayed(check(tracing(Budget.DEFAULT, List.of(List.of(sources[0].id())), sources)));
    }

    /** One source a round, asked for or not. */
    ClaimResult traceInTurn(Budget budget, Source... sources) {
        return replayed(check(tracing(
                budget, Stream.of(sources).map(source -> List.of(source.id())).toList(), sources)));
    }

    static Submission tracing(Budget budget, List<List<String>> deliveries, Source... sources) {
        var tracing = new Tracing<>(sources[0].id(), deliveries, List.<String>of(), Layer.WORLD, budget);
        List<String> ids = Stream.of(sources).map(Source::id).toList();
        return new Submission(List.of(new Claim("boats", SANK, null, ids, tracing)), List.of(sources));
    }

    ClaimResult replayed(Report report) {
        Replay replay = with(sillok -> sillok.execute(report.run()));
        assertThat(replay.outcome()).as(replay::toString).isEqualTo(Replay.Outcome.IDENTICAL);
        return report.claims().get(0);
    }

    <E extends CaseEvent> List<E> events(Class<E> type) {
        return with(sillok ->
                sillok.graph("latest").cases().get(0).all(type).map(Node::event).toList());
    }
}
