package dev.sillok.app.check;

import dev.sillok.app.judge.Judges;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.DraftAccess;
import dev.sillok.app.runs.RunReader;
import dev.sillok.diff.Diff;
import dev.sillok.diff.Recheck;
import dev.sillok.diff.Revisions;
import dev.sillok.diff.Touched;
import dev.sillok.input.Rereading;
import dev.sillok.input.fetch.Visit;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Seal;
import dev.sillok.record.RunEvent.AnswersRead;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.redaction.Storable;
import dev.sillok.report.Report;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.run.RunState;
import dev.sillok.run.Source;
import dev.sillok.run.SourcePaths;
import dev.sillok.run.Submission;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compares runs, and checks a run again if its sources have changed. */
public record Rechecks(
        PinnedLedger ledger, CurrentActor actor, RunReader reader, Judges judges, Checks checks, CheckOptions options) {

    public Diff diff(String before, String after) {
        return Diff.between(side(reader.named(before)), side(reader.named(after)));
    }

    private Diff.Side side(RunHistory history) {
        return new Diff.Side(reader.atClose(history), history.state());
    }

    public Recheck recheck(String name, List<Path> paths, InputStream stdin) {
        try (Visit visit = options.visit()) {
            return recheck(reader.named(name), paths, stdin, visit);
        }
    }

    private static void checkHasNoAnswers(RunHistory history) {
        if (history.first(AnswersRead.class).isPresent()) {
            throw new Refusal(
                    "run %s has its contexts in its rows; run `sillok answers` again, which asks only about what has changed, and then `sillok diff`"
                            .formatted(history.run()));
        }
    }

    private Recheck recheck(RunHistory history, List<Path> paths, InputStream stdin, Visit visit) {
        checkHasNoAnswers(history);
        String run = history.run();
        RunState state = history.state();
        RunOpened opened = state.opened();
        long closed = history.first(RunClosed.class)
                .orElseThrow(() -> new Refusal("run %s has not closed; `sillok resume %<s` finishes it".formatted(run)))
                .entry()
                .position();
        Rereading read = paths.isEmpty()
                ? Rereading.of(followed(history), options.notices())
                : Rereading.of(recorded(history), paths, stdin);
        boolean own = isOwn(history);
        var pages = new Refetching(state);
        // URLs that another actor recorded are not fetched.
        List<Source> sources =
                own ? pages.with(read.sources(), visit, options) : visit.fetch(read.sources(), options.progress());
        var again = new Resubmission(history, new Rereading(read.sourcePaths(), sources, read.files(), read.cases()));
        var revisions = new Revisions(
                history, again.snapshots(new Storable(ledger.get()), options.notices()), read.files(), again.cases());
        Diff.Side before = side(history);
        if (revisions.changes().isEmpty() && !pages.hadASetback()) {
            return new Recheck(run, List.of(), List.of(), null, (Report) before.report());
        }
        List<Touched> touched = touched(run, revisions);
        if (!own) {
            judges.checkMayFollow(opened.judge());
        }
        Submission submission = again.submission(options.notices());
        Report report = checks.recheck(own ? submission : submission.following(false), opened, closed, visit);
        return new Recheck(
                run, revisions.changes(), touched, Diff.between(before, side(reader.history(report.run()))), report);
    }

    public List<Path> paths(String name) {
        return followed(reader.named(name)).places().stream()
                .map(place -> Path.of(place.path()))
                .toList();
    }

    /** Where the run's sources are, if they may be read from there unasked. */
    private SourcePaths followed(RunHistory history) {
        history.state().opened();
        checkHasNoAnswers(history);
        SourcePaths recorded = recorded(history);
        if (recorded.places().isEmpty() && new Refetching(history.state()).isEnough()) {
            if (!isOwn(history)) {
                throw unfollowed(
                        history,
                        "are at URLs that someone else recorded, or that were imported, and those are not fetched unasked");
            }
            return recorded;
        }
        SourcePaths sourcePaths =
                history.state().sourcePaths().orElseThrow(() -> unfollowed(history, "were not read from files"));
        if (sourcePaths.places().isEmpty()) {
            throw unfollowed(history, "have no path on record, as none was given, or it was redacted or imported");
        }
        if (sourcePaths.places().stream().anyMatch(place -> place.path().equals(SourcePaths.STDIN))) {
            throw unfollowed(history, "came from standard input or a pipe, which cannot be read again");
        }
        if (!isOwn(history)) {
            throw unfollowed(
                    history,
                    "are at paths that someone else recorded, or that were imported, and those are not read unasked");
        }
        return sourcePaths;
    }

    /** A file of claims is skipped as a source, so nobody else may say which file that is. */
    private SourcePaths recorded(RunHistory history) {
        SourcePaths sourcePaths = history.state().sourcePaths().orElse(new SourcePaths(List.of(), false, null));
        return isOwn(history) ? sourcePaths : new SourcePaths(sourcePaths.places(), sourcePaths.caseFile(), null);
    }

    private static Refusal unfollowed(RunHistory history, String why) {
        return new Refusal("the sources of run %s %s; give --sources".formatted(history.run(), why));
    }

    /** Whether the actor opened the run in this ledger, for itself. A name proves nothing, so its key must have signed. */
    private boolean isOwn(RunHistory history) {
        Entry first = history.facts().get(0).entry();
        List<Entry> commit = ledger.get().commitAt(first.position());
        boolean imported = ledger.site()
                .imported()
                .filter(signed -> first.position() < signed.checkpoint().size())
                .isPresent();
        return !imported
                && first.behalf() == null
                && actor.find(ledger.roster())
                        .filter(actor::holdsKey)
                        .filter(own -> Seal.isSignedBy(commit.get(commit.size() - 1), own.key()))
                        .isPresent();
    }

    /** The read models name the runs that may be touched, and only their streams are read. */
    private List<Touched> touched(String run, Revisions revisions) {
        DraftAccess drafts = reader.drafts();
        var touched = new ArrayList<Touched>();
        for (String other : ledger.views().checksUsing(run, revisions.outdated(), revisions.places())) {
            if (drafts.isHidden(other)) {
                options.notices()
                        .accept("run " + other
                                + " has some of these sources too, but is open, and its drafts are hidden from you");
            } else {
                RunHistory history = reader.history(other);
                touched.addAll(revisions.touched(history, (Report) reader.atClose(history)));
            }
        }
        return touched;
    }
}
