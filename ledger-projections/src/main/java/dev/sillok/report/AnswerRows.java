package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.AnswersRead;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.output.JsonOutput;
import dev.sillok.snapshot.Span;
import dev.sillok.snapshot.Unreadable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The answers that a run's claims were taken from, before any gate is applied.
 *
 * @param headings what the set calls its columns of ids, questions, contexts and answers
 * @param gate the one that the run was opened with
 */
public record AnswerRows(String name, List<String> headings, AnswerGate gate, List<Row> rows) {
    /**
     * @param contexts in the row's order
     * @param columns the row's other columns, as a JSON object
     * @param rejected why it could not be read, if it could not
     */
    public record Row(
            String id,
            int line,
            String question,
            String answer,
            List<Context> contexts,
            JsonNode columns,
            List<ClaimResult> claims,
            List<ManuscriptResult.Skipped> skipped,
            @Nullable String rejected) {
        /** Whether all that it does is to say that it has no answer. */
        public boolean abstains() {
            return claims.isEmpty() && skips(Skip.Reason.ABSTENTION);
        }

        /** Where a source first stands among its contexts, counted from 1. */
        public int number(String source) {
            return contexts.stream().map(Context::source).toList().indexOf(source) + 1;
        }

        /** Calls each context by its place in the row, as its answer does, and not by its id. */
        public String naming(String text) {
            String named = text;
            for (Context context : contexts) {
                named = named.replace(context.source(), "context " + number(context.source()));
            }
            return named;
        }

        boolean skips(Skip.Reason reason) {
            return skipped.stream().anyMatch(skip -> skip.reason().equals(Words.of(reason)));
        }
    }

    /**
     * @param source its id among the run's sources
     * @param text as it was given
     */
    public record Context(@JsonValue String source, String text) {}

    static AnswerRows of(AnswersRead set, EvidenceGraph graph, List<ClaimResult> claims, List<SourceResult> sources) {
        List<Context> contexts = IntStream.range(0, sources.size())
                .mapToObj(number -> context(graph, number, sources.get(number)))
                .toList();
        return new AnswerRows(
                set.name().shown(),
                set.headings().stream().map(Text::shown).toList(),
                set.gate(),
                graph.answers().stream()
                        .map(answer -> row(answer, claims, contexts))
                        .toList());
    }

    private static Context context(EvidenceGraph graph, int number, SourceResult source) {
        if (source.state() != null) {
            return new Context(source.id(), source.state() == Unreadable.State.REDACTED ? Content.GONE : "");
        }
        SnapshotTaken taken = graph.snapshot(number).event();
        return new Context(
                source.id(),
                taken.extraction() == null
                        ? graph.quote(new Span(number, 0, taken.length()))
                        : taken.extraction().raw().find().orElse(Content.GONE));
    }

    private static Row row(AnswerSubmitted answer, List<ClaimResult> claims, List<Context> contexts) {
        return new Row(
                answer.id().shown(),
                answer.line(),
                answer.question().shown(),
                answer.answer().shown(),
                answer.contexts().stream()
                        .filter(number -> number < contexts.size())
                        .map(contexts::get)
                        .toList(),
                JsonOutput.read(answer.columns().isPresent() ? answer.columns().value() : "{}"),
                answer.claims().mapToObj(claims::get).toList(),
                answer.skipped().stream()
                        .map(skip -> new ManuscriptResult.Skipped(skip.place(), Words.of(skip.reason()), null))
                        .toList(),
                answer.rejected() == null ? null : answer.rejected().shown());
    }

    long rejected() {
        return rows.stream().filter(row -> row.rejected() != null).count();
    }
}
