package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.sillok.audit.LogLine;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Decomposer;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Verdict;
import dev.sillok.format.Format;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Policy;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.Exclusion;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.SourceResult;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Unreadable.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckTest extends Desk {
    @Test
    void aQuoteIsItsSourcesTextAtCodePointOffsets() {
        ClaimResult pond = claim(check(STORY), "pond");

        assertThat(pond.verdict()).isEqualTo(Verdict.SUPPORTED);
        ClaimResult.Quote quote = pond.evidence().get(0);
        int[] points = MILL.text().codePoints().toArray();
        assertThat(quote.source()).isEqualTo("mill-notice");
        assertThat(new String(points, quote.start(), quote.end() - quote.start()))
                .isEqualTo(quote.quote())
                .isEqualTo(POND.text());
    }

    @Test
    void everyStepIsItsOwnEvent() {
        check(STORY);

        assertThat(log())
                .extracting(LogLine::type)
                .contains(
                        "ledger_created",
                        "run_opened",
                        "claim_submitted",
                        "snapshot_taken",
                        "snapshot_admitted",
                        "atom_extracted",
                        "claim_frozen",
                        "probe_planned",
                        "passage_retrieved",
                        "passage_weighed",
                        "gap_opened",
                        "verdict_reached",
                        "case_stopped",
                        "run_closed",
                        "report_issued",
                        "seal");
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void noWordOfTheUsersIsInAnEntry() throws IOException {
        check(STORY);
        with(sillok -> sillok.respond("latest", "ghost", "Nobody saw it at dawn."));

        assertThat(Files.readString(ledger().resolve("entries.log")))
                .doesNotContain("millpond", "Selwick", "orrin", "Orrin", "mill-notice", "ghost", "dawn");
    }

    @Test
    void theLedgerAndKeysAreTheirOwnersAlone() throws IOException {
        assumeTrue(root.getFileSystem().supportedFileAttributeViews().contains("posix"));
        check(STORY);

        for (Path path :
                Stream.concat(files(ledger()).stream(), files(home()).stream()).toList()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                    .as("%s", path)
                    .endsWith("------");
        }
        assertThat(ledger().resolve(".gitignore")).hasContent("*");
    }

    @Test
    void aClaimThatNamesSourcesUsesNoOthers() {
        Report report = check(
                new Submission(List.of(new Claim("pond", POND.text(), null, List.of("bridge-memo"))), STORY.sources()));

        assertThat(claim(report, "pond").verdict()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(judge.asked).noneMatch(question -> question.passage().contains("millpond"));
    }

    @Test
    void aCutoffExcludesLaterAndUndatedSourcesByName() {
        Report report = check(STORY.asOf(Instant.parse("2024-02-29T23:59:59Z")));

        assertThat(report.sources())
                .extracting(source -> source.excluded().get(0).reason())
                .containsExactly(Exclusion.PUBLISHED_AFTER_AS_OF, Exclusion.VERSION_AVAILABILITY_UNKNOWN);
        assertThat(report.claims()).noneMatch(ClaimResult::checked);
        assertThat(report.shortfall()).hasValueSatisfying(why -> assertThat(why).contains("nothing was checked"));
        assertThat(judge.asked).isEmpty();
    }

    @Test
    void anUndatedSourceThatAClaimNamesPassesACutoffOnTheUsersWord() {
        var claim = new Claim("arches", ARCHES.text(), Instant.parse("2020-01-01T00:00:00Z"), List.of("bridge-memo"));

        Report report = check(new Submission(List.of(claim), STORY.sources()));

        assertThat(claim(report, "arches").verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(new String(Format.TEXT.render(report), UTF_8)).contains("on the user's word");
    }

    @Test
    void aLaterVersionOfAUrlSupersedesOnlyWhereItIsAdmitted() {
        var revised = new Source(
                "revised",
                "The millpond was drained.",
                "http://www.orrin.example/mill/#top",
                null,
                Instant.parse("2025-01-01T00:00:00Z"),
                null);
        var then = new Claim("then", POND.text(), Instant.parse("2024-06-01T00:00:00Z"), null);

        Report report = check(new Submission(List.of(POND, then), List.of(MILL, revised)));

        assertThat(claim(report, "then").verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(claim(report, "pond").verdict()).isNotEqualTo(Verdict.SUPPORTED);
        assertThat(report.sources().get(0).excluded())
                .containsExactly(new SourceResult.Excluded(Exclusion.SUPERSEDED, "revised", 1));
    }

    @Test
    void anEmptyOrUnreadableSourceIsRecordedAndTheRestGoesOn() {
        Report report = check(new Submission(
                List.of(POND),
                List.of(new Source("blank", " \n"), Source.unreadable("scan", State.SCANNED, "not text"), MILL)));

        assertThat(report.sources()).extracting(SourceResult::state).containsExactly(State.EMPTY, State.SCANNED, null);
        assertThat(report.shortfall()).isEmpty();
    }

    @Test
    void aFailingJudgeCostsOnlyItsClaim() {
        judge.before = question -> {
            if (question.statement().contains("arches")) {
                throw new IllegalStateException("out of order");
            }
        };

        Report report = check(STORY);

        assertThat(report.claims())
                .extracting(ClaimResult::verdict)
                .containsExactly(Verdict.SUPPORTED, Verdict.ERROR, Verdict.UNRESOLVED);
        assertThat(report.shortfall()).isPresent();
        assertThat(with(sillok -> sillok.hold(report, Policy.failingOn("contradicted")))
                        .failures()
                        .get(0)
                        .concerns())
                .flatMap(Concern::claims)
                .containsExactly("arches");
        assertThat(with(sillok -> sillok.execute("latest")).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
    }

    @Test
    void aFailingRetrieverOrDecomposerIsAnErrorOnTheClaimsThatNeededIt() {
        Retriever broken = admitted -> {
            throw new IllegalStateException("no index");
        };
        Decomposer overreaching = new Decomposer() {
            @Override
            public String version() {
                return "overreaching-1";
            }

            @Override
            public List<Atom> decompose(String text) {
                return List.of(new Atom(0, text.length() + 1, List.of()));
            }
        };

        for (Settings settings :
                List.of(settings().retriever(broken), settings().decomposer(overreaching))) {
            assertThat(with(settings, sillok -> sillok.check(STORY)).claims())
                    .allMatch(claim -> claim.verdict() == Verdict.ERROR);
            assertThat(with(sillok -> sillok.execute("latest")).findings())
                    .singleElement()
                    .asString()
                    .contains("same decisions");
        }
    }

    @Test
    void noClaimsIsNeverAPass() {
        assertThat(check(new Submission(List.of(), STORY.sources())).shortfall())
                .isPresent();
    }

    @Test
    void aSourceIsDecomposedOnceForAllRuns() {
        check(STORY);
        check(STORY);

        assertThat(log("source_decomposed")).hasSize(2);
    }

    @Test
    void aBadSubmissionIsRefused() {
        assertThatThrownBy(() -> new Submission(List.of(POND, POND), List.of()))
                .hasMessageContaining("pond is used twice");
        assertThatThrownBy(() -> new Submission(List.of(), List.of(MILL, MILL))).hasMessageContaining("used twice");
        assertThatThrownBy(() -> new Submission(List.of(new Claim("a", " ")), List.of()))
                .hasMessageContaining("no text");
        assertThatThrownBy(() -> new Submission(List.of(new Claim("a", "b", null, List.of("c"))), List.of()))
                .hasMessageContaining("not given");
        assertThatThrownBy(() -> new Submission(List.of(), List.of(), new Budget(0, 1, 1, 1)))
                .hasMessageContaining("1 or more");
        assertThatThrownBy(() -> new Submission(Collections.nCopies(Submission.MAX_CLAIMS + 1, POND), List.of()))
                .hasMessageContaining("100,000");
    }

    @Test
    void aRefusedCheckWritesNothing() throws IOException {
        assertThatThrownBy(() -> with(sillok -> sillok.check(STORY, "nobody"))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> with(settings().actor("nobody"), sillok -> sillok.check(STORY)))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> with(settings().actor("critic"), sillok -> sillok.check(STORY)))
                .isInstanceOf(Refusal.class);

        assertThat(files(root)).isEmpty();
    }

    @Test
    void checksThatStartTogetherShareOneChain() {
        List<CompletableFuture<Report>> checks = IntStream.range(0, 4)
                .mapToObj(n -> CompletableFuture.supplyAsync(() -> check(STORY), task -> new Thread(task).start()))
                .toList();

        assertThat(checks.stream().map(CompletableFuture::join))
                .allMatch(report -> report.shortfall().isEmpty());
        assertThat(with(Sillok::runs)).hasSize(4);
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void usersWordsStayTextInEveryFormat() {
        String words = "The \u001b[2Jbell <script>x</script> [rang](https://a.example) \u202etwice\n# today";
        Report report = check(new Submission(List.of(new Claim(words, words)), List.of(new Source(words, words))));

        for (Format format : Format.values()) {
            assertThat(new String(format.render(report), UTF_8)).doesNotContain("\u001b", "\u202e");
        }
        assertThat(Format.issued()).noneMatch(format -> new String(format.render(report), UTF_8).contains("\n# today"));
        assertThat(new String(Format.MD.render(report), UTF_8)).doesNotContain("<script>", "[rang](", "https://");
        assertThat(with(sillok -> sillok.audit().why("latest", words)).text(true))
                .doesNotContain("\u001b");
        assertThat(sentences()).noneMatch(line -> line.contains("\u001b") || line.contains("\n"));
    }

    @Test
    void aJudgeWithNoNameCannotLeaveAnEntryThatIsUnreadable() {
        judge.model = null;

        assertThatThrownBy(() -> check(STORY)).isInstanceOf(Refusal.class);
        assertThat(verify().problems()).isEmpty();
    }
}
