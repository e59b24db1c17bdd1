package dev.sillok.record;

import dev.sillok.ledger.Event;
import dev.sillok.ledger.Recorded;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import java.util.List;

/** What has been removed from beside the chain. */
public sealed interface RedactionEvent extends Event {
    /** Content is shared between runs, so only an operator, who is never a subject, may remove it. */
    @Recorded(type = "content_redacted", by = Role.OPERATOR)
    record ContentRedacted(List<Hash> content, Text reason) implements RedactionEvent {}
}
