package dev.sillok.replay;

import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.record.Schema;
import dev.sillok.record.authority.AuthorityGate;
import dev.sillok.record.custody.Keyring;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.Projection;
import dev.sillok.report.graph.RunHistory;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;

/** Checks a run's issued report as a release with other rules will. */
public final class LaterRelease {
    private LaterRelease() {}

    public static List<String> mismatches(Path folder, String run) {
        try (FileStore store = FileStore.open(new Folder(folder))) {
            var ledger = new Ledger(
                    store,
                    Schema.TYPES,
                    new AuthorityGate(Schema.TYPES, new Keyring(folder, "")),
                    InstantSource.system());
            RunHistory history = RunHistory.read(ledger, run);
            Projection projection = OldRuns.fromEvents(ledger, history);
            return new IssuedCheck(
                            IssuedReport.of(ledger, history).orElseThrow(), projection, projection.report(), true)
                    .mismatches();
        }
    }
}
