package dev.sillok.record;

import dev.sillok.ledger.Family;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every kind of stream in a Sillok ledger, and how its streams are named. */
public final class Streams {
    public static final Family<RosterEvent> ROSTER = new Family<>("roster", RosterEvent.class);
    public static final Family<RedactionEvent> REDACTIONS = new Family<>("redactions", RedactionEvent.class);
    public static final Family<GateEvent> GATES = new Family<>("gates", GateEvent.class);
    public static final Family<HeadToHeadRegistryEvent> HEAD_TO_HEAD_REGISTRY =
            new Family<>("contests", HeadToHeadRegistryEvent.class);

    public static final Family<RunEvent> RUN = new Family<>("run", RunEvent.class);
    public static final Family<MergeEvent> MERGES = new Family<>("merges", MergeEvent.class);
    public static final Family<WaiverEvent> WAIVERS = new Family<>("waivers", WaiverEvent.class);
    public static final Family<QueueEvent> QUEUE = new Family<>("queue", QueueEvent.class);
    public static final Family<HeadToHeadEvent> HEAD_TO_HEAD = new Family<>("contest", HeadToHeadEvent.class);

    public static final Family<CaseEvent> CASE = new Family<>("case", CaseEvent.class);
    public static final Family<LineageEvent> LINEAGE = new Family<>("lineage", LineageEvent.class);
    public static final Family<CorpusEvent> CORPUS = new Family<>("corpus", CorpusEvent.class);
    public static final Family<ProseEvent> PROSE = new Family<>("prose", ProseEvent.class);
    public static final Family<PieceEvent> PIECE = new Family<>("piece", PieceEvent.class);

    public static final Family<DecompositionEvent> ATOMS = new Family<>("atoms", DecompositionEvent.class);
    public static final Family<ReplyEvent> REPLY = new Family<>("reply", ReplyEvent.class);

    /** A ledger has one stream of each, with the family's bare name. */
    public static final List<Family<?>> SINGLE = List.of(ROSTER, REDACTIONS, GATES, HEAD_TO_HEAD_REGISTRY);

    /** Named {@code FAMILY/RUN}. */
    private static final List<Family<?>> ONE_PER_RUN = List.of(RUN, MERGES, WAIVERS, QUEUE, HEAD_TO_HEAD);

    /** Named {@code FAMILY/RUN/NUMBER}. */
    private static final List<Family<?>> MANY_PER_RUN = List.of(CASE, LINEAGE, CORPUS, PROSE, PIECE);

    /** Named by a hash, and used by any run. */
    private static final List<Family<?>> SHARED = List.of(ATOMS, REPLY);

    public static final List<Family<?>> ALL = Stream.of(SINGLE, ONE_PER_RUN, MANY_PER_RUN, SHARED)
            .flatMap(List::stream)
            .toList();

    private Streams() {}

    /** The run that a stream is part of, if any. */
    public static Optional<String> runOf(String stream) {
        int start = stream.indexOf('/') + 1;
        if (isOfAny(MANY_PER_RUN, stream)) {
            return Optional.of(stream.substring(start, Math.max(start, stream.lastIndexOf('/'))));
        }
        return isOfAny(ONE_PER_RUN, stream) ? Optional.of(stream.substring(start)) : Optional.empty();
    }

    /** Whether it has the critics' work, which a run's subject may not see until the run closes. */
    public static boolean holdsDrafts(String stream) {
        return CASE.owns(stream) || PROSE.owns(stream);
    }

    /** The claim that a case's stream is about, or the first of those that a lineage's is. */
    public static int claimOf(String stream) {
        return Integer.parseInt(stream.substring(stream.lastIndexOf('/') + 1));
    }

    /** A plain loop, as this runs for each entry that is verified. */
    private static boolean isOfAny(List<Family<?>> families, String stream) {
        for (Family<?> family : families) {
            if (family.owns(stream)) {
                return true;
            }
        }
        return false;
    }
}
