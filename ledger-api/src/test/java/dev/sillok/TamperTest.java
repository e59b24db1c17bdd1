package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.record.RosterEvent.ActorEnrolled;
import dev.sillok.record.RosterEvent.LedgerCreated;
import dev.sillok.record.RunEvent.ResponseGiven;
import dev.sillok.record.custody.Pin;
import dev.sillok.record.custody.Pins;
import dev.sillok.report.View;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An auditor on another machine holds a checkpoint, and is given a doctored ledger or bundle. */
class TamperTest extends Desk {
    private SignedCheckpoint kept;
    private Path bundle;
    private int verdict;

    @BeforeEach
    void keepACheckpoint() {
        check(STORY);
        kept = checkpoint();
        bundle = export("bundle");
        verdict = (int) log("verdict_reached").get(0).position();
    }

    private Verification audit(Path folder) {
        return with(stranger(), sillok -> sillok.audit().verify(folder, new Trust(kept, null, List.of())));
    }

    private String problemsAfter(Consumer<List<String>> doctor) throws IOException {
        var lines = new ArrayList<>(Files.readAllLines(bundle.resolve("entries.jsonl")));
        doctor.accept(lines);
        Files.writeString(bundle.resolve("entries.jsonl"), String.join("\n", lines) + "\n");
        return problems(bundle);
    }

    private String problems(Path folder) {
        Verification verification = audit(folder);
        assertThat(verification.ok()).isFalse();
        return String.join("\n", verification.problems());
    }

    @Test
    void anUntouchedRecordIsProvenByTheKeptCheckpoint() {
        for (Path folder : List.of(bundle, ledger())) {
            assertThat(audit(folder).problems()).isEmpty();
            assertThat(audit(folder).completeness()).startsWith("proven");
        }
    }

    @Test
    void withNoOutsideCheckpointCompletenessIsUnproven() {
        assertThat(verify().completeness()).startsWith("unproven");
        assertThat(with(stranger(), sillok -> sillok.audit().verify(bundle, Trust.NONE))
                        .completeness())
                .startsWith("unproven");
    }

    @Test
    void anEditedEntry() throws IOException {
        assertThat(problemsAfter(lines -> lines.set(verdict, lines.get(verdict).replace("\"round\":1", "\"round\":2"))))
                .contains("entry " + verdict + " was edited");
    }

    @Test
    void aDroppedEntry() throws IOException {
        assertThat(problemsAfter(lines -> lines.remove(verdict))).contains("entry " + verdict + " is dropped");
    }

    @Test
    void anInsertedEntry() throws IOException {
        assertThat(problemsAfter(lines -> lines.add(verdict, lines.get(verdict))))
                .contains("entry " + verdict + " is inserted");
    }

    @Test
    void reorderedEntries() throws IOException {
        assertThat(problemsAfter(lines -> Collections.swap(lines, verdict, verdict - 1)))
                .contains("entry " + (verdict - 1) + " is dropped or out of order");
    }

    @Test
    void anEntryThatIsNotCanonical() throws IOException {
        assertThat(problemsAfter(
                        lines -> lines.set(verdict, lines.get(verdict).replace("\"round\":1", "\"round\": 1"))))
                .contains("not canonical");
    }

    @Test
    void aSwappedOrMissingBlob() throws IOException {
        Path mill = bundle.resolve("blobs/" + storedMill());
        long snapshot = log("snapshot_taken").get(0).position();

        Files.writeString(mill, BRIDGE.text());
        assertThat(problems(bundle)).contains("entry " + snapshot, mill.getFileName() + ") has been changed");

        Files.write(mill, new byte[10]);
        assertThat(problems(bundle)).contains("no redaction records it");

        Files.delete(mill);
        assertThat(problems(bundle)).contains("entry " + snapshot, "neither redacted nor withheld");
    }

    @Test
    void aTailCutAtACommit() throws IOException {
        cutLastCommit();

        assertThat(with(stranger(), sillok -> sillok.audit().verify(Trust.NONE)).ok())
                .isTrue();
        assertThat(problems(ledger())).contains("the tail is cut");
        assertThat(problemsAfter(
                        lines -> lines.subList(lines.size() - 2, lines.size()).clear()))
                .contains("the tail is cut");
    }

    @Test
    void historyRewrittenAndSignedAgainWithTheOperatorsOwnKeys() throws IOException {
        cutLastCommit();
        PrivateFiles.deleteTree(home().resolve("pins"));
        with(sillok -> sillok.respond("latest", null, "All was well."));
        check(STORY);

        assertThat(verify().ok()).isTrue();
        assertThat(problems(ledger())).contains("forked or rewritten");
        assertThat(problems(export("rewritten"))).contains("forked or rewritten");
    }

    @Test
    void aForkDoesNotHideWhatItLeftBehind() throws IOException {
        cutLastCommit();
        with(sillok -> sillok.keeper().fork("restored"));

        assertThat(problems(ledger())).contains("forked or rewritten");
        assertThat(audit(ledger()).notices())
                .anyMatch(
                        notice -> notice.contains("leaving " + kept.checkpoint().origin()));
    }

    @Test
    void aWholeNewLedgerInItsPlace() throws IOException {
        VerifierKey key = with(sillok -> sillok.audit().key());
        PrivateFiles.deleteTree(ledger());
        check(STORY);

        assertThat(problems(ledger())).contains("rewritten whole");
        assertThat(with(stranger(), sillok -> sillok.audit().verify(new Trust(null, key, List.of())))
                        .problems())
                .anyMatch(problem -> problem.contains("never had the key"));
    }

    @Test
    void aCheckpointThatTheLedgerDidNotSign() throws IOException {
        SignedCheckpoint forged = kept.checkpoint().sign(SigningKey.generate());
        Files.write(bundle.resolve("checkpoint"), forged.bytes());
        assertThat(problems(bundle)).contains("the bundle's own checkpoint");

        kept = forged;
        assertThat(problems(ledger())).contains("the kept checkpoint");
    }

    @Test
    void anyChangedByteOfAnyStoredFileIsFoundAndPlaced() throws IOException {
        var random = new Random(7);
        for (Path file : List.of(
                ledger().resolve("entries.log"), ledger().resolve("content.pack"), bundle.resolve("entries.jsonl"))) {
            byte[] whole = Files.readAllBytes(file);
            IntStream edges =
                    IntStream.concat(IntStream.range(0, 80), IntStream.range(whole.length - 40, whole.length));
            for (int at : IntStream.concat(edges, random.ints(Integer.getInteger("flips", 60), 0, whole.length))
                    .toArray()) {
                byte[] changed = whole.clone();
                changed[at] ^= (byte) (1 << random.nextInt(8));
                Files.write(file, changed);

                Verification verification =
                        with(stranger(), sillok -> sillok.audit().verify(file.getParent(), Trust.NONE));

                assertThat(String.join("\n", verification.problems()))
                        .as("byte %s of %s", at, file)
                        .containsPattern("(entry|byte) \\d+");
                assertThat(Files.readAllBytes(file))
                        .as("verify repairs nothing")
                        .isEqualTo(changed);
            }
            Files.write(file, whole);
        }
    }

    private void cutLastCommit() throws IOException {
        String log = Files.readString(ledger().resolve("entries.log"));
        Files.writeString(ledger().resolve("entries.log"), log.substring(0, log.lastIndexOf("\n#") + 1));
    }

    @Test
    void aLedgerCannotBorrowAKeyThatDidNotEndorseIt() throws IOException {
        VerifierKey real = with(sillok -> sillok.audit().key());
        String endorsement =
                log("ledger_created").get(0).payload().get("endorsement").asText();
        PrivateFiles.deleteTree(ledger());
        new Folder(ledger()).create();
        SigningKey own = SigningKey.generate();

        forge(
                "operator",
                own,
                "roster",
                new LedgerCreated(1, real.name(), real.key(), endorsement),
                new ActorEnrolled("operator", List.of(Role.OPERATOR), own.publicKey()));

        assertThat(with(stranger(), sillok -> sillok.audit().verify(new Trust(null, real, List.of())))
                        .problems())
                .anyMatch(problem -> problem.contains("has not endorsed"));
    }

    @Test
    void aForgedCommitIsNeitherReportedNorSignedOver() {
        String run = with(Sillok::runs).get(0).run();
        forge("subject", SigningKey.generate(), "run/" + run, new ResponseGiven(null, Text.of("I confess.")));

        List<Function<Sillok, Object>> uses = List.of(
                sillok -> sillok.report(run),
                sillok -> sillok.audit().checkpoint(),
                sillok -> sillok.check(STORY),
                sillok -> sillok.respond(run, null, "Noted."));
        uses.forEach(use -> assertThatThrownBy(() -> with(use))
                .isInstanceOf(Damage.class)
                .hasMessageContaining("not signed by subject's key"));
        assertThat(new Pins(home()).all()).extracting(Pin::checkpoint).containsExactly(kept.checkpoint());
    }

    @Test
    void aVerdictEditedInPlaceWithItsChecksumsMendedIsNotReported() throws IOException {
        editInPlace("\"verdict\":\"unresolved\"", "\"verdict\":\"supported\" ");

        assertThatThrownBy(() -> with(sillok -> sillok.report("latest"))).hasMessageContaining("does not verify");
    }

    private void editInPlace(String was, String sameLength) throws IOException {
        Path file = ledger().resolve("entries.log");
        String log = Files.readString(file);
        int field = log.indexOf(was);
        int header = log.lastIndexOf("\n#", field) + 1;
        int end = log.indexOf("\n#", field) + 1;
        String body = log.substring(header + 54, end).replace(was, sameLength);
        String fields = log.substring(header, header + 36) + checksum(body) + " ";
        Files.writeString(
                file, log.substring(0, header) + fields + checksum(fields) + "\n" + body + log.substring(end));
    }

    private static String checksum(String text) {
        var crc = new CRC32C();
        crc.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    @Test
    void oneResponseCannotBePassedOffAsWithheld() throws IOException {
        with(sillok -> sillok.respond("latest", null, "I object."));
        Path later = export("later");
        Path response = holding(later.resolve("blobs"), "I object.").get(0);
        Files.delete(response);
        Files.writeString(later.resolve("withheld"), response.getFileName() + "\n");

        assertThat(problems(later)).contains("listed as withheld, but the rest of run");
    }

    @Test
    void aCorpusRowEditedInPlaceIsNotReported() throws IOException {
        with(sillok -> sillok.coherence().scan(CoherenceTest.RECORD));
        editInPlace("\"polarity\":\"affirm\"", "\"polarity\":\"deny\"  ");

        assertThatThrownBy(() -> with(sillok -> sillok.project("latest", View.ISSUED)))
                .hasMessageContaining("does not verify");
    }
}
