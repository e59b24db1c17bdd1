package dev.sillok.run;

import dev.sillok.cases.CaseCommand;
import dev.sillok.cases.CaseState;
import dev.sillok.circuit.CaseEvent;
import dev.sillok.corpus.CorpusPart;
import dev.sillok.corpus.Merges;
import dev.sillok.evaluation.Contest;
import dev.sillok.extraction.PieceCalls;
import dev.sillok.ledger.Kind;
import dev.sillok.lineage.LineageRecord;
import dev.sillok.queue.WorkQueue;
import dev.sillok.waiver.Waivers;
import java.util.Optional;

/** Where the case of each claim is recorded: {@code case/RUN/CLAIM}. */
public final class Cases {
    public static final Kind<CaseCommand, CaseEvent, CaseState> KIND =
            new Kind<>("case", CaseEvent.class, CaseState::new);

    private Cases() {}

    public static String stream(String run, int claim) {
        return KIND.stream(run + "/" + claim);
    }

    /** The run that a stream is part of, if it is a run's own, its merges, waivers, queue, contest or lineage, a case or a part of its corpus. */
    public static Optional<String> runOf(String stream) {
        if (RunState.KIND.owns(stream)
                || Merges.KIND.owns(stream)
                || Waivers.KIND.owns(stream)
                || WorkQueue.KIND.owns(stream)
                || Contest.KIND.owns(stream)) {
            return Optional.of(stream.substring(stream.indexOf('/') + 1));
        }
        return KIND.owns(stream)
                        || CorpusPart.KIND.owns(stream)
                        || LineageRecord.KIND.owns(stream)
                        || PieceCalls.KIND.owns(stream)
                ? Optional.of(stream.substring(
                        stream.indexOf('/') + 1, Math.max(stream.indexOf('/') + 1, stream.lastIndexOf('/'))))
                : Optional.empty();
    }

    public static int claimOf(String stream) {
        return Integer.parseInt(stream.substring(stream.lastIndexOf('/') + 1));
    }
}
