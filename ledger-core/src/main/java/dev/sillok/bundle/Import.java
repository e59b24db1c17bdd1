package dev.sillok.bundle;

import dev.sillok.files.FileStore;
import dev.sillok.files.Folder;
import dev.sillok.files.Io;
import dev.sillok.files.PrivateFiles;
import dev.sillok.files.Withheld;
import dev.sillok.ledger.Commit;
import dev.sillok.ledger.Damage;
import dev.sillok.transparency.Hash;
import dev.sillok.transparency.SignedCheckpoint;
import dev.sillok.transparency.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Makes a ledger's folder from a verified bundle. The entries keep their bytes, and so every hash. */
public final class Import {
    private Import() {}

    public static void into(Path target, Bundle bundle) {
        SignedCheckpoint signed = bundle.checkpoint();
        Staging.build(target, folder -> {
            try (FileStore store = FileStore.open(new Folder(folder).create())) {
                long size = store.exclusively(() -> {
                    bundle.commits(commit -> store.append(commit.sealed(), content(commit, bundle)));
                    return store.head().size();
                });
                if (size != signed.checkpoint().size()
                        || !Tree.root(size, store::node)
                                .equals(signed.checkpoint().root())) {
                    throw new Damage("the bundle changed while it was being imported");
                }
            }
            Withheld.write(folder, bundle.withheld());
            PrivateFiles.replace(folder.resolve(Bundle.CHECKPOINT), signed.bytes());
        });
    }

    /** The checkpoint that a bundle, or a ledger imported from one, came with. */
    public static Optional<SignedCheckpoint> checkpointOf(Path folder) {
        return Optional.of(folder.resolve(Bundle.CHECKPOINT))
                .filter(Files::exists)
                .map(file -> SignedCheckpoint.parse(Io.get("read", file, () -> Files.readAllBytes(file))));
    }

    private static Map<Hash, byte[]> content(Commit commit, Bundle bundle) {
        var content = new LinkedHashMap<Hash, byte[]>();
        commit.entries().stream()
                .flatMap(entry -> entry.content().stream())
                .distinct()
                .forEach(hash -> bundle.content(hash).ifPresent(bytes -> content.put(hash, bytes)));
        return content;
    }
}
