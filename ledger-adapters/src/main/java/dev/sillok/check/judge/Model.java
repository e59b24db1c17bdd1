package dev.sillok.check.judge;

import dev.sillok.ledger.transparency.Hash;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model's published files, on this machine.
 *
 * @param name what the ledger calls it, which is never a path
 * @param fingerprint changes when any of the files does
 * @param heads the name of those that were trained for these very files, if any were
 */
record Model(
        String name,
        Path folder,
        ModelConfig config,
        Hash weightsHash,
        Hash fingerprint,
        @Nullable String heads) {
    static final String CONFIG = "config.json";
    static final String TOKENIZER = "tokenizer.json";
    static final String WEIGHTS = "model.safetensors";
    static final List<String> FILES = List.of(CONFIG, TOKENIZER, WEIGHTS);

    Path weights() {
        return folder.resolve(WEIGHTS);
    }
}
