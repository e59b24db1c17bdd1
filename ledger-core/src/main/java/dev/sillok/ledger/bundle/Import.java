package dev.sillok.ledger.bundle;

import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.files.Withheld;
import dev.sillok.ledger.transparency.Frontier;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Makes a ledger from a verified bundle. The entries keep their bytes, and so every hash. */
public final class Import {
    private Import() {}

    public static void into(Path target, Bundle bundle) {
        Staging.build(target, folder -> {
            try (FileStore store = FileStore.open(new Folder(folder).create())) {
                SignedCheckpoint signed = store.exclusively(() -> copy(bundle, store::append));
                Withheld.write(folder, bundle.withheld());
                PrivateFiles.replace(folder.resolve(Bundle.CHECKPOINT), signed.bytes());
            }
        });
    }

    /** Gives each commit with the content that it is the first to name, and returns the checkpoint that they add up to. */
    public static SignedCheckpoint copy(Bundle bundle, BiConsumer<Commit.Sealed, Map<Hash, byte[]>> target) {
        SignedCheckpoint signed = bundle.checkpoint();
        var tree = new Frontier();
        var given = new HashSet<Hash>();
        bundle.commits(commit -> {
            Commit.Sealed sealed = commit.sealed();
            sealed.hashes().forEach(leaf -> tree.add(leaf, node -> {}));
            target.accept(sealed, content(commit, bundle, given));
        });
        if (tree.size() != signed.checkpoint().size()
                || !tree.root().equals(signed.checkpoint().root())) {
            throw new Damage("the bundle changed while it was being imported");
        }
        return signed;
    }

    /** The checkpoint that a bundle, or a ledger imported from one, came with. */
    public static Optional<SignedCheckpoint> checkpointOf(Path folder) {
        return Optional.of(folder.resolve(Bundle.CHECKPOINT))
                .filter(Files::exists)
                .map(file -> SignedCheckpoint.parse(Io.read(file, SignedCheckpoint.MAX_BYTES)));
    }

    /** A source that many runs name is read once. */
    private static Map<Hash, byte[]> content(Commit commit, Bundle bundle, Set<Hash> given) {
        var content = new LinkedHashMap<Hash, byte[]>();
        commit.entries().stream()
                .flatMap(entry -> entry.content().stream())
                .filter(given::add)
                .forEach(hash -> bundle.content(hash).ifPresent(bytes -> content.put(hash, bytes)));
        return content;
    }
}
