package dev.sillok.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import dev.sillok.gates.AnswerResult;
import dev.sillok.report.AnswerRows;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answers that fared differently in two runs, both under the later one's gate, and those that only one has. */
public record AnswerChanges(
        List<Changed> worse,
        List<Changed> better,
        List<String> added,
        List<String> removed,
        @JsonIgnore List<Changed> paired) {
    /** Named as the later run names it. */
    public record Changed(
            String id,
            String question,

            @JsonIncludeProperties({"id", "passed", "score", "outcome", "reasons"})
            AnswerResult before,

            @JsonIncludeProperties({"id", "passed", "score", "outcome", "reasons"})
            AnswerResult after) {}

    /** An abstention stands between a pass and a failure, and a score tells two of one standing apart. */
    private static final Comparator<AnswerResult> MERIT = Comparator.comparing(
                    (AnswerResult answer) -> answer.outcome() == AnswerResult.Outcome.PASSED)
            .thenComparing(answer -> !answer.fails())
            .thenComparing(AnswerResult::score, Comparator.nullsFirst(Comparator.naturalOrder()));

    static AnswerChanges between(List<AnswerResult> before, List<AnswerResult> after) {
        Map<AnswerResult, AnswerResult> earlier = pairs(before, after);
        List<Changed> paired = after.stream()
                .filter(earlier::containsKey)
                .map(now -> new Changed(now.id(), now.row().question(), requireNonNull(earlier.get(now)), now))
                .toList();
        Set<AnswerResult> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(earlier.values());
        return new AnswerChanges(
                paired.stream()
                        .filter(pair -> MERIT.compare(pair.after(), pair.before()) < 0)
                        .toList(),
                paired.stream()
                        .filter(pair -> MERIT.compare(pair.after(), pair.before()) > 0)
                        .toList(),
                after.stream()
                        .filter(now -> !earlier.containsKey(now))
                        .map(AnswerResult::id)
                        .toList(),
                before.stream()
                        .filter(was -> !kept.contains(was))
                        .map(AnswerResult::id)
                        .toList(),
                paired);
    }

    /** An id that is only a row's number moves when rows do, and one question may be put about many contexts. */
    private static Map<AnswerResult, AnswerResult> pairs(List<AnswerResult> before, List<AnswerResult> after) {
        boolean numbered = isNumbered(before) || isNumbered(after);
        Set<String> repeated = new HashSet<>();
        for (List<AnswerResult> run : List.of(before, after)) {
            var seen = new HashSet<String>();
            run.stream()
                    .map(answer -> answer.row().question())
                    .filter(question -> question.isBlank() || !seen.add(question))
                    .forEach(repeated::add);
        }
        List<Function<AnswerRows.Row, Optional<?>>> keys = List.of(
                row -> Optional.of(row.id()).filter(id -> !numbered),
                row -> Optional.of(List.of(row.question(), row.contexts(), row.answer())),
                row -> Optional.of(List.of(row.question(), row.contexts())),
                row -> Optional.of(row.question()).filter(question -> !repeated.contains(question)),
                row -> Optional.of(List.of(row.id(), row.question())));
        var earlier = new IdentityHashMap<AnswerResult, AnswerResult>();
        List<AnswerResult> left = before;
        for (var key : keys) {
            Map<Optional<?>, ArrayDeque<AnswerResult>> waiting = left.stream()
                    .collect(
                            groupingBy(was -> key.apply(was.row()), LinkedHashMap::new, toCollection(ArrayDeque::new)));
            for (AnswerResult now : after) {
                key.apply(now.row())
                        .filter(known -> !earlier.containsKey(now))
                        .map(known -> waiting.get(Optional.of(known)))
                        .map(ArrayDeque::poll)
                        .ifPresent(was -> earlier.put(now, was));
            }
            left = waiting.values().stream()
                    .flatMap(ArrayDeque::stream)
                    .sorted(Comparator.comparingInt(was -> was.row().line()))
                    .toList();
        }
        return earlier;
    }

    private static boolean isNumbered(List<AnswerResult> answers) {
        return IntStream.range(0, answers.size())
                .allMatch(row -> answers.get(row).id().equals(String.valueOf(row + 1)));
    }

    /** Within each pair, as the same words may be right in one answer and wrong in another. */
    ClaimChanges claims() {
        List<ClaimChanges> each = paired.stream()
                .map(pair -> ClaimChanges.between(
                        pair.before().claims(), pair.after().claims()))
                .toList();
        return new ClaimChanges(
                each.stream().flatMap(changes -> changes.added().stream()).toList(),
                each.stream().flatMap(changes -> changes.removed().stream()).toList(),
                each.stream().flatMap(changes -> changes.changed().stream()).toList());
    }

    boolean differ() {
        return !Stream.of(worse, better, added, removed).allMatch(List::isEmpty);
    }
}
