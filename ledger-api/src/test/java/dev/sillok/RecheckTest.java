package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.audit.LogLine;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Verdict;
import dev.sillok.diff.Recheck;
import dev.sillok.diff.SourceChange;
import dev.sillok.diff.Touched;
import dev.sillok.format.Format;
import dev.sillok.input.CaseFiles;
import dev.sillok.input.Inputs;
import dev.sillok.input.Rereading;
import dev.sillok.record.RunEvent;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.SourcePaths;
import dev.sillok.run.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecheckTest extends Desk {
    private Path notes;

    @BeforeEach
    void writeSources() throws IOException {
        notes = Files.createDirectory(root.resolve("notes"));
        write("mill.txt", "The Orrin mill grinds barley. The millpond freezes every winter.");
        write("bridge.txt", BRIDGE.text());
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(notes.resolve(name), text);
    }

    private static Submission from(Path path, Claim... claims) {
        List<Source> sources = Inputs.of(List.of(), List.of(path), InputStream.nullInputStream())
                .sources();
        return new Submission(List.of(claims), sources, new Budget(2, 7, 30, 500))
                .from(Rereading.locate(List.of(path), false, null));
    }

    private Recheck recheck(String run, Path... paths) {
        return recheck(settings(), run, paths);
    }

    private Recheck recheck(Settings settings, String run, Path... paths) {
        return with(settings, sillok -> sillok.recheck(run, List.of(paths), InputStream.nullInputStream()));
    }

    @Test
    void withNoChangeNothingIsRecordedAndNoModelIsLoaded() {
        String run = check(from(notes, POND)).run();
        int entries = log().size();

        Recheck recheck = recheck(
                new Settings(Map.of())
                        .ledger(ledger())
                        .home(home())
                        .model(root.resolve("no-model").toString()),
                run);

        assertThat(recheck.diff()).isNull();
        assertThat(recheck.run()).isEqualTo(run);
        assertThat(log()).hasSize(entries);
    }

    @Test
    void aChangeMakesANewRunThatNamesTheOldAndLeavesItAlone() throws IOException {
        Report old = check(from(notes, POND));
        long closed = log("run_closed").get(0).position();
        write("mill.txt", "The Orrin mill grinds barley. The millpond was drained.");

        Recheck recheck = recheck(old.run());

        assertThat(claim(recheck.report(), "pond").verdict()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(requireNonNull(recheck.diff()).claims().changed()).hasSize(1);
        LogLine opened = log("run_opened").get(1);
        assertThat(opened.cause()).isEqualTo(closed);
        assertThat(opened.payload()).isEqualTo(log("run_opened").get(0).payload());
        assertThat(String.valueOf(log("run_rechecked").get(0).payload())).contains(old.run());
        assertThat(Format.JSON.render(with(sillok -> sillok.report(old.run())))).isEqualTo(Format.JSON.render(old));
        assertThat(with(sillok -> sillok.execute(recheck.run())).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(verify().ok()).isTrue();
        assertThat(recheck(recheck.run()).diff()).isNull();
    }

    @Test
    void everyRunThatQuotedTheTextIsListedWithWhetherItsWordsStand() throws IOException {
        Path mill = notes.resolve("mill.txt");
        String byFile = check(from(mill, new Claim("barley", "The Orrin mill grinds barley.")))
                .run();
        check(new Submission(List.of(ARCHES), List.of(new Source("mill.txt", BRIDGE.text()))));
        String run = check(from(notes, POND, new Claim("own", ARCHES.text(), null, List.of("bridge.txt"))))
                .run();
        write("mill.txt", "The Orrin mill\r\ngrinds barley. The millpond was drained.");

        List<Touched> touched = recheck(run).touched();

        assertThat(touched)
                .extracting(Touched::run, Touched::claim)
                .containsExactly(tuple(byFile, "barley"), tuple(run, "pond"));
        assertThat(touched.get(0).used())
                .containsExactly(new Touched.Use(
                        "mill.txt", false, List.of(new Touched.Quoted("The Orrin mill grinds barley.", true))));
        assertThat(touched.get(1).used().get(0).quotes()).containsExactly(new Touched.Quoted(POND.text(), false));
    }

    @Test
    void aNewSourceTouchesOnlyTheClaimsThatWouldSearchIt() throws IOException {
        var early = new Claim("early", GHOST.text(), Instant.parse("2020-01-01T00:00:00Z"), null);
        String other = check(from(notes, GHOST)).run();
        check(from(notes.resolve("bridge.txt"), GHOST));
        String run = check(from(notes, GHOST, early, new Claim("own", GHOST.text(), null, List.of("bridge.txt"))))
                .run();
        for (int i = 0; i < 12; i++) {
            write("ghost-" + i + ".md", "---\ndate: 2024-01-01\n---\n" + GHOST.text());
        }

        Recheck recheck = recheck(run);

        assertThat(recheck.touched())
                .extracting(Touched::run, Touched::claim, Touched::moreToSearch)
                .containsExactly(tuple(other, "ghost", 2), tuple(run, "ghost", 2));
        assertThat(claim(recheck.report(), "ghost").verdict()).isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aRunOnAStillEarlierVersionIsTouchedAndOneOnTheNewestIsNot() throws IOException {
        String first = check(from(notes, POND)).run();
        write("mill.txt", "The millpond freezes every winter. Skaters come.");
        String second = check(from(notes, POND)).run();
        write("mill.txt", "The millpond was drained.");
        check(from(notes, POND));

        assertThat(recheck(second).touched()).extracting(Touched::run).containsExactly(first, second);
    }

    @Test
    void aClaimWhoseOwnSourceVanishedIsNotCheckedAgainstOthers() throws IOException {
        write("copy.txt", BRIDGE.text());
        String run = check(from(
                        notes,
                        new Claim("own", ARCHES.text(), null, List.of("bridge.txt")),
                        new Claim("copy", ARCHES.text(), null, List.of("copy.txt"))))
                .run();
        Files.delete(notes.resolve("bridge.txt"));

        Recheck recheck = recheck(run);

        assertThat(recheck.sources())
                .containsExactly(new SourceChange("bridge.txt", SourceChange.Kind.REMOVED, List.of()));
        assertThat(recheck.touched()).extracting(Touched::claim).containsExactly("own");
        assertThat(claim(recheck.report(), "own").checked()).isFalse();
    }

    @Test
    void aFolderThatMovedIsGivenAgainWithoutItsClaimsBecomingSources() throws IOException {
        String run = check(from(notes, GHOST)).run();
        write("claims.jsonl", "{\"id\": \"ghost\", \"text\": \"" + GHOST.text() + "\"}");
        Path moved = Files.move(notes, root.resolve("moved"));

        assertThat(recheck(run, moved).sources()).isEmpty();
        assertThat(recheck(run).report().shortfall()).isPresent();
        assertThat(notices).anyMatch(notice -> notice.contains("is gone"));
    }

    @Test
    void aCaseFileIsReadAgainWithTheMaterialsThatItHasGained() throws IOException {
        String material = """
                {"version_id": "%s", "url": "https://%<s.example/", "content": "%s", "retrieved_at": "2026-01-02T00:00:00Z",
                 "available_at": "2026-01-01T00:00:00Z", "availability_basis": "archive"}""";
        String layout = """
                {"target": {"id": "t", "text": "%s", "as_of": "2026-01-03T00:00:00Z"}, "rounds": [[%s]]}""";
        String first = material.formatted("a", BRIDGE.text());
        Path file = write("case.json", layout.formatted(GHOST.text(), first));
        String run = check(CaseFiles.read(file, InputStream.nullInputStream())).run();
        assertThat(recheck(run).sources()).isEmpty();
        write("case.json", layout.formatted("Reworded.", first + "," + material.formatted("b", GHOST.text())));

        Recheck recheck = recheck(run);

        assertThat(recheck.touched())
                .singleElement()
                .extracting(Touched::wouldSearch)
                .isEqualTo(List.of("b"));
        assertThat(claim(recheck.report(), "t"))
                .extracting(ClaimResult::text, ClaimResult::verdict)
                .containsExactly(GHOST.text(), Verdict.SUPPORTED);
        assertThatThrownBy(() -> recheck(run, file, notes)).hasMessageContaining("give just one");
    }

    private Path traceCase(String log) throws IOException {
        String material = """
        {"version_id": "%s", "url": "https://%<s.example/page", "content": "%s", "retrieved_at": "2026-01-02T00:00:00Z",
         "available_at": "2026-01-01T00:00:00Z", "availability_basis": "archive"}""";
        return write("case.json", """
        {"target": {"id": "t", "text": "%s", "as_of": "2026-01-03T00:00:00Z"},
         "initial_version_ids": ["news"], "materials": [%s, %s]}""".formatted(
                        POND.text(),
                        material.formatted("news", POND.text() + " Source: https://log.example/page"),
                        material.formatted("log", log)));
    }

    @Test
    void aChangedOriginIsNamedAndTheWorldVerdictFollowsIt() throws IOException {
        Path file = traceCase("Original measurement record. " + POND.text());
        String run = check(CaseFiles.read(file, InputStream.nullInputStream())).run();
        traceCase("Nothing is kept at this address.");

        Recheck recheck = recheck(run);

        assertThat(recheck.touched().get(0).used())
                .containsExactly(new Touched.Use("log", true, List.of(new Touched.Quoted(POND.text(), false))));
        assertThat(new String(recheck.render(Format.TEXT), UTF_8))
                .contains("had log as an origin", "world: supported → unresolved", "origins: log → none");
    }

    @Test
    void whatWasAssessedInOnePassIsSoAgain() throws IOException {
        Path file = traceCase("Original measurement record. " + POND.text());
        String run = check(CaseFiles.read(file, InputStream.nullInputStream()).inOnePass())
                .run();
        traceCase("Original measurement record, copied fair. " + POND.text());

        recheck(run);

        assertThat(log("claim_submitted"))
                .extracting(line -> requireNonNull(line.payload()).get("tracing"))
                .hasSize(2)
                .containsOnly(
                        requireNonNull(log("claim_submitted").get(0).payload()).get("tracing"));
    }

    @Test
    void sourcesThatCameFromNoFileMustBeGiven() {
        String library = check(STORY).run();
        String piped = check(STORY.from(Rereading.locate(List.of(Path.of("-")), false, null)))
                .run();

        assertThatThrownBy(() -> recheck(library)).hasMessageContainingAll("not read from files", "give --sources");
        assertThatThrownBy(() -> recheck(piped)).hasMessageContainingAll("standard input", "give --sources");
        assertThat(recheck(library, notes).sources()).hasSize(4);
    }

    @Test
    void aPathThatSomeoneElseRecordedIsNotReadUnasked() {
        String own = check(from(notes, POND)).run();
        String subjects = with(settings().actor("subject"), sillok -> sillok.check(from(notes, POND)))
                .run();
        Path bundle = export("bundle");
        Settings imported = settings().ledger(root.resolve("copy"));
        with(imported, sillok -> sillok.keeper().importBundle(bundle));

        assertThatThrownBy(() -> recheck(subjects)).hasMessageContaining("not read unasked");
        assertThatThrownBy(() -> recheck(stranger(), own)).hasMessageContaining("not read unasked");
        assertThatThrownBy(() -> recheck(stranger().actor("operator"), own)).hasMessageContaining("not read unasked");
        assertThatThrownBy(() -> recheck(imported, own)).hasMessageContaining("no path on record");
        assertThat(recheck(subjects, notes).sources()).isEmpty();
    }

    @Test
    void aSubjectCannotHideASourceByCallingItTheFileOfClaims() throws IOException {
        SourcePaths hiding = Rereading.locate(List.of(notes), false, notes.resolve("audit.txt"));
        String run = with(
                        settings().actor("subject"),
                        sillok -> sillok.check(from(notes, POND).from(hiding)))
                .run();
        write("audit.txt", "The millpond was drained.");

        assertThat(recheck(run, notes).sources()).extracting(SourceChange::id).containsExactly("audit.txt");
    }

    @Test
    void aPathCannotBeAddedToARunLater() {
        String run = abandonRun();

        assertThatThrownBy(() -> append("subject", "run/" + run, new RunEvent.SourcesLocated(List.of(), false, null)))
                .hasMessageContaining("fixed when it is opened");
    }

    @Test
    void aSubjectIsShownNoDraftOfAnOpenRun() throws IOException {
        write("bridge.txt", BRIDGE.text());
        Settings subject = settings().actor("subject");
        String run = with(subject, sillok -> sillok.check(from(notes, ARCHES))).run();
        String open = abandonRun();
        write("bridge.txt", "The Selwick bridge fell.");

        assertThat(recheck(subject, run).touched()).extracting(Touched::run).containsOnly(run);
        assertThat(notices).anyMatch(notice -> notice.contains(open) && notice.contains("hidden"));
        assertThatThrownBy(() -> recheck(subject, open, notes)).hasMessageContaining("drafts");
        assertThatThrownBy(() -> recheck(open, notes)).hasMessageContaining("has not closed");
    }

    @Test
    void whatWasRedactedDoesNotComeBack() throws IOException {
        String run = check(from(notes, POND, GHOST)).run();
        with(sillok -> sillok.keeper().redactSource(run, "bridge.txt", "asked"));
        with(sillok -> sillok.keeper().redactClaim(run, "ghost", "asked"));
        assertThat(recheck(run).sources()).isEmpty();
        write("mill.txt", "The millpond was drained.");

        assertThat(recheck(run).report().claims()).extracting(ClaimResult::id).containsExactly("pond");
        assertThat(holding(ledger(), "Selwick")).isEmpty();
    }

    @Test
    void redactingAFileTakesItsPathToo() throws IOException {
        Path file = write("tamsin-quill.txt", BRIDGE.text());
        String run = check(from(file, POND)).run();

        with(sillok -> sillok.keeper().redactSource(run, "tamsin-quill.txt", "asked"));

        assertThat(holding(ledger(), "tamsin-quill")).isEmpty();
        assertThatThrownBy(() -> recheck(run)).hasMessageContaining("redacted");
    }
}
