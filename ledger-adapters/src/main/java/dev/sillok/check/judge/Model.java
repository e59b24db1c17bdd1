package dev.sillok.check.judge;

import dev.sillok.circuit.Judge;
import dev.sillok.ledger.transparency.Hash;
import java.nio.file.Path;
import java.util.List;

/**
 * A model's published files, on this machine.
 *
 * @param name what the ledger calls it, which is never a path
 * @param fingerprint changes when any of the files does
 */
record Model(String name, Path folder, ModelConfig config, Hash weightsHash, Hash fingerprint) {
    static final String CONFIG = "config.json";
    static final String TOKENIZER = "tokenizer.json";
    static final String WEIGHTS = "model.safetensors";
    static final List<String> FILES = List.of(CONFIG, TOKENIZER, WEIGHTS);

    Path weights() {
        return folder.resolve(WEIGHTS);
    }

    Judge.Identity identity() {
        return new Judge.Identity("local", name, weightsHash);
    }
}
