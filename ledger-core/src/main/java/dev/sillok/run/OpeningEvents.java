package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Release;
import dev.sillok.ledger.Text;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.AnswersRead;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.RunEvent.RunRechecked;
import dev.sillok.record.TracePlan;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.record.redaction.Storable;
import dev.sillok.run.RunCommand.Open;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The events of a run's first commit. */
final class OpeningEvents {
    private record Scope(@Nullable Instant cutoff, @Nullable List<Integer> sources) {}

    private OpeningEvents() {}

    static List<RunEvent> check(Open open) {
        Submission submission = open.submission();
        var numbers = new HashMap<String, Integer>();
        submission.sources().forEach(source -> numbers.put(source.id(), numbers.size()));
        var scopes = new HashMap<Scope, Integer>();
        ReadAnswers answers = submission.answers();
        List<AnswerSubmitted> rows =
                answers == null ? List.of() : answers.events(id -> requireNonNull(numbers.get(id)));
        List<List<Integer>> contexts = rows.stream()
                .flatMap(row -> Collections.nCopies(row.statements().size(), inOrder(row.contexts())).stream())
                .toList();
        var events = new ArrayList<RunEvent>();
        events.add(new RunOpened(
                open.subject(),
                open.judge(),
                open.decomposer(),
                open.splitter(),
                submission.budget().toMap(),
                numbers.size(),
                Rules.CURRENT,
                Release.VERSION));
        for (Claim claim : submission.claims()) {
            int number = events.size() - 1;
            List<Integer> named = claim.sources() == null
                    ? null
                    : inOrder(claim.sources().stream().map(numbers::get).toList());
            TracePlan tracing = claim.tracing() == null
                    ? null
                    : TracePlan.of(claim.tracing().map(id -> requireNonNull(numbers.get(id))));
            // Naming a source matters to a report's admissions only where it lets an undated one pass a cutoff.
            boolean shares = submission.manuscript() != null && claim.asOf() == null;
            List<Integer> atHand = answers != null ? contexts.get(number) : shares ? null : named;
            int scope = tracing != null
                    ? number
                    : scopes.computeIfAbsent(new Scope(claim.asOf(), atHand), unused -> number);
            events.add(new ClaimSubmitted(
                    number, Text.of(claim.id()), Text.of(claim.text()), claim.asOf(), named, scope, tracing));
        }
        if (submission.manuscript() != null) {
            events.addAll(manuscript(submission.manuscript(), numbers, open.storable()));
        }
        if (answers != null) {
            events.add(new AnswersRead(
                    Text.of(answers.name()),
                    answers.headings().stream().map(Text::of).toList(),
                    answers.gate()));
            events.addAll(rows);
        }
        if (submission.name() != null) {
            events.add(new RunEvent.InputNamed(Text.of(submission.name())));
        }
        Optional.ofNullable(submission.sourcePaths()).map(SourcePaths::event).ifPresent(events::add);
        Optional.ofNullable(submission.rechecks()).map(RunRechecked::new).ifPresent(events::add);
        return events;
    }

    static List<Integer> inOrder(List<Integer> sources) {
        return sources.stream().distinct().sorted().toList();
    }

    private static List<RunEvent> manuscript(Manuscript manuscript, Map<String, Integer> numbers, Storable storable) {
        Content content = Optional.ofNullable(manuscript.text())
                .map(Content::of)
                .flatMap(storable::of)
                .orElse(null);
        var events = new ArrayList<RunEvent>();
        events.add(new RunEvent.ManuscriptRead(Text.of(manuscript.name()), content, manuscript.length()));
        for (Statement<String> statement : manuscript.statements()) {
            events.add(
                    new RunEvent.ClaimPlaced(events.size() - 1, statement.map(id -> requireNonNull(numbers.get(id)))));
        }
        manuscript.skipped().forEach(skip -> events.add(new RunEvent.PassageSkipped(skip)));
        return events;
    }
}
