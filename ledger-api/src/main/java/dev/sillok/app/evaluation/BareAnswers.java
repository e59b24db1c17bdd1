package dev.sillok.app.evaluation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sillok.circuit.Call;
import dev.sillok.circuit.CallFailure;
import dev.sillok.circuit.Judge;
import dev.sillok.evaluation.BareModel;
import dev.sillok.ledger.Text;
import dev.sillok.record.HeadToHeadEvent;
import dev.sillok.record.HeadToHeadEvent.BareAnswered;
import dev.sillok.record.HeadToHeadEvent.BareCalled;
import dev.sillok.record.HeadToHeadEvent.BareFailed;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.WinRule;
import dev.sillok.run.RunState;
import dev.sillok.snapshot.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the bare model says of a run's claims, over the snapshots that the run admitted. It is shown no id. */
public record BareAnswers(RunState run, WinRule.Scope scope) {

    /** All the events of one claim: its calls, and then its answer or its failure. */
    List<HeadToHeadEvent> ask(Judge judge, ClaimSubmitted claim) {
        try {
            BareModel.Reading reading = BareModel.read(judge, claim.text().value(), texts(claim));
            return events(claim, reading.calls(), answered(claim, reading));
        } catch (RuntimeException e) {
            String reason = requireNonNullElse(e.getMessage(), e.getClass().getSimpleName());
            List<Call> calls = e instanceof CallFailure failure ? failure.calls() : List.of();
            return events(claim, calls, new BareFailed(claim.claim(), Text.of(reason)));
        }
    }

    private static List<HeadToHeadEvent> events(ClaimSubmitted claim, List<Call> calls, HeadToHeadEvent last) {
        return Stream.<HeadToHeadEvent>concat(
                        calls.stream().map(call -> new BareCalled(claim.claim(), call)), Stream.of(last))
                .toList();
    }

    /** Whether the judge's recorded answers, to the chunks that it should have read, give the recorded verdict. */
    public boolean bearsOut(BareAnswered recorded) {
        ClaimSubmitted claim = run.claims().get(recorded.claim());
        List<BareModel.Chunk> chunks = BareModel.chunks(texts(claim));
        return chunks.size() == recorded.answers().size()
                && recorded.equals(answered(claim, new BareModel.Reading(chunks, recorded.answers(), List.of())));
    }

    private BareAnswered answered(ClaimSubmitted claim, BareModel.Reading reading) {
        List<Integer> snapshots = snapshots(claim);
        List<Span> chunks = reading.chunks().stream()
                .map(chunk -> new Span(snapshots.get(chunk.text()), chunk.start(), chunk.end()))
                .toList();
        return new BareAnswered(
                claim.claim(),
                chunks,
                reading.answers(),
                reading.verdict(),
                reading.deciding().map(chunks::get).orElse(null));
    }

    private List<String> texts(ClaimSubmitted claim) {
        return snapshots(claim).stream()
                .map(number -> run.snapshot(number).content().text())
                .toList();
    }

    private List<Integer> snapshots(ClaimSubmitted claim) {
        List<List<Integer>> deliveries = requireNonNull(claim.tracing()).deliveries();
        Set<Integer> initial = new HashSet<>(deliveries.isEmpty() ? List.of() : deliveries.get(0));
        return run.admissions(claim).passed().stream()
                .filter(number -> scope == WinRule.Scope.POOL || initial.contains(number))
                .toList();
    }
}
