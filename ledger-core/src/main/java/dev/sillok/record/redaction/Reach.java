package dev.sillok.record.redaction;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Called;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.EvidenceStructured;
import dev.sillok.record.CaseEvent.FiguresRead;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.ProposalRejected;
import dev.sillok.record.CorpusEvent;
import dev.sillok.record.HeadToHeadEvent;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.MergeEvent.MergeProposed;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.PairWeighed;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ExtractionStarted;
import dev.sillok.record.RunEvent.ManuscriptRead;
import dev.sillok.record.RunEvent.PageAwaited;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.RunRequested;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Works out all the content that has to go for some words to be gone: the words, and whatever repeats them. */
public final class Reach {
    /** A snapshot or a sentence of a run, or a passage of a case. */
    private record Numbered(String within, int number) {}

    /** The name that a file was given by in a run. */
    private record Given(String run, String name) {
        Given(String run, Text name) {
            this(run, name.shown().replace('\\', '/'));
        }
    }

    private final Set<Hash> content = new HashSet<>();
    private final Set<String> runs = new HashSet<>();
    private final Set<String> streams = new HashSet<>();
    private final Set<String> manuscripts = new HashSet<>();
    private final Set<String> extractions = new HashSet<>();
    private final Set<Numbered> snapshots = new HashSet<>();
    private final Set<Numbered> passages = new HashSet<>();
    private final Set<Numbered> sentences = new HashSet<>();
    private final Map<String, Integer> sentencesRead = new HashMap<>();

    /** A run, and two names that one of its rulings took from what goes. */
    private final Set<List<String>> aliases = new HashSet<>();

    /** The texts that say where a source lay. */
    private final Map<Given, List<Hash>> paths = new HashMap<>();

    private Reach() {}

    /** One pass is enough, because what repeats a claim or a source comes after it. */
    public static Set<Hash> of(Ledger ledger, Predicate<Fact> selection) {
        var reach = new Reach();
        ledger.readFrom(0).forEach(fact -> reach.consider(fact, selection.test(fact)));
        return reach.content;
    }

    private void consider(Fact fact, boolean chosen) {
        String run = Streams.runOf(fact.entry().stream()).orElse("");
        if (chosen || repeatsWhatGoes(fact.event(), fact.entry().stream(), run)) {
            content.addAll(fact.entry().content());
        }
        follow(fact, run);
        if (chosen && !run.isEmpty() && !(fact.event() instanceof SourcesLocated)) { // No report has those paths.
            choose(fact.event(), run);
        }
    }

    private boolean repeatsWhatGoes(Event event, String stream, String run) {
        return streams.contains(stream)
                || (runs.contains(run) && mayQuoteItsRun(event))
                || (manuscripts.contains(run) && event instanceof ManuscriptRead)
                || (event instanceof AnswerSubmitted answer
                        && answer.claims().anyMatch(claim -> streams.contains(Streams.CASE.stream(run, claim))))
                // Extracted rows, and the names in their merges, are their sources' words.
                || (extractions.contains(run) && (event instanceof CorpusEvent || event instanceof MergeEvent))
                || (event instanceof FiguresRead read && snapshots.contains(new Numbered(run, read.snapshot())))
                || (event instanceof EvidenceStructured quoted
                        && snapshots.contains(new Numbered(run, quoted.span().snapshot())))
                || (event instanceof SentencesRead read && snapshots.contains(new Numbered(run, read.snapshot())))
                || (event instanceof PairWeighed pair && isGone(run, pair.passage(), pair.statement()))
                || (event instanceof PairRuled pair
                        && isGone(run, pair.first().sentence(), pair.second().sentence()))
                || (event instanceof MergeProposed merge
                        && aliases.contains(
                                List.of(run, merge.a().shown(), merge.b().shown())))
                // The key of a question would confirm a guess at its passage, and keep its answer in use.
                || (event instanceof PassageWeighed weighed
                        && passages.contains(new Numbered(stream, weighed.passage())));
    }

    /** In a check, a ruling's sentences are the claims. */
    private boolean isGone(String run, int... numbers) {
        return IntStream.of(numbers)
                .anyMatch(number -> sentences.contains(new Numbered(run, number))
                        || streams.contains(Streams.CASE.stream(run, number)));
    }

    /** A report or a prompt quotes its run, and a failing judge's message may quote what it was reading. */
    private static boolean mayQuoteItsRun(Event event) {
        return event instanceof ReportIssued
                || event instanceof CaseStopped
                || event instanceof ProposalRejected
                || event instanceof HeadToHeadEvent.BareFailed
                || event instanceof WaiverEvent // A finding's id is a hash of the words that it is about.
                || event instanceof RunRequested // The digest of a request would confirm a guess at what it sent.
                || event instanceof Called;
    }

    /** Notes what a later entry may depend on. */
    private void follow(Fact fact, String run) {
        if (fact.event() instanceof SourcesLocated located) {
            located.places()
                    .forEach(place -> paths.put(
                            new Given(run, place.given()), fact.entry().content()));
        } else if (fact.event() instanceof PageAwaited page) {
            paths.put(new Given(run, page.id()), fact.entry().content());
        } else if (fact.event() instanceof ExtractionStarted && runs.contains(run)) {
            extractions.add(run);
        } else if (fact.event() instanceof SentencesRead read) {
            int end = sentencesRead.merge(run, read.sentences().size(), Integer::sum);
            if (content.containsAll(fact.entry().content())) {
                IntStream.range(end - read.sentences().size(), end)
                        .forEach(number -> sentences.add(new Numbered(run, number)));
            }
        } else if (fact.event() instanceof PairRuled pair
                && content.containsAll(fact.entry().content())) {
            pair.assumes()
                    .forEach(alias -> aliases.add(
                            List.of(run, alias.name().shown(), alias.other().shown())));
        } else if (fact.event() instanceof PassageRetrieved passage
                && passage.spans().stream().anyMatch(span -> snapshots.contains(new Numbered(run, span.snapshot())))) {
            passages.add(new Numbered(fact.entry().stream(), passage.passage()));
        }
    }

    private void choose(Event event, String run) {
        runs.add(run);
        if (event instanceof SnapshotTaken snapshot) {
            snapshots.add(new Numbered(run, snapshot.snapshot()));
            content.addAll(
                    paths.getOrDefault(new Given(run, snapshot.id()), List.of())); // A file's id may be its path.
        } else if (event instanceof ClaimSubmitted claim) {
            manuscripts.add(run);
            streams.add(Streams.CASE.stream(run, claim.claim()));
            streams.add(Streams.MERGES.stream(run)); // The names in a check's merges are its claims' words.
        }
    }
}
