package dev.sillok.run;

import static java.util.Objects.requireNonNull;

import dev.sillok.ledger.Decider;
import dev.sillok.ledger.Kind;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Release;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Exclusion;
import dev.sillok.record.Opening;
import dev.sillok.record.RowCounts;
import dev.sillok.record.Rules;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.ExtractionFinished;
import dev.sillok.record.RunEvent.ExtractionStarted;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.RunEvent.SnapshotAdmitted;
import dev.sillok.record.RunEvent.SnapshotExcluded;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceMissed;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.Streams;
import dev.sillok.run.RunCommand.Admit;
import dev.sillok.run.RunCommand.Close;
import dev.sillok.run.RunCommand.Issue;
import dev.sillok.run.RunCommand.Open;
import dev.sillok.run.RunCommand.Respond;
import dev.sillok.run.RunCommand.TakeSnapshots;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's claims, snapshots and admissions, and how far it has come. */
public final class RunState implements Decider<RunCommand, RunEvent> {
    public static final Kind<RunCommand, RunEvent, RunState> KIND = new Kind<>(Streams.RUN, RunState::new);

    private static final int ADMISSIONS_PER_COMMIT = 50_000;

    private final List<ClaimSubmitted> claims = new ArrayList<>();
    private final Map<Integer, SnapshotTaken> snapshots = new TreeMap<>();
    private final Map<Integer, AdmittedSources> admitted = new HashMap<>();
    private final Set<Hash> contents = new HashSet<>();
    private final List<SourceUnreadable> unreadable = new ArrayList<>();
    private final Map<Integer, AnswerSubmitted> answers = new HashMap<>();
    private final FetchedPages fetchedPages = new FetchedPages();
    private final AwaitedPages awaitedPages = new AwaitedPages();
    private final OwnWords ownWords = new OwnWords();
    private @Nullable Opening opening;
    private @Nullable SourcesLocated located;
    private @Nullable Text name;
    private @Nullable RowCounts rows;
    private @Nullable ExtractionStarted extraction;
    private @Nullable Text request;
    private int sources;
    private boolean ofAReport;
    private boolean cancelled;
    private boolean closed;
    private boolean issued;

    @Override
    public List<RunEvent> decide(RunCommand command) {
        if (command instanceof Open open) {
            return OpeningEvents.check(open);
        } else if (command instanceof RunCommand.OpenCoherence open) {
            return open.name() == null
                    ? List.of(open.opening())
                    : List.of(open.opening(), new RunEvent.InputNamed(Text.of(open.name())));
        } else if (command instanceof TakeSnapshots take) {
            return IntStream.range(sources, take.sources().size())
                    .mapToObj(
                            number -> take.later() && take.sources().get(number).awaitsFetching()
                                    ? AwaitedPages.note(number, take.sources().get(number))
                                    : SourceEvent.of(number, take.sources().get(number), take.storable(), ownWords))
                    .toList();
        } else if (command instanceof RunCommand.TakePages take) {
            return closed ? List.of() : awaitedPages.decide(take, ownWords);
        } else if (command instanceof RunCommand.StartExtraction start) {
            return List.of(new ExtractionStarted(start.extractor(), start.prompt(), start.pieces()));
        } else if (command instanceof RunCommand.FinishExtraction finish) {
            return List.of(finish.counts());
        } else if (command instanceof RunCommand.RecordPages given) {
            return fetchedPages.hasRun(given.claim(), given.intake())
                    ? List.of()
                    : FetchedPages.decide(given, this, sources);
        } else if (command instanceof Admit) {
            if (cancelled) {
                return List.of();
            }
            return awaitingAdmission().findAny().isPresent() ? admit() : fetchedPages.admit(this);
        } else if (command instanceof RunCommand.Request asked) {
            return List.of(new RunEvent.RunRequested(Text.of(asked.digest().toString())));
        } else if (command instanceof RunCommand.Cancel) {
            return cancelled || closed ? List.of() : List.of(new RunEvent.RunCancelled());
        } else if (command instanceof Close) {
            return closed
                    ? List.of()
                    : Stream.<RunEvent>concat(missed(), Stream.of(new RunClosed()))
                            .toList();
        } else if (command instanceof Issue issue) {
            return issued
                    ? List.of()
                    : List.of(new ReportIssued(issue.checkpoint(), issue.formats(), Rules.CURRENT, Release.VERSION));
        }
        var respond = (Respond) command;
        return List.of(new ResponseGiven(respond.claim(), Text.of(respond.text())));
    }

    /** A claim that names no sources is about all of them, and one that was not read may be against it. */
    private Stream<SourceMissed> missed() {
        if (cancelled || claims.stream().noneMatch(claim -> claim.sources() == null && claim.tracing() == null)) {
            return Stream.empty();
        }
        return Stream.concat(
                        unreadable.stream().map(SourceUnreadable::snapshot),
                        snapshots.values().stream()
                                .filter(snapshot ->
                                        !snapshot.layout().unreadPages().isEmpty())
                                .map(SnapshotTaken::snapshot))
                .filter(number -> number < opening().sources())
                .sorted()
                .map(SourceMissed::new);
    }

    private List<RunEvent> admit() {
        var events = new ArrayList<RunEvent>();
        for (var pending = awaitingAdmission().iterator();
                pending.hasNext() && events.size() < ADMISSIONS_PER_COMMIT; ) {
            ClaimSubmitted claim = pending.next();
            events.addAll(Admission.decide(claim, candidates(claim).toList()));
        }
        return events;
    }

    private Stream<ClaimSubmitted> awaitingAdmission() {
        return claims.stream()
                .filter(claim -> claim.scope() == claim.claim() && !admitted.containsKey(claim.scope()))
                .filter(claim -> candidates(claim).findAny().isPresent());
    }

    private Stream<SnapshotTaken> candidates(ClaimSubmitted claim) {
        AnswerSubmitted answer = answers.get(claim.claim());
        if (answer != null) {
            return OpeningEvents.inOrder(answer.contexts()).stream()
                    .map(snapshots::get)
                    .filter(Objects::nonNull);
        }
        return claim.sources() == null || ofAReport
                ? snapshots.values().stream()
                        .filter(snapshot -> snapshot.snapshot() < opening().sources())
                : claim.sources().stream().map(snapshots::get).filter(Objects::nonNull);
    }

    @Override
    public void evolve(RunEvent event) {
        if (event instanceof Opening first) {
            opening = first;
        } else if (event instanceof ClaimSubmitted claim) {
            claims.add(claim);
        } else if (event instanceof SnapshotTaken snapshot) {
            snapshots.put(snapshot.snapshot(), snapshot);
            contents.add(snapshot.content().hash());
            sources++;
        } else if (event instanceof AnswerSubmitted answer) {
            answer.claims().forEach(claim -> answers.put(claim, answer));
        } else if (event instanceof SourcesLocated places) {
            located = places;
        } else if (event instanceof SourceUnreadable source) {
            unreadable.add(source);
            sources++;
        } else if (event instanceof SnapshotAdmitted admission) {
            admitted.computeIfAbsent(admission.scope(), unused -> new AdmittedSources())
                    .passed()
                    .add(admission.snapshot());
        } else if (event instanceof SnapshotExcluded exclusion) {
            AdmittedSources scope = admitted.computeIfAbsent(exclusion.scope(), unused -> new AdmittedSources());
            (exclusion.reason() == Exclusion.SUPERSEDED ? scope.passed() : scope.excluded()).add(exclusion.snapshot());
        }
        rows = event instanceof RowCounts counts ? counts : rows;
        extraction = event instanceof ExtractionStarted started ? started : extraction;
        fetchedPages.evolve(event, this);
        awaitedPages.evolve(event);
        ownWords.evolve(event);
        name = event instanceof RunEvent.InputNamed named ? named.name() : name;
        ofAReport |= event instanceof RunEvent.ManuscriptRead;
        request = event instanceof RunEvent.RunRequested asked ? asked.digest() : request;
        cancelled |= event instanceof RunEvent.RunCancelled;
        closed |= event instanceof RunClosed;
        issued |= event instanceof ReportIssued;
    }

    public Opening opening() {
        return requireNonNull(opening, "the run has not been opened");
    }

    /** @throws Refusal unless the run is a check */
    public RunOpened opened() {
        if (opening() instanceof RunOpened check) {
            return check;
        }
        throw new Refusal("this is a coherence run, and has no verdicts on claims");
    }

    /** @throws Refusal if the run was opened under other rules, which this release cannot apply */
    public void checkCurrentRules(String run) {
        if (!opening().hasCurrentRules()) {
            throw new Refusal("run %s %s; only that release can finish it%s"
                    .formatted(
                            run,
                            opening().otherRules(),
                            closed ? "" : ", and `sillok cancel " + run + "` closes it as it stands"));
        }
    }

    /** The streams that hold the rows of a coherence run. A check has none. */
    public List<String> parts(String run) {
        return IntStream.range(0, rows == null ? 0 : rows.parts())
                .mapToObj(part -> Streams.CORPUS.stream(run, part))
                .toList();
    }

    /** The name by which waivers know its claims, unless that has been redacted. */
    public @Nullable String name() {
        return name != null && name.isPresent() ? name.value() : null;
    }

    public Optional<SourcePaths> sourcePaths() {
        return Optional.ofNullable(located).map(SourcePaths::of);
    }

    public RowCounts rows() {
        return requireNonNull(rows, "a check has no rows");
    }

    /** The streams that hold an extraction's calls. One is empty if its piece was never asked about. */
    public List<String> pieces(String run) {
        return IntStream.range(0, extraction == null ? 0 : extraction.pieces())
                .mapToObj(piece -> Streams.PIECE.stream(run, piece))
                .toList();
    }

    public boolean isExtracting() {
        return extraction != null && !(rows instanceof ExtractionFinished);
    }

    public List<ClaimSubmitted> claims() {
        return Collections.unmodifiableList(claims);
    }

    public ClaimSubmitted claim(String id) {
        if (opening instanceof CoherenceOpened) {
            throw new Refusal("this is a coherence run, whose rows cannot be named one by one");
        }
        return claims.stream()
                .filter(claim -> claim.id().shown().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("the run has no claim with the id " + id));
    }

    public Collection<SnapshotTaken> snapshots() {
        return Collections.unmodifiableCollection(snapshots.values());
    }

    public List<SourceUnreadable> unreadable() {
        return Collections.unmodifiableList(unreadable);
    }

    public OwnWords ownWords() {
        return ownWords;
    }

    public AwaitedPages awaited() {
        return awaitedPages;
    }

    public FetchedPages fetched() {
        return fetchedPages;
    }

    /** Whether one of its snapshots has the text with this hash. */
    public boolean hasContent(Hash content) {
        return contents.contains(content);
    }

    boolean hasSnapshot(int number) {
        return snapshots.containsKey(number);
    }

    public SnapshotTaken snapshot(int number) {
        return requireNonNull(snapshots.get(number));
    }

    public SnapshotTaken snapshot(String id) {
        return snapshots.values().stream()
                .filter(snapshot -> snapshot.id().shown().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("the run has no snapshot of a source with the id " + id));
    }

    public AdmittedSources admissions(ClaimSubmitted claim) {
        return admitted.getOrDefault(claim.scope(), new AdmittedSources());
    }

    /** The claims, grouped by the sources that they have in common. A traced claim shares none. */
    public List<List<ClaimSubmitted>> pools() {
        var byScope = new HashMap<Integer, List<ClaimSubmitted>>();
        var pools = new LinkedHashMap<Object, List<ClaimSubmitted>>();
        for (ClaimSubmitted claim : claims) {
            byScope.computeIfAbsent(
                            claim.scope(),
                            scope -> pools.computeIfAbsent(
                                    claim.tracing() == null ? admissions(claim) : scope, unused -> new ArrayList<>()))
                    .add(claim);
        }
        return List.copyOf(pools.values());
    }

    /** Whether a report or an answer cites the claim's sources. Its other sources are then at hand, to tell if it cites the wrong one. */
    public boolean cites(ClaimSubmitted claim) {
        AnswerSubmitted answer = answers.get(claim.claim());
        return answer == null
                ? ofAReport
                : answer.statement(claim.claim()).sources().findAny().isPresent();
    }

    public boolean isOfAReport() {
        return ofAReport;
    }

    public boolean hasAllSources() {
        return sources >= opening().sources();
    }

    public boolean needsAdmission() {
        return !cancelled && (awaitingAdmission().findAny().isPresent() || fetchedPages.needAdmission());
    }

    /** The digest of what a server was sent to open it. */
    public Optional<String> request() {
        return Optional.ofNullable(request).map(Text::shown);
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public boolean isClosed() {
        return closed;
    }

    public boolean isIssued() {
        return issued;
    }
}
