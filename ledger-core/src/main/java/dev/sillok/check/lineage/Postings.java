package dev.sillok.check.lineage;

import java.util.Arrays;

/** Which sources hold each hash, with no object for an entry. A hash keeps only its first few holders and its latest few. */
final class Postings {
    static final int HOLDERS = 8;

    /** Open addressing. A slot is a hash above its holder plus one, or else zero. */
    private long[] slots;

    /** A bit for each hash that may be held. Most look-ups find nothing, and this is an eighth of the memory to search. */
    private long[] seen;

    private int size;

    Postings() {
        this(16);
    }

    Postings(int expected) {
        slots = new long[4 * Integer.highestOneBit(expected + 4)];
        seen = new long[slots.length / 8];
    }

    /** @param holder no less than any before it */
    void add(int hash, int holder) {
        long entry = (long) hash << 32 | (holder + 1);
        int count = 0;
        int at = home(hash);
        for (; slots[at] != 0; at = next(at)) {
            if (slots[at] == entry) {
                return;
            }
            count += hashAt(at) == hash ? 1 : 0;
        }
        if (count == HOLDERS) {
            slots[middle(hash)] = entry;
            return;
        }
        put(at, entry);
        if (++size > slots.length / 3 * 2) {
            grow();
        }
    }

    /** Writes the holders of a hash at the start of the array, and says how many there are. */
    int find(int hash, int[] holders) {
        if ((seen[home(hash) / 8] & (1L << hash)) == 0) {
            return 0;
        }
        int found = 0;
        for (int at = home(hash); slots[at] != 0; at = next(at)) {
            if (hashAt(at) == hash) {
                holders[found++] = (int) slots[at] - 1;
            }
        }
        return found;
    }

    /** The slot of the earliest among the latest holders. */
    private int middle(int hash) {
        int[] holders = new int[HOLDERS];
        find(hash, holders);
        Arrays.sort(holders);
        long entry = (long) hash << 32 | (holders[HOLDERS / 2] + 1);
        int at = home(hash);
        while (slots[at] != entry) {
            at = next(at);
        }
        return at;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        seen = new long[slots.length / 8];
        for (long entry : old) {
            if (entry != 0) {
                int at = home((int) (entry >> 32));
                while (slots[at] != 0) {
                    at = next(at);
                }
                put(at, entry);
            }
        }
    }

    private void put(int slot, long entry) {
        slots[slot] = entry;
        seen[home(hashAt(slot)) / 8] |= 1L << hashAt(slot);
    }

    private int hashAt(int slot) {
        return (int) (slots[slot] >> 32);
    }

    private int home(int hash) {
        return (hash * 0x9E3779B1) >>> (Integer.numberOfLeadingZeros(slots.length) + 1);
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }
}
