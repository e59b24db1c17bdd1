package dev.sillok.check.cases;

import dev.sillok.circuit.ClaimSplitter;
import dev.sillok.record.StopReason;
import dev.sillok.text.Clauses;
import dev.sillok.text.Tidy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Asks the splitter about each claim once, and remembers its checked answer or its failure. */
public final class ClaimParts {
    public static final ClaimSplitter CLAUSES = ClaimSplitter.of("clauses", Clauses::of);

    private final ClaimSplitter splitter;
    private final Map<String, List<String>> parts = new HashMap<>();
    private final Map<String, PortFailure> failures = new HashMap<>();

    public ClaimParts(ClaimSplitter splitter) {
        this.splitter = splitter;
    }

    public String splitter() {
        return splitter.version();
    }

    /** @throws PortFailure if the splitter failed on this claim, or its parts were rejected */
    synchronized List<String> of(String claim) {
        if (failures.containsKey(claim)) {
            throw failures.get(claim);
        }
        try {
            return parts.computeIfAbsent(claim, this::split);
        } catch (PortFailure failure) {
            failures.put(claim, failure);
            throw failure;
        }
    }

    private List<String> split(String claim) {
        List<String> proposed = PortFailure.ask(
                StopReason.SPLITTER_ERROR, () -> splitter.split(Tidy.of(claim)), ProposalRules::checkParts);
        // Tidying can leave a part blank, or lengthen it.
        return PortFailure.ask(
                StopReason.SPLITTER_ERROR, () -> proposed.stream().map(Tidy::of).toList(), ProposalRules::checkParts);
    }

    /** The statements that the judge may be asked about for this claim; none if it cannot be split. */
    Stream<String> probes(String claim) {
        try {
            return CaseState.probes(claim, of(claim));
        } catch (PortFailure reportedByItsCase) {
            return Stream.empty();
        }
    }
}
