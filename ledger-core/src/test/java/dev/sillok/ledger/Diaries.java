package dev.sillok.ledger;

import dev.sillok.ledger.Diary.DayPassed;
import dev.sillok.ledger.Diary.WordsWritten;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.files.FolderArchive;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.Streams;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.custody.Founding;
import dev.sillok.record.custody.Keyring;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import dev.sillok.verify.Verifier;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;

/** Ledgers of diaries, under the real roster, rules and verifier. */
public final class Diaries {
    public static final EventTypes TYPES =
            new EventTypes(List.of(Streams.ROSTER, Streams.REDACTIONS, Diary.KIND.family()), List.of());
    public static final Acting RECORDER = Acting.as("recorder");

    /** The entries of the founding commit. */
    public static final int FOUNDING = 6;

    private static final Keyring KEYS = new Keyring(Path.of("no-home"), "a fictional secret that only the tests use");

    private Diaries() {}

    /** Founds the ledger if the store is empty. */
    public static Ledger on(Store store) {
        return on(store, InstantSource.system());
    }

    public static Ledger on(Store store, InstantSource clock) {
        var ledger = new Ledger(store, TYPES, new AuthorityGate(TYPES, KEYS), clock);
        if (store.head().size() == 0) {
            Founding.found(ledger, KEYS);
        }
        return ledger;
    }

    /** Adds a commit at the stream's end, wherever that is, and gives its position. */
    public static long write(Ledger ledger, String stream, List<? extends Event> pages) {
        return ledger.store().exclusively(() -> {
            long next =
                    ledger.store().end(stream).map(end -> end.sequence() + 1).orElse(0L);
            return ledger.append(stream, next, pages, RECORDER);
        });
    }

    public static List<DayPassed> days(int count) {
        return IntStream.range(0, count).mapToObj(DayPassed::new).toList();
    }

    public static List<WordsWritten> letter(String text) {
        return List.of(new WordsWritten(Text.of("a letter came"), Content.of(text)));
    }

    /** The hash that a letter is stored under. */
    public static Hash name(Store store, String letter) {
        return name(store, Content.of(letter));
    }

    public static Hash name(Store store, Content letter) {
        return on(store).storedForms(letter).findFirst().orElseThrow().hash();
    }

    public static Verification verify(Folder folder) {
        return verify(new FolderArchive(folder));
    }

    public static Verification verify(Archive archive) {
        return Verifier.ledger(archive, "nowhere", TYPES, Trust.NONE, List.of());
    }
}
