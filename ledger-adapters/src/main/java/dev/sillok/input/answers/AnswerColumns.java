package dev.sillok.input.answers;

import dev.sillok.input.json.Field;
import dev.sillok.ledger.Words;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that a user has named. Any other is found by the names that evaluation tools give it. In JSON, {@code a.b}
 * is the field {@code b} of the object {@code a}.
 *
 * @param sheet the one to read, in a workbook that has several with answers
 */
public record AnswerColumns(
        @Nullable String id,
        @Nullable String question,
        @Nullable String contexts,
        @Nullable String answer,
        @Nullable String sheet) {
    public static final AnswerColumns USUAL = new AnswerColumns(null, null, null, null, null);

    /** The names are those of Ragas since 0.2 and before it, DeepEval and promptfoo. */
    enum Part {
        ID("id"),
        QUESTION("question", "user_input", "input", "query", "vars.query", "vars.question"),
        CONTEXTS("contexts", "retrieved_contexts", "retrieval_context", "context", "vars.context", "vars.contexts"),
        ANSWER("answer", "response", "actual_output", "output", "provider_output", "response.output");

        @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
        final List<String> names;

        Part(String... names) {
            this.names = List.of(names);
        }

        boolean isRequired() {
            return this == CONTEXTS || this == ANSWER;
        }

        String option() {
            return "--" + Words.of(this) + "-column";
        }
    }

    Optional<String> named(Part part) {
        return Optional.ofNullable(
                switch (part) {
                    case ID -> id;
                    case QUESTION -> question;
                    case CONTEXTS -> contexts;
                    case ANSWER -> answer;
                });
    }

    List<String> names(Part part) {
        return named(part).map(List::of).orElse(part.names);
    }

    /** Whatever its letter case and spacing. */
    boolean is(Part part, String heading) {
        return names(part).stream().map(Field::plain).anyMatch(Field.plain(heading)::equals);
    }

    /** How many of the parts these headings name, which tells a header from a title. */
    long matches(Collection<String> headings) {
        return Stream.of(Part.values())
                .filter(part -> headings.stream().anyMatch(heading -> is(part, heading)))
                .count();
    }
}
