package dev.sillok.circuit;

import dev.sillok.ledger.transparency.Hash;
import java.util.Optional;

/** Replies that were given before. It is all that a judge sees of the ledger. */
public interface Recording {
    Recording NONE = key -> Optional.empty();

    /** Called from several threads at once. */
    Optional<String> reply(Hash key);
}
