package dev.sillok.app.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Tracing;
import dev.sillok.input.Rereading;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.record.redaction.Storable;
import dev.sillok.report.graph.ManuscriptGraph;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.Claim;
import dev.sillok.run.Manuscript;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import dev.sillok.run.SourceEvent;
import dev.sillok.run.SourcePaths;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Unreadable.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's claims, with its sources as they are now. */
final class Resubmission {
    private final String run;
    private final RunState state;
    private final SourcePaths sourcePaths;
    private final Optional<ManuscriptGraph> manuscript;
    private final Map<String, Claim> cases;
    private final Map<String, Source> sources = new LinkedHashMap<>();
    private final Map<Integer, Text> ids = new HashMap<>();

    Resubmission(RunHistory history, Rereading read) {
        this.run = history.run();
        this.state = history.state();
        this.sourcePaths = read.sourcePaths();
        this.manuscript = ManuscriptGraph.of(history);
        this.cases = read.cases().stream().collect(toMap(Claim::id, Function.identity()));
        state.snapshots().forEach(snapshot -> ids.put(snapshot.snapshot(), snapshot.id()));
        history.all(SourceUnreadable.class)
                .forEach(node -> ids.put(node.event().snapshot(), node.event().id()));
        Set<String> known = ids.values().stream().map(Text::shown).collect(toSet());
        read.sources().forEach(source -> sources.put(source.id(), source));
        // A folder that has moved may hold the file of claims, and no claim may become its own evidence.
        for (ClaimSubmitted claim : state.claims()) {
            Source namesake = sources.get(claim.id().shown());
            if (namesake != null
                    && !sourcePaths.caseFile()
                    && !known.contains(namesake.id())
                    && namesake.text().equals(claim.text().shown())) {
                sources.remove(namesake.id());
            }
        }
    }

    /** What a new run would record. */
    List<SnapshotTaken> snapshots(Storable storable, Consumer<String> notices) {
        var snapshots = new ArrayList<SnapshotTaken>();
        for (Source source : sources.values()) {
            RunEvent taken = SourceEvent.of(snapshots.size(), source, storable, state.ownWords());
            if (taken instanceof SnapshotTaken snapshot) {
                snapshots.add(snapshot);
            } else if (taken instanceof SourceUnreadable unreadable) {
                notices.accept(source.id() + " cannot be read: " + unreadable.why());
            }
        }
        return snapshots;
    }

    Map<String, List<String>> cases() {
        return cases.values().stream().collect(toMap(Claim::id, claim -> requireNonNull(claim.sources())));
    }

    Submission submission(Consumer<String> notices) {
        List<ClaimSubmitted> kept = state.claims().stream()
                .filter(claim -> claim.text().isPresent())
                .toList();
        List<Claim> claims = kept.stream().map(this::again).toList();
        Manuscript report = manuscript.map(read -> again(read, kept)).orElse(null);
        if (claims.size() < state.claims().size()) {
            notices.accept("left out, as redacted or withheld: "
                    + Words.count(state.claims().size() - claims.size(), "claim"));
        }
        var again = new Submission(
                        claims,
                        List.copyOf(sources.values()),
                        Budget.of(state.opened().budget()),
                        sourcePaths,
                        run,
                        report)
                .named(state.name());
        return state.claims().stream().allMatch(Resubmission::tookOnePass) ? again.inOnePass() : again;
    }

    /** As an assessment of risk does: one round, with just enough budget for all of its sources at once. */
    private static boolean tookOnePass(ClaimSubmitted claim) {
        Tracing<Integer> traced = tracing(claim);
        List<Integer> own = claim.sources();
        return traced != null
                && own != null
                && traced.budget().rounds() == 1
                && traced.budget().documents() == own.size()
                && traced.deliveries().stream().map(List::size).toList().equals(List.of(own.size()));
    }

    private static @Nullable Tracing<Integer> tracing(ClaimSubmitted claim) {
        return claim.tracing() == null ? null : claim.tracing().toTracing();
    }

    private Manuscript again(ManuscriptGraph read, List<ClaimSubmitted> claims) {
        List<Statement<String>> statements = claims.stream()
                .flatMap(claim -> read.statement(claim.claim()).stream())
                .map(statement -> statement.map(this::named))
                .toList();
        return new Manuscript(read.name(), read.text().orElse(null), read.length(), statements, read.skipped());
    }

    private Claim again(ClaimSubmitted claim) {
        String id = claim.id().value();
        Tracing<Integer> traced = tracing(claim);
        Claim listed = cases.get(id);
        List<Integer> found = state.fetched().byTask(claim.claim()).values().stream()
                .flatMap(List::stream)
                .toList();
        if (traced != null && listed != null) {
            Tracing<String> now = requireNonNull(listed.tracing());
            return new Claim(
                    id,
                    claim.text().value(),
                    claim.cutoff(),
                    Stream.concat(
                                    requireNonNull(listed.sources()).stream(),
                                    found.stream().map(this::named))
                            .toList(),
                    new Tracing<>(
                            now.start(),
                            now.deliveries(),
                            now.evidence(),
                            traced.goal(),
                            traced.budget(),
                            traced.follow()));
        }
        return new Claim(
                id,
                claim.text().value(),
                claim.cutoff(),
                claim.sources() == null
                        ? null
                        : Stream.concat(claim.sources().stream(), found.stream())
                                .map(this::named)
                                .toList(),
                traced == null ? null : traced.map(this::named));
    }

    /** A claim goes on naming a source that is gone, so that it is not checked against others in its place. */
    private String named(int number) {
        String was = requireNonNull(ids.get(number)).shown();
        return sources.computeIfAbsent(was, id -> Source.unreadable(id, State.MISSING, "no longer found"))
                .id();
    }
}
