package dev.sillok.redaction;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.calls.Called;
import dev.sillok.circuit.CaseEvent.CaseStopped;
import dev.sillok.circuit.CaseEvent.PassageRetrieved;
import dev.sillok.circuit.CaseEvent.PassageWeighed;
import dev.sillok.circuit.CaseEvent.ProposalRejected;
import dev.sillok.corpus.CorpusEvent;
import dev.sillok.corpus.MergeEvent;
import dev.sillok.corpus.Merges;
import dev.sillok.evaluation.ContestEvent;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Fact;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.TextPack;
import dev.sillok.run.Cases;
import dev.sillok.run.RunEvent.ClaimSubmitted;
import dev.sillok.run.RunEvent.ExtractionStarted;
import dev.sillok.run.RunEvent.ManuscriptRead;
import dev.sillok.run.RunEvent.ReportIssued;
import dev.sillok.run.RunEvent.SnapshotTaken;
import dev.sillok.run.RunEvent.SourcesLocated;
import dev.sillok.transparency.Hash;
import dev.sillok.waiver.WaiverEvent;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out all the content that has to go for some words to be gone: the words, and whatever repeats them. */
public final class Reach {
    private final Set<Hash> content = new HashSet<>();
    private final Set<String> runs = new HashSet<>();
    private final Set<String> cases = new HashSet<>();
    private final Set<String> manuscripts = new HashSet<>();

    /** The texts that say where a run's sources lay, by the run and each name that was given. */
    private final Map<List<String>, List<Hash>> paths = new HashMap<>();

    private final Set<String> extractions = new HashSet<>();

    /** The snapshots that go, by run, and the passages that were drawn from them, by case. */
    private final Set<List<Object>> snapshots = new HashSet<>();

    private final Set<List<Object>> passages = new HashSet<>();

    private Reach() {}

    /** One pass is enough, because what repeats a claim or a source comes after it. */
    public static Set<Hash> of(Ledger ledger, Predicate<Fact> chosen) {
        var reach = new Reach();
        ledger.readFrom(0).forEach(fact -> reach.consider(fact, chosen.test(fact)));
        return reach.content;
    }

    private void consider(Fact fact, boolean chosen) {
        Entry entry = fact.entry();
        Event event = fact.event();
        String run = Cases.runOf(entry.stream()).orElse("");
        // A report or a prompt quotes its run, and a failing judge's message may quote what it was reading.
        boolean mayQuote = event instanceof ReportIssued
                || event instanceof CaseStopped
                || event instanceof ProposalRejected
                || event instanceof ContestEvent.BareFailed
                || event instanceof WaiverEvent // A finding's id is a hash of the words that it is about.
                || event instanceof Called;
        if (keysAPassageThatGoes(fact, run)
                || chosen
                || (event instanceof ManuscriptRead && manuscripts.contains(run))
                || cases.contains(entry.stream())
                || (mayQuote && runs.contains(run))) {
            content.addAll(entry.content());
        }
        if (event instanceof SourcesLocated located) {
            located.places()
                    .forEach(place ->
                            paths.put(List.of(run, place.given().shown().replace('\\', '/')), entry.content()));
        }

        if (event instanceof ExtractionStarted && runs.contains(run)) {
            extractions.add(run);
        } else if (extractions.contains(run) && (event instanceof CorpusEvent || event instanceof MergeEvent)) {
            content.addAll(entry.content()); // Extracted rows, and the names in their merges, are their sources' words.
        }
        if (chosen && !run.isEmpty()) {
            runs.add(run);
            if (event instanceof SnapshotTaken snapshot) {
                snapshots.add(List.of(run, snapshot.snapshot()));
                // A file's id may be its path.
                content.addAll(
                        paths.getOrDefault(List.of(run, snapshot.id().shown().replace('\\', '/')), List.of()));
            }
            if (event instanceof ClaimSubmitted claim) {
                manuscripts.add(run);
                cases.add(Cases.stream(run, claim.claim()));
                cases.add(Merges.KIND.stream(run)); // The names in a check's merges are its claims' words.
            }
        }
    }

    /** The key of a question would confirm a guess at its passage, and keep its answer in use. */
    private boolean keysAPassageThatGoes(Fact fact, String run) {
        String stream = fact.entry().stream();
        if (fact.event() instanceof PassageRetrieved passage
                && passage.spans().stream().anyMatch(span -> snapshots.contains(List.of(run, span.snapshot())))) {
            passages.add(List.of(stream, passage.passage()));
        }
        return fact.event() instanceof PassageWeighed weighed && passages.contains(List.of(stream, weighed.passage()));
    }

    /** Chooses every entry that names this content. */
    public static Predicate<Fact> naming(Hash hash) {
        return fact -> fact.entry().content().contains(hash);
    }

    /** Chooses this claim, and the same wording in any other run. */
    public static Predicate<Fact> claim(ClaimSubmitted claim) {
        String wording = claim.text().value();
        return fact -> fact.event() instanceof ClaimSubmitted other
                && other.text().shown().equals(wording);
    }

    /** Chooses every entry whose texts or documents hold a phrase, whatever its letter case and line breaks. */
    public static Predicate<Fact> containing(Ledger ledger, String phrase) {
        Predicate<String> finder = finder(phrase);
        var holds = new HashMap<Hash, Boolean>();
        return fact -> fact.entry().content().stream()
                .anyMatch(hash -> holds.computeIfAbsent(
                        hash,
                        unused -> ledger.store().content(hash).stream()
                                .flatMap(bytes -> hash.equals(fact.entry().texts())
                                        ? TextPack.read(bytes).stream()
                                        : Stream.of(new String(bytes, UTF_8)))
                                .anyMatch(finder)));
    }

    /** Finds a phrase in a text, however the accents in either were typed. */
    public static Predicate<String> finder(String phrase) {
        if (phrase.isBlank()) {
            throw new Refusal("the phrase to redact is empty");
        }
        Pattern pattern = Pattern.compile(
                Pattern.compile("\\s+")
                        .splitAsStream(Normalizer.normalize(phrase.strip(), Normalizer.Form.NFKC))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("\\s+")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
        return text -> pattern.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .find();
    }
}
