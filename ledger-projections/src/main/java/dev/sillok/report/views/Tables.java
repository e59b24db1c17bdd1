package dev.sillok.report.views;

import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.Words;
import dev.sillok.record.CaseEvent.CaseStopped;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.record.CaseEvent.VerdictReached;
import dev.sillok.record.CaseEvent.WorldAssessed;
import dev.sillok.record.ProseEvent.PairWeighed;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.CoherenceOpened;
import dev.sillok.record.RunEvent.ExtractionFinished;
import dev.sillok.record.RunEvent.RunClosed;
import dev.sillok.record.RunEvent.RunOpened;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourcesLocated;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.WaiverCarried;
import dev.sillok.record.WaiverEvent.WaiverImported;
import dev.sillok.record.WaiverEvent.WaiverWithdrawn;
import dev.sillok.report.ClaimResult;
import org.axonframework.eventhandling.EventHandler;
import org.jspecify.annotations.Nullable;

/** The projection that fills the tables: the runs, with their claims, sources, answers and waivers. */
final class Tables {
    static final String SCHEMA = """
            create table runs (id varchar primary key, position bigint unique, opened_at timestamp(3) with time zone,
                submitted_by varchar, subject varchar, model varchar, closed boolean, kind varchar, structured int,
                requested boolean, cancelled boolean, issued boolean, name varchar);
            create index runs_newest on runs (position desc);
            create index runs_by_subject on runs (subject, position desc);
            create table tallies (run varchar, verdict varchar, claims int, primary key (run, verdict));
            create table claims (run varchar, claim int, id varchar, text varchar, verdict varchar, world varchar,
                stop_reason varchar, primary key (run, claim));
            create index claims_by_text on claims (text);
            create table sources (run varchar, source int, id varchar, url varchar, content char(64),
                primary key (run, source));
            create index sources_by_content on sources (content);
            create table places (run varchar, path varchar);
            create index places_by_path on places (path);

            create table waivers (run varchar, waiver bigint, finding varchar, rule varchar, carried boolean,
                report varchar, evidence varchar);
            create index waivers_by_carried on waivers (carried);
            create index waivers_by_finding on waivers (finding);
            create table answers (statement char(64), subject varchar, question varchar, position bigint,
                primary key (statement, subject, question));
            """;

    /** Counts one run's claims by verdict, and those that are unfinished under an empty one. A closed run's is kept. */
    static final String TALLY = """
            select run, casewhen(stop_reason is null, '', verdict) outcome, count(*) from claims where run = ?
            group by run, outcome""";

    private final Sql sql;

    Tables(Sql sql) {
        this.sql = sql;
    }

    @EventHandler
    void on(RunOpened event, Entry entry) {
        sql.run(
                "insert into runs values (?, ?, ?, ?, ?, ?, false, 'check', 0, false, false, false, null)",
                run(entry),
                entry.position(),
                entry.recordedAt(),
                entry.actor(),
                event.subject(),
                event.judge().model());
    }

    @EventHandler
    void on(ExtractionFinished event, Entry entry) {
        sql.run("update runs set structured = ? where id = ?", event.claims(), run(entry));
    }

    @EventHandler
    void on(CoherenceOpened event, Entry entry) {
        sql.run(
                "insert into runs values (?, ?, ?, ?, ?, null, false, 'coherence', ?, false, false, false, null)",
                run(entry),
                entry.position(),
                entry.recordedAt(),
                entry.actor(),
                event.subject(),
                event.claims());
    }

    @EventHandler
    void on(RunEvent.ManuscriptRead event, Entry entry) {
        name(event.name(), entry);
    }

    @EventHandler
    void on(RunEvent.AnswersRead event, Entry entry) {
        name(event.name(), entry);
    }

    @EventHandler
    void on(RunEvent.InputNamed event, Entry entry) {
        name(event.name(), entry);
    }

    private void name(Text name, Entry entry) {
        sql.run("update runs set name = ? where id = ? and name is null", name.shown(), run(entry));
    }

    @EventHandler
    void on(ClaimSubmitted event, Entry entry) {
        sql.run(
                "insert into claims values (?, ?, ?, ?, null, null, null)",
                run(entry),
                event.claim(),
                event.id().shown(),
                event.text().shown());
    }

    @EventHandler
    void on(SnapshotTaken event, Entry entry) {
        String url = event.url() == null ? null : event.url().shown();
        sql.run(
                "insert into sources values (?, ?, ?, ?, ?)",
                run(entry),
                event.snapshot(),
                event.id().shown(),
                url,
                event.content().digest().toString());
    }

    @EventHandler
    void on(SourcesLocated event, Entry entry) {
        event.places()
                .forEach(place -> sql.run(
                        "insert into places values (?, ?)",
                        run(entry),
                        place.path().shown()));
    }

    @EventHandler
    void on(PassageWeighed event, Entry entry) {
        answered(event.question(), entry);
    }

    @EventHandler
    void on(PairWeighed event, Entry entry) {
        answered(event.question(), entry);
    }

    @EventHandler
    void on(SentencesRead event, Entry entry) {
        sql.run(
                "update runs set structured = structured + ? where id = ?",
                event.sentences().size(),
                run(entry));
    }

    private void answered(@Nullable Text question, Entry entry) {
        if (question != null && question.isPresent()) {
            String key = question.value();
            sql.run(
                    "merge into answers values (left(?, ?), (select subject from runs where id = ?), ?, ?)",
                    key,
                    PassageWeighed.STATEMENT_KEY,
                    run(entry),
                    key,
                    entry.position());
        }
    }

    @EventHandler
    void on(VerdictReached event, Entry entry) {
        sql.run(
                "update claims set verdict = ? where run = ? and claim = ?",
                Words.of(event.verdict()),
                run(entry),
                Streams.claimOf(entry.stream()));
    }

    @EventHandler
    void on(WorldAssessed event, Entry entry) {
        sql.run(
                "update claims set world = ? where run = ? and claim = ?",
                Words.of(event.verdict()),
                run(entry),
                Streams.claimOf(entry.stream()));
    }

    /** As in a report, a claim was checked only if its case came as far as a world verdict. */
    @EventHandler
    void on(CaseStopped event, Entry entry) {
        int claim = Streams.claimOf(entry.stream());
        sql.run(
                "update claims set stop_reason = ?, verdict = casewhen(world is null, ?, verdict) where run = ? and claim = ?",
                event.reason().word(),
                ClaimResult.NOT_CHECKED,
                run(entry),
                claim);
        if (event.error() != null) {
            sql.run(
                    "update claims set verdict = ?, world = ? where run = ? and claim = ?",
                    Words.of(Verdict.ERROR),
                    Words.of(Verdict.ERROR),
                    run(entry),
                    claim);
        }
    }

    @EventHandler
    void on(RunClosed event, Entry entry) {
        sql.run("update runs set closed = true where id = ?", run(entry));
        sql.run("insert into tallies " + TALLY, run(entry));
    }

    @EventHandler
    void on(RunEvent.RunRequested event, Entry entry) {
        sql.run("update runs set requested = true where id = ?", run(entry));
    }

    @EventHandler
    void on(RunEvent.RunCancelled event, Entry entry) {
        sql.run("update runs set cancelled = true where id = ?", run(entry));
    }

    @EventHandler
    void on(RunEvent.ReportIssued event, Entry entry) {
        sql.run("update runs set issued = true where id = ?", run(entry));
    }

    @EventHandler
    void on(FindingWaived event, Entry entry) {
        addWaiver(entry, entry.position(), event, false);
    }

    @EventHandler
    void on(WaiverCarried event, Entry entry) {
        addWaiver(entry, event.waiver(), event.terms(), true);
    }

    @EventHandler
    void on(WaiverImported event, Entry entry) {
        addWaiver(entry, entry.position(), event.terms(), true);
    }

    @EventHandler
    void on(WaiverWithdrawn event, Entry entry) {
        sql.run("delete from waivers where run = ? and waiver = ?", run(entry), event.waiver());
    }

    private void addWaiver(Entry entry, long waiver, FindingWaived terms, boolean carried) {
        sql.run(
                "insert into waivers values (?, ?, ?, ?, ?, ?, ?)",
                run(entry),
                waiver,
                terms.finding().shown(),
                terms.rule(),
                carried,
                terms.scope() == null ? "" : terms.scope().report().shown(),
                terms.scope() == null ? "" : terms.scope().evidence().shown());
    }

    private static String run(Entry entry) {
        return Streams.runOf(entry.stream()).orElseThrow();
    }
}
