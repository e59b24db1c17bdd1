package dev.sillok.record;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Role;

/** Where the reply for a key is. The reply itself stays with its run, and is hidden, exported and redacted with it. */
public sealed interface ReplyEvent extends Event {

    @Recorded(type = "reply_indexed", by = Role.RECORDER)
    record ReplyIndexed(String stream) implements ReplyEvent {}
}
