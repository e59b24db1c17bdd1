package dev.sillok.check.judge;

import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What Hugging Face's own tools have already fetched to this machine. It is only read. */
record HubCache(Path root) {
    /** A pinned file is known by its hash in any snapshot, and another by the commit that its revision names. */
    Optional<Path> find(Repository repository, String revision, String file) throws IOException {
        Path folder = root.resolve("models--" + repository.name().replace("/", "--"));
        Path branch = folder.resolve("refs").resolve(revision);
        String commit = Files.isReadable(branch) ? Files.readString(branch).strip() : revision;
        Hash pinned = repository.hashes().get(file);
        for (String snapshot : PrivateFiles.names(folder.resolve("snapshots"))) {
            Path copy = folder.resolve("snapshots").resolve(snapshot).resolve(file);
            if (Files.isReadable(copy)
                    && (pinned == null ? snapshot.equals(commit) : pinned.equals(FileHashes.compute(copy)))) {
                return Optional.of(copy);
            }
        }
        return Optional.empty();
    }

    static String commitOf(Path copy) {
        return String.valueOf(copy.getName(copy.getNameCount() - 2));
    }
}
