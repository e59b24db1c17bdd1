package dev.sillok.registration;

import dev.sillok.calls.Recording;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Words;
import dev.sillok.run.CorpusSubmission;
import dev.sillok.transparency.Hash;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A gates file, with all that it names.
 *
 * @param file the hash of its bytes
 */
public record GatePlan(Hash file, Map<Gate, Double> thresholds, List<Trial> trials, List<Extraction> extractions) {
    /** @param without the gates that this corpus has nothing to test */
    public record Trial(String name, CorpusSubmission submission, List<Gold> gold, Hash goldFile, Set<Gate> without) {}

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
        for (Gate gate : Gate.values()) {
            Double threshold = thresholds.get(gate);
            if (threshold == null) {
                if ((Gate.OF_CORPORA.contains(gate) ? trials : extractions).isEmpty()) {
                    continue;
                }
                throw new Refusal("the threshold \"" + Words.of(gate) + "\" is missing, and there is no default");
            }
            if (!Double.isFinite(threshold) || threshold < 0 || (gate.isShare() ? threshold > 1 : threshold % 1 != 0)) {
                throw new Refusal("the threshold \"%s\" must be %s"
                        .formatted(Words.of(gate), gate.isShare() ? "a share from 0 to 1" : "a whole number from 0"));
            }
        }
        if (trials.isEmpty() && extractions.isEmpty()) {
            throw new Refusal("there is no corpus or extraction to gate");
        }
        thresholds = new EnumMap<>(thresholds);
    }
}
