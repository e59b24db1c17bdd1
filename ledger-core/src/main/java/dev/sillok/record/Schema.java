package dev.sillok.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Upcaster;
import java.util.List;
import java.util.Map;

/** The event types of a Sillok ledger, and how those of earlier releases are read. */
public final class Schema {
    /** Only 0.1.0 wrote runs that do not name their rules. */
    private static final JsonNode FIRST_RULES = IntNode.valueOf(1);

    private static final JsonNode FIRST_RELEASE = TextNode.valueOf("0.1.0");

    private static final List<Upcaster> UPCASTERS = List.of(
            new Upcaster(
                    "run_opened",
                    1,
                    Map.of("rules", FIRST_RULES, "release", FIRST_RELEASE, "splitter", TextNode.valueOf("clauses"))),
            new Upcaster("coherence_opened", 1, Map.of("rules", FIRST_RULES, "release", FIRST_RELEASE)),
            new Upcaster("report_issued", 1, Map.of("rules", FIRST_RULES)),
            new Upcaster(
                    "snapshot_taken",
                    1,
                    Map.of("left_out", JsonNodeFactory.instance.objectNode(), "own_words", BooleanNode.FALSE)),
            new Upcaster(
                    "atom_extracted", 1, Map.of("role", TextNode.valueOf("sentence"), "denied", BooleanNode.FALSE)),
            Upcaster.unchanged("claim_structured", 1),
            Upcaster.unchanged("claim_placed", 1),
            Upcaster.unchanged("extraction_started", 1),
            Upcaster.unchanged("passage_weighed", 1),
            Upcaster.unchanged("verdict_reached", 1),
            Upcaster.unchanged("finding_waived", 1),
            Upcaster.unchanged("waiver_carried", 1),
            // Revision 1 of these allowed only the exclusions, reasons, budgets and gates that 0.1.0 knew.
            Upcaster.unchanged("merge_proposed", 1),
            Upcaster.unchanged("passage_skipped", 1),
            Upcaster.unchanged("snapshot_excluded", 1),
            Upcaster.unchanged("claim_submitted", 1),
            Upcaster.unchanged("claim_frozen", 1),
            Upcaster.unchanged("budget_spent", 1),
            Upcaster.unchanged("case_stopped", 1),
            Upcaster.unchanged("gates_registered", 1),
            Upcaster.unchanged("threshold_changed", 1),
            Upcaster.unchanged("gates_judged", 1));

    public static final EventTypes TYPES = new EventTypes(Streams.ALL, UPCASTERS);

    private Schema() {}
}
