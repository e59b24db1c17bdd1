package dev.sillok.verify;

import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventDecoder;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Refusal;
import dev.sillok.transparency.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * All that can be learnt from one commit without knowing the others, which is most of the work and is done on every
 * core.
 *
 * @param entries none, if a line cannot be read
 */
record Examined(Commit commit, List<Entry> entries, List<Hash> hashes, List<Event> events, List<String> problems) {
    static Examined of(Commit commit, EventTypes types) {
        var problems = new ArrayList<String>();
        List<Entry> entries = List.of();
        try {
            entries = commit.entries();
        } catch (Damage e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        var decoder = new EventDecoder(types, hash -> Optional.empty());
        var events = new ArrayList<Event>();
        for (Entry entry : entries) {
            try {
                if (!entry.isSeal()) {
                    events.add(read(entry, decoder));
                }
            } catch (Damage | Refusal e) {
                problems.add(String.valueOf(e.getMessage()));
            }
        }
        return new Examined(commit, entries, leaves(commit.bytes()), events, problems);
    }

    private static Event read(Entry entry, EventDecoder decoder) {
        Event event = decoder.decode(entry);
        byte[] payload = entry.payload().copy();
        try {
            if (Arrays.equals(Canonical.of(payload), payload)) {
                return event;
            }
            throw new IOException("the canonical form differs");
        } catch (IOException | IllegalArgumentException e) {
            throw new Damage("entry " + entry.position() + " has a payload that is not canonical JSON", e);
        }
    }

    /** By line, so that the tree can be followed past an entry that cannot be read. */
    private static List<Hash> leaves(byte[] lines) {
        var hashes = new ArrayList<Hash>();
        for (int start = 0, end = 0; end < lines.length; end++) {
            if (lines[end] == '\n') {
                hashes.add(Hash.leaf(lines, start, end - start));
                start = end + 1;
            }
        }
        return hashes;
    }
}
