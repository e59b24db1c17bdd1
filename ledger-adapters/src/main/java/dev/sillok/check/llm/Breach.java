package dev.sillok.check.llm;

import static java.util.Objects.requireNonNull;

/** A reply broke a rule. The message goes to the model and the ledger, so it quotes neither the reply nor the input. */
final class Breach extends RuntimeException {
    Breach(String rule) {
        super(rule);
    }

    String rule() {
        return requireNonNull(getMessage());
    }
}
