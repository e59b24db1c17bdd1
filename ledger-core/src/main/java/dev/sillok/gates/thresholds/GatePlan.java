package dev.sillok.gates.thresholds;

import dev.sillok.circuit.Recording;
import dev.sillok.coherence.CorpusSubmission;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A gates file, with all that it names.
 *
 * @param file the hash of its bytes
 * @param prose those of the trials whose texts are also scanned without their tables, all in one run
 */
public record GatePlan(
        Hash file, Map<Gate, Double> thresholds, List<Trial> trials, List<Trial> prose, List<Extraction> extractions) {
    /** @param without the gates that this corpus has nothing to test */
    public record Trial(String name, CorpusSubmission submission, List<Gold> gold, Hash goldFile, Set<Gate> without) {
        /** Two corpora may each have a source of one name. */
        public String inProse(String source) {
            return name + "/" + source;
        }
    }

    /**
     * @param gold the sources, the relations to declare, and the claims that should come of them
     * @param scripted whether the replies were written for the purpose, and so measure no model
     */
    public record Extraction(
            String name,
            CorpusSubmission gold,
            Hash goldFile,
            String model,
            boolean scripted,
            Recording replies,
            Set<Gate> without) {}

    public GatePlan {
        for (Gate gate : Gate.ALL) {
            boolean needed = (Gate.OF_CORPORA.contains(gate) && !trials.isEmpty())
                    || (Gate.OF_PROSE.contains(gate) && !prose.isEmpty())
                    || (Gate.OF_EXTRACTIONS.contains(gate) && !extractions.isEmpty());
            if (needed || thresholds.containsKey(gate)) {
                gate.checked(thresholds.get(gate));
            }
        }
        if (trials.isEmpty() && extractions.isEmpty()) {
            throw new Refusal(
                    "there is no corpus or extraction to gate; `sillok check --gates` holds a check to thresholds");
        }
        thresholds = Map.copyOf(thresholds);
    }
}
