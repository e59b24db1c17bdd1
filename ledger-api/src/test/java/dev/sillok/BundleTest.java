package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.replay.Replay;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BundleTest extends Desk {
    private Settings importer() {
        return stranger().ledger(root.resolve("imported"));
    }

    private void refusedWithNothingWritten(Path bundle, String reason) {
        assertThatThrownBy(() -> with(importer(), sillok -> sillok.keeper().importBundle(bundle)))
                .hasMessageContaining(reason);
        assertThat(root.resolve("imported")).doesNotExist();
        assertThat(root.resolve("stranger")).doesNotExist();
    }

    @Test
    void aBundleReplaysWithNoKeyAndIsNeverWrittenTo() throws IOException {
        check(STORY);
        Path bundle = export("bundle");
        List<Path> before = files(bundle);

        try (Sillok sillok = stranger().ledger(bundle).open()) {
            assertThat(sillok.execute("latest").outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
            assertThat(Audit.verifyProof(
                                    sillok.audit()
                                            .prove(3, sillok.audit().checkpoint())
                                            .bytes(),
                                    new Trust(null, sillok.audit().key(), List.of()))
                            .ok())
                    .isTrue();
        }
        assertThatThrownBy(() -> with(settings().ledger(bundle), sillok -> sillok.check(STORY)))
                .hasMessageContaining("read-only");
        assertThat(files(bundle)).isEqualTo(before);
    }

    @Test
    void importReproducesEveryHashAndEveryByte() throws IOException {
        check(STORY);
        Path bundle = export("bundle");

        try (Sillok sillok = importer().open()) {
            assertThat(sillok.keeper().importBundle(bundle))
                    .isEqualTo(checkpoint().checkpoint());
            assertThat(sillok.audit().log(LogFilter.ALL).map(LogLine::hash))
                    .isEqualTo(log().stream().map(LogLine::hash).toList());
            sillok.audit().export(root.resolve("again"), null);
        }
        for (Path file : files(bundle)) {
            assertThat(root.resolve("again").resolve(bundle.relativize(file))).hasSameBinaryContentAs(file);
        }
    }

    @Test
    void oneRunsBundleHoldsEveryEntryButNoOtherRunsWords() throws IOException {
        String secret = check(new Submission(List.of(POND), List.of(MILL))).run();
        String shared = check(new Submission(List.of(ARCHES), List.of(BRIDGE))).run();
        Path bundle = root.resolve("bundle");

        assertThat(with(sillok -> sillok.audit().export(bundle, shared)).runs()).isEqualTo(1);

        assertThat(holding(bundle, "millpond")).isEmpty();
        with(importer(), sillok -> sillok.keeper().importBundle(bundle));
        for (Settings reader : List.of(stranger().ledger(bundle), importer())) {
            try (Sillok sillok = reader.open()) {
                Verification verification = sillok.audit().verify(Trust.NONE);
                assertThat(verification.problems()).isEmpty();
                assertThat(verification.withheld()).isPositive();
                assertThat(verification.entries()).isEqualTo(log().size());
                assertThat(sillok.execute(shared).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
                assertThat(sillok.replay(secret).outcome()).isEqualTo(Replay.Outcome.INCOMPLETE);
            }
        }
        assertThat(with(sillok -> sillok.audit().export(root.resolve("whole"), null))
                        .runs())
                .isEqualTo(2);
    }

    @Test
    void neitherExportNorImportReplacesAnything() {
        check(STORY);
        Path bundle = export("bundle");

        assertThatThrownBy(() -> export("bundle")).hasMessageContaining("already exists");
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().importBundle(bundle)))
                .hasMessageContaining("already exists");
    }

    @Test
    void aDoctoredBundleIsNeitherImportedNorRead() throws IOException {
        check(STORY);
        Path bundle = export("bundle");
        Path entries = bundle.resolve("entries.jsonl");
        Files.writeString(
                entries, Files.readString(entries).replace("\"verdict\":\"unresolved\"", "\"verdict\":\"supported\""));

        refusedWithNothingWritten(bundle, "was edited");
        assertThatThrownBy(() -> with(stranger().ledger(bundle), sillok -> sillok.report("latest")))
                .isInstanceOf(Damage.class);
    }

    @Test
    void aBundleCannotPointOutsideItself() throws IOException {
        check(STORY);
        Path clean = export("clean");
        Path outside = Files.writeString(root.resolve("outside"), MILL.text());

        for (String name : List.of("blobs/" + storedMill(), "blobs", "entries.jsonl", "checkpoint", "withheld")) {
            Path bundle = copy(clean, root.resolve("bundle"));
            PrivateFiles.deleteTree(bundle.resolve(name));
            Files.createSymbolicLink(bundle.resolve(name), outside);
            refusedWithNothingWritten(bundle, "is a link");
        }
        Path entries = clean.resolve("entries.jsonl");
        Files.writeString(
                entries, Files.readString(entries).replace(storedMill().toString(), "../../outside"));
        refusedWithNothingWritten(clean, "is malformed");
    }

    @Test
    void aMalformedBundleIsRefusedByName() throws IOException {
        check(STORY);
        Path clean = export("clean");
        Path bundle = root.resolve("bundle");
        Map<String, String> faults = Map.of(
                "blobs/notes.txt", "not named by a hash",
                "checkpoint", "the bundle's own checkpoint",
                "entries.jsonl", "entry 0 is malformed",
                "withheld", "each line must be a hash");
        for (var fault : faults.entrySet()) {
            Files.writeString(copy(clean, bundle).resolve(fault.getKey()), "nonsense\n");
            refusedWithNothingWritten(bundle, fault.getValue());
        }
        refusedWithNothingWritten(root.resolve("nowhere"), "entries.jsonl is missing");
    }
}
