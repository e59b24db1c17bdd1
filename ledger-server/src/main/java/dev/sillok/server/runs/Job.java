package dev.sillok.server.runs;

import dev.sillok.report.views.RunSummary;
import java.util.List;
import java.util.stream.Stream;

/** What a caller can submit. */
public enum Job {
    CHECK,
    COHERENCE,
    ANSWERS,
    /** Its caller is waiting, so it has a queue of its own. */
    ANSWER;

    /** Those that its request may have. */
    public List<String> fields() {
        return switch (this) {
            case CHECK -> ofCheck("report", "claims", "case", "sources", "as_of", "links", "again", "drop", "strict");
            case COHERENCE ->
                List.of(
                        "claims",
                        "relations",
                        "merges",
                        "sources",
                        "on",
                        "propose",
                        "date_order",
                        "max_pairs",
                        "strict",
                        "subject");
            case ANSWERS ->
                ofCheck(
                        "answers",
                        "fail_on",
                        "min_passed",
                        "abstentions",
                        "id_column",
                        "question_column",
                        "contexts_column",
                        "answer_column",
                        "sheet");
            case ANSWER -> ofCheck("question", "contexts", "answer", "id", "fail_on", "abstentions");
        };
    }

    private static List<String> ofCheck(String... own) {
        return Stream.concat(
                        Stream.of(own), Stream.of("subject", "max_rounds", "max_documents", "max_calls", "max_seconds"))
                .toList();
    }

    RunSummary.Kind kind() {
        return this == COHERENCE ? RunSummary.Kind.COHERENCE : RunSummary.Kind.CHECK;
    }
}
