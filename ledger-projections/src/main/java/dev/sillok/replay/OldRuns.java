package dev.sillok.replay;

import dev.sillok.check.cases.Derivations;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.MissingContent;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.MergeEvent;
import dev.sillok.record.RunEvent.ReportIssued;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.RunEvent.RunCancelled;
import dev.sillok.record.WaiverEvent;
import dev.sillok.record.coherence.Value;
import dev.sillok.report.At;
import dev.sillok.report.Derived;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.report.graph.Node;
import dev.sillok.report.graph.RunHistory;
import dev.sillok.text.Values;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one reader of runs that other rules decided. It takes what those rules worked out from the report that the run issued.
 * Where that does not reach, a run has its events; only one of 0.1.0, which recorded less, falls back on today's code.
 */
public final class OldRuns {
    private static final Derived WITH_TODAYS_CODE = new Derived() {
        @Override
        public List<CaseEvent> events(EvidenceGraph graph, CaseGraph claim) {
            try {
                return Derivations.of(claim.claim().event().text().value(), claim.events(), graph::quote);
            } catch (MissingContent e) {
                return List.of(); // The claim has been redacted.
            }
        }

        @Override
        public Optional<Value> value(String object, Map<String, Value> recorded) {
            return Values.of(object);
        }

        @Override
        public Optional<String> caveat() {
            return Optional.of(
                    "Sillok 0.1.0 did not record how it read figures and dates, so this release has read them again. Findings that turn on them may differ from that release's.");
        }
    };

    private OldRuns() {}

    /**
     * Projects a run of any rules.
     *
     * @param day the one day to ask about, in place of what the run asked
     */
    public static Projection project(Ledger ledger, RunHistory history, At at, @Nullable LocalDate day) {
        IssuedReport issued = history.opening().hasCurrentRules()
                ? null
                : IssuedReport.of(ledger, history).orElse(null);
        return new Projection(ledger, history, at, day, derived(history), issued);
    }

    /**
     * The size of the ledger just after the run's own release last worked on it. No release writes to a ledger that it cannot
     * read, so that one accepts every entry up to here.
     */
    public static long sizeUnderItsRules(Ledger ledger, RunHistory history) {
        Entry last = history.first(ReportIssued.class)
                .filter(issue -> issue.event().rules() == history.opening().rules())
                .map(Node::entry)
                .orElseGet(() -> lastDecision(history));
        List<Entry> commit = ledger.commitAt(last.position());
        return commit.get(0).position() + commit.size();
    }

    /** Any release may cancel a run and close it, or add people's words to it. */
    private static Entry lastDecision(RunHistory history) {
        return history.facts().stream()
                .takeWhile(fact -> !(fact.event() instanceof RunCancelled))
                .filter(fact -> !(fact.event() instanceof ReportIssued
                        || fact.event() instanceof ResponseGiven
                        || fact.event() instanceof MergeEvent
                        || fact.event() instanceof WaiverEvent))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .entry();
    }

    /** At its close, and with no help from what it issued. */
    static Projection fromEvents(Ledger ledger, RunHistory history) {
        return new Projection(ledger, history, At.CLOSE, null, derived(history), null);
    }

    /** It goes by how the opening is stored, so that a run which only gives a false number is still held to its events. */
    static boolean recordsItsDerivations(RunHistory history) {
        return history.facts().get(0).entry().revision() > 1;
    }

    private static Derived derived(RunHistory history) {
        return recordsItsDerivations(history) ? Derived.RECORDED : WITH_TODAYS_CODE;
    }
}
