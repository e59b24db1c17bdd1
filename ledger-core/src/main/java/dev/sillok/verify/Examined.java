package dev.sillok.verify;

import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Entry;
import dev.sillok.ledger.Event;
import dev.sillok.ledger.EventDecoder;
import dev.sillok.ledger.EventTypes;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * All that can be learnt from one commit without knowing the others, which is most of the work and is done on every
 * core.
 *
 * @param entries none, if a line cannot be read
 */
record Examined(Commit commit, List<Entry> entries, List<Hash> hashes, List<Event> events, List<String> problems) {
    /** A commit of more entries may be all that a batch holds, so it is shared among the cores itself. */
    private static final int LARGE = 500;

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
        List<Reading> readings = StreamSupport.stream(entries.spliterator(), entries.size() > LARGE)
                .map(entry -> Reading.of(entry, decoder))
                .toList();
        for (Reading reading : readings) {
            Optional.ofNullable(reading.event()).ifPresent(events::add);
            Optional.ofNullable(reading.problem()).ifPresent(problems::add);
        }
        List<Hash> hashes = entries.isEmpty()
                ? leaves(commit.bytes())
                : readings.stream().map(Reading::hash).toList();
        return new Examined(commit, entries, hashes, events, problems);
    }

    /** An entry's hash, and its event or what is wrong with it. A seal has neither. */
    private record Reading(
            Hash hash, @Nullable Event event, @Nullable String problem) {
        static Reading of(Entry entry, EventDecoder decoder) {
            try {
                return new Reading(entry.hash(), entry.isSeal() ? null : read(entry, decoder), null);
            } catch (Damage | Refusal e) {
                return new Reading(entry.hash(), null, String.valueOf(e.getMessage()));
            }
        }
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
