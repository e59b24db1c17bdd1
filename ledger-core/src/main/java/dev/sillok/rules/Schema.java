package dev.sillok.rules;

import dev.sillok.actors.Roster;
import dev.sillok.calls.Replies;
import dev.sillok.corpus.CorpusPart;
import dev.sillok.corpus.Merges;
import dev.sillok.evaluation.Contest;
import dev.sillok.evaluation.Registrations;
import dev.sillok.extraction.PieceCalls;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Kind;
import dev.sillok.lineage.LineageRecord;
import dev.sillok.queue.WorkQueue;
import dev.sillok.redaction.Redactions;
import dev.sillok.registration.Registry;
import dev.sillok.run.Cases;
import dev.sillok.run.Decomposition;
import dev.sillok.run.RunState;
import dev.sillok.waiver.Waivers;
import java.util.List;
import java.util.Set;

/** Every kind of stream in a Sillok ledger. */
public final class Schema {
    public static final List<Kind<?, ?, ?>> KINDS = List.of(
            Roster.KIND,
            RunState.KIND,
            Cases.KIND,
            Decomposition.KIND,
            Redactions.KIND,
            CorpusPart.KIND,
            PieceCalls.KIND,
            Merges.KIND,
            Waivers.KIND,
            Registry.KIND,
            Registrations.KIND,
            Contest.KIND,
            LineageRecord.KIND,
            Replies.KIND,
            WorkQueue.KIND);

    /** The kinds of which a ledger has one stream, with the kind's bare name. */
    static final Set<Kind<?, ?, ?>> SINGLE = Set.of(Roster.KIND, Redactions.KIND, Registry.KIND, Registrations.KIND);

    public static final EventTypes TYPES = new EventTypes(KINDS);

    private Schema() {}
}
