package dev.sillok.record;

import static dev.sillok.ledger.Role.OPERATOR;
import static dev.sillok.ledger.Role.RECORDER;
import static dev.sillok.ledger.Role.REVIEWER;
import static dev.sillok.ledger.Role.SUBJECT;

import dev.sillok.circuit.Judge;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.Event.Separable;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Unreadable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happens in a run, outside its claims' cases. Claims and sources are numbered from zero within the run. */
public sealed interface RunEvent extends Event {
    /**
     * @param decomposer with a text's hash, names the stream of its atoms
     * @param budget what each claim may spend, by the name of each limit
     * @param sources how many sources were given, which the next commit records
     */
    @Recorded(
            type = "run_opened",
            revision = 2,
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record RunOpened(
            String subject,
            Judge.Identity judge,
            String decomposer,
            String splitter,
            Map<String, Integer> budget,
            int sources,
            int rules,
            String release)
            implements RunEvent, Opening {}

    /**
     * Opens a search for contradictions. Its sources, its merges and then the parts of its corpus follow.
     *
     * @param on the one day that it asks about, as {@code 2020-03-04}
     * @param propose whether the system is to propose merges before the run closes
     */
    @Recorded(
            type = "coherence_opened",
            revision = 2,
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record CoherenceOpened(
            String subject,
            int claims,
            int rejected,
            int parts,
            int merges,
            int sources,
            @Nullable String on,
            boolean propose,
            int rules,
            String release)
            implements RunEvent, Opening, RowCounts {}

    /**
     * The rows of this coherence run, which opened with none, are to come from a language model.
     *
     * @param prompt the prompt's name and version
     */
    @Recorded(type = "extraction_started", revision = 2, by = RECORDER)
    record ExtractionStarted(Judge.Identity extractor, String prompt, int pieces) implements RunEvent {}

    /** Every piece has been read or given up. The parts of the corpus follow. */
    @Recorded(type = "extraction_finished", by = RECORDER)
    record ExtractionFinished(int claims, int rejected, int parts) implements RunEvent, RowCounts {}

    /**
     * @param sources the only sources that it may use, if it names any
     * @param scope the first claim with the same cutoff and sources, whose admissions it shares
     */
    @Recorded(
            type = "claim_submitted",
            revision = 2,
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record ClaimSubmitted(
            int claim,
            Text id,
            Text text,
            @Nullable Instant cutoff,
            @Nullable List<Integer> sources,
            int scope,
            @Nullable TracePlan tracing)
            implements RunEvent, Separable {}

    /**
     * The report that the claims were taken from.
     *
     * @param content null if this very text had been redacted before
     * @param length in code points
     */
    @Recorded(
            type = "manuscript_read",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record ManuscriptRead(Text name, @Nullable Content content, int length) implements RunEvent, Separable {}

    @Recorded(
            type = "claim_placed",
            revision = 2,
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record ClaimPlaced(int claim, Statement<Integer> statement) implements RunEvent {}

    @Recorded(
            type = "passage_skipped",
            revision = 2,
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record PassageSkipped(Skip skip) implements RunEvent {}

    /**
     * The claims were taken from a set of answers, which follow.
     *
     * @param headings what the set calls its columns of ids, questions, contexts and answers
     */
    @Recorded(
            type = "answers_read",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record AnswersRead(Text name, List<Text> headings, AnswerGate gate) implements RunEvent, Separable {}

    /**
     * One row of a set of answers. Its claims may use its contexts, and no other source.
     *
     * @param line where it stands in its file, or else its number
     * @param contexts their snapshots, in the row's order
     * @param statements one for each claim from {@code firstClaim} on
     * @param columns the row's other columns, as a JSON object
     * @param rejected why it could not be read, if it could not
     */
    @Recorded(
            type = "answer_submitted",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record AnswerSubmitted(
            Text id,
            int line,
            Text question,
            Text answer,
            List<Integer> contexts,
            int firstClaim,
            List<Statement<Integer>> statements,
            List<Skip> skipped,
            Text columns,
            @Nullable Text rejected)
            implements RunEvent, Separable {
        public IntStream claims() {
            return IntStream.range(firstClaim, firstClaim + statements.size());
        }

        public Statement<Integer> statement(int claim) {
            return statements.get(claim - firstClaim);
        }
    }

    /** The name by which waivers know the file of claims, or the report. */
    @Recorded(
            type = "input_named",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record InputNamed(Text name) implements RunEvent, Separable {}

    /** Where the sources were read from. Only the actor who recorded a path ever has it followed unasked. */
    @Recorded(
            type = "sources_located",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record SourcesLocated(
            List<Place> places, boolean caseFile, @Nullable Text claimsFile) implements RunEvent, Separable {
        /** Its texts are this machine's own business, so a bundle leaves them out, and nothing but a recheck needs them. */
        public static boolean is(Entry entry) {
            return entry.type().equals("sources_located");
        }

        public record Place(Text path, Text given) {}
    }

    /** The run checks an earlier one's claims again, as its sources have changed. */
    @Recorded(
            type = "run_rechecked",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record RunRechecked(String earlier) implements RunEvent {}

    /**
     * One version of a source, as it read then. Another version at the same URL is another snapshot.
     *
     * @param domain the registrable domain of its URL
     * @param length in code points
     * @param leftOut how many characters of the document are not evidence, by the word for each reason
     * @param ownWords whether it is a copy of the report under check, or a report by Sillok on the same claims
     */
    @Recorded(type = "snapshot_taken", revision = 2, by = RECORDER)
    record SnapshotTaken(
            int snapshot,
            Text id,
            @Nullable Text url,
            @Nullable Text title,
            @Nullable Text outlet,
            @Nullable Text domain,
            @Nullable Instant publishedAt,
            @Nullable Availability availability,
            Content content,
            int length,
            @Nullable Extraction extraction,
            Map<String, Integer> leftOut,
            boolean ownWords)
            implements RunEvent, Separable {
        public Layout layout() {
            return extraction == null ? Layout.NONE : extraction.layout();
        }

        public @Nullable Instant modifiedAt() {
            return extraction == null ? null : extraction.modifiedAt();
        }

        public @Nullable Text fetchedFrom() {
            return availability == null ? null : availability.fetchedFrom();
        }

        /** Less whatever has been redacted. */
        public Imprint imprint() {
            return new Imprint(
                    id.shown(),
                    kept(url),
                    kept(title),
                    kept(outlet),
                    kept(domain),
                    publishedAt,
                    // When a page was fetched bears on a cutoff, and says nothing of which text came first.
                    availability == null || fetchedFrom() != null ? modifiedAt() : availability.availableAt());
        }

        private static @Nullable String kept(@Nullable Text text) {
            return text != null && text.isPresent() ? text.value() : null;
        }
    }

    /** The bytes that a snapshot's text was drawn from, and what else its reader found in them. */
    record Extraction(
            Content raw,
            String reader,
            @Nullable Instant modifiedAt,
            List<Integer> pages,
            List<Integer> unreadPages,
            List<Link> links) {
        public record Link(int start, int end, Text url) {}

        Layout layout() {
            return new Layout(
                    pages,
                    unreadPages,
                    links.stream()
                            .map(link -> new Layout.Link(
                                    link.start(), link.end(), link.url().shown()))
                            .toList());
        }
    }

    /**
     * When a version existed, by a case file's word or because it was fetched then.
     *
     * @param fetchedFrom where its redirects ended, if it was fetched
     */
    record Availability(
            @Nullable Instant availableAt,
            @Nullable Instant retrievedAt,
            @Nullable Text basis,
            @Nullable Text fetchedFrom) {}

    /** What the web gave for some of a followed claim's tasks. The sources that are new come just before it. */
    @Recorded(type = "errands_run", by = RECORDER)
    record TasksFetched(int claim, int intake, List<Result> results) implements RunEvent {
        /** @param snapshots the sources that the task led to, readable or not */
        public record Result(int task, List<Integer> snapshots) {}
    }

    /** A page that a server is to fetch, once it has answered the submission. */
    @Recorded(type = "page_awaited", by = RECORDER)
    record PageAwaited(int snapshot, Text id, Text url) implements RunEvent, Separable {}

    @Recorded(type = "source_unreadable", by = RECORDER)
    record SourceUnreadable(int snapshot, Text id, @Nullable Text url, Unreadable.State state, Text reason)
            implements RunEvent, Separable {
        public Unreadable why() {
            return new Unreadable(state, reason.shown());
        }
    }

    @Recorded(type = "snapshot_admitted", by = RECORDER)
    record SnapshotAdmitted(int scope, int snapshot, AdmissionBasis basis) implements RunEvent {}

    /** @param by the later version, for one that is superseded */
    @Recorded(type = "snapshot_excluded", revision = 2, by = RECORDER)
    record SnapshotExcluded(
            int scope,
            int snapshot,
            Exclusion reason,
            @Nullable Integer by) implements RunEvent {}

    /**
     * A server opened the run for a caller, and is to see it finished.
     *
     * @param digest of all that was sent, which tells a repeat of the request from another with the same key
     */
    @Recorded(
            type = "run_requested",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record RunRequested(Text digest) implements RunEvent {}

    /** The run is to close as it stands. The claims that are still open count as not checked. */
    @Recorded(
            type = "run_cancelled",
            by = {OPERATOR, REVIEWER, SUBJECT},
            bySubject = true)
    record RunCancelled() implements RunEvent {}

    /** The claims that name no sources were not held against this one, or some of its pages, as it could not be read. */
    @Recorded(type = "source_missed", by = RECORDER)
    record SourceMissed(int snapshot) implements RunEvent {}

    /** Every claim's case has stopped. The report stands here. */
    @Recorded(type = "run_closed", by = RECORDER)
    record RunClosed() implements RunEvent {}

    /**
     * @param checkpoint the ledger as the run's closing left it
     * @param formats the bytes that were issued, by format
     * @param rules with {@code release}, what rendered them; they differ from the run's own if another release closed it
     */
    @Recorded(type = "report_issued", revision = 2, by = RECORDER, afterClose = true)
    record ReportIssued(Checkpoint checkpoint, Map<String, Content> formats, int rules, String release)
            implements RunEvent {}

    /** A word on the record about one claim, or about the whole run. It changes no verdict. */
    @Recorded(
            type = "response_given",
            by = {SUBJECT, REVIEWER},
            bySubject = true,
            afterClose = true)
    record ResponseGiven(@Nullable Integer claim, Text text) implements RunEvent {}
}
