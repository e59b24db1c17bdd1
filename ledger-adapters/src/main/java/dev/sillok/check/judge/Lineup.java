package dev.sillok.check.judge;

import dev.sillok.circuit.Judge;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The files that make up a local judge.
 *
 * @param models smallest first. The last gives the judge its name, and all read the same tokens.
 * @param weights the hash of one model's weights if that is all, or else of the hashes of each one's weights and heads in turn
 */
record Lineup(List<Model> models, Hash weights) {
    static Lineup of(List<Model> models) throws IOException {
        List<Hash> parts = new ArrayList<>();
        for (Model model : models) {
            parts.add(model.weightsHash());
            if (model.heads() != null) {
                parts.add(Hash.of(Heads.weights(model.heads())));
            }
        }
        return new Lineup(
                models,
                parts.size() == 1
                        ? parts.get(0)
                        : Hash.of(parts.stream().map(Hash::bytes).toArray(byte[][]::new)));
    }

    Model main() {
        return models.get(models.size() - 1);
    }

    Judge.Identity identity() {
        return new Judge.Identity(
                "local", main().name(), weights, main().config().language());
    }

    /** The configuration and the tokenizer shape an answer as much as the weights do. */
    String fingerprint() {
        return models.stream().map(ModelStore::buildName).collect(Collectors.joining(" ", "", " " + weights));
    }
}
