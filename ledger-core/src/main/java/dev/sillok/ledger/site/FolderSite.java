package dev.sillok.ledger.site;

import dev.sillok.ledger.Archive;
import dev.sillok.ledger.Store;
import dev.sillok.ledger.bundle.Bundle;
import dev.sillok.ledger.bundle.Import;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.files.FolderArchive;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import java.nio.file.Path;
import java.util.Optional;

/** A ledger in a folder of its own. */
public record FolderSite(Path path) implements Site {
    private Folder folder() {
        return new Folder(path);
    }

    @Override
    public String location() {
        return folder().location();
    }

    @Override
    public boolean holdsLedger() {
        return folder().holdsLedger();
    }

    @Override
    public boolean isWritable() {
        return folder().isWritable();
    }

    @Override
    public void checkFree() {
        folder().checkFree();
    }

    @Override
    public void create() {
        folder().create();
    }

    @Override
    public void fill(Bundle bundle) {
        Import.into(path, bundle);
    }

    @Override
    public Optional<SignedCheckpoint> imported() {
        return Import.checkpointOf(path);
    }

    @Override
    public Store open() {
        return FileStore.open(folder());
    }

    @Override
    public Archive archive() {
        return new FolderArchive(folder());
    }

    @Override
    public Optional<Path> views() {
        return isWritable() ? Optional.of(folder().views()) : Optional.empty();
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
