package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.app.ledger.Drafting;
import dev.sillok.format.Format;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.files.FileStore;
import dev.sillok.ledger.files.Folder;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.record.RedactionEvent.ContentRedacted;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.verify.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RedactionTest extends Desk {
    private void assertGone(String... words) throws IOException {
        with(Sillok::runs);
        Path bundle = export("bundle");
        for (String word : words) {
            assertThat(holding(root, word)).as(word).isEmpty();
        }
        assertThat(verify().problems()).isEmpty();
        assertThat(with(stranger(), sillok -> sillok.audit().verify(bundle, Trust.NONE))
                        .problems())
                .isEmpty();
    }

    @Test
    void aSourceLeavesEveryFileAndEveryReportThatQuotedIt() throws IOException {
        var keeper = new Claim("keeper", "Its keeper is Tamsin.");
        Report first = check(new Submission(List.of(keeper, ARCHES), STORY.sources()));
        check(new Submission(List.of(keeper), List.of(new Source("same-text", MILL.text()))));
        Report unrelated = check(new Submission(List.of(ARCHES), List.of(BRIDGE)));
        assertThat(new String(Format.JSON.render(first), UTF_8)).contains("Quill");
        SignedCheckpoint kept = checkpoint();

        with(sillok -> sillok.keeper().redactSource(first.run(), "mill-notice", "consent withdrawn"));

        assertGone("Quill", "orrin.example", "mill-notice", "same-text");
        assertThat(with(sillok -> sillok.audit().verify(new Trust(kept, null, List.of())))
                        .ok())
                .isTrue();
        assertThat(with(sillok -> sillok.execute(unrelated.run())).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        Report after = with(sillok -> sillok.report(first.run()));
        assertThat(claim(after, "keeper").evidence())
                .extracting(ClaimResult.Quote::quote)
                .containsOnly(Content.GONE);
        assertThat(claim(after, "arches")).isEqualTo(claim(first, "arches"));
    }

    @Test
    void aSignedEventSaysWhoAndWhyAndReplayNamesWhatIsMissing() {
        check(STORY);

        with(sillok -> sillok.keeper().redactContent(Hash.of(MILL.text()), "consent withdrawn"));

        assertThat(sentences()).anyMatch(line -> line.matches(".*operator redacted .*consent withdrawn.*"));
        Replay replay = with(sillok -> sillok.execute("latest"));
        assertThat(replay.outcome()).isEqualTo(Replay.Outcome.INCOMPLETE);
        assertThat(replay.findings()).anyMatch(finding -> finding.contains(storedMill() + ": redacted by operator"));
        assertThat(with(sillok -> sillok.audit().why("latest", "pond")).text(true))
                .contains(Content.GONE);
    }

    @Test
    void aClaimLeavesItsProbesAndGapsInEveryRun() throws IOException {
        check(STORY);
        check(STORY);

        with(sillok -> sillok.keeper().redactClaim("latest", "ghost", "defamatory"));

        assertGone("haunts");
        assertThat(with(sillok -> sillok.report("latest")).claims())
                .extracting(ClaimResult::text)
                .containsExactly(POND.text(), ARCHES.text(), Content.GONE);
    }

    @Test
    void aPhraseIsFoundWhereverItWasSaid() throws IOException {
        check(STORY);
        with(sillok -> sillok.respond("latest", null, "Ask TAMSIN\nQuill."));
        with(sillok -> sillok.respond("latest", null, "Or Zo\u00eb Marrow."));
        with(sillok -> sillok.keeper().redactContaining("Zoe\u0308", "a private person"));

        with(sillok -> sillok.keeper().redactContaining("tamsin quill", "a private person"));

        assertGone("Quill", "Marrow");
    }

    @Test
    void redactedTextIsNotStoredAgain() throws IOException {
        check(STORY);
        with(sillok -> sillok.keeper().redactSource("latest", "mill-notice", "consent withdrawn"));

        assertThat(check(STORY).sources().get(0).unreadable()).contains("redacted");
        assertGone("Quill");
    }

    @Test
    void aDraftHoldsUpNoOtherWriterAndIsMadeAgainIfOneRedacts() {
        check(STORY);
        Runnable responding = () -> with(sillok -> sillok.respond("latest", null, "Noted."));
        Runnable redacting =
                () -> with(sillok -> sillok.keeper().redactSource("latest", "mill-notice", "consent withdrawn"));

        assertThat(draftRecordedBeside(responding)).isEqualTo(1);
        assertThat(draftRecordedBeside(redacting)).isEqualTo(2);
    }

    /** Which draft is recorded, counted from 1, if another thread writes during the first. */
    private int draftRecordedBeside(Runnable writer) {
        var drafts = new AtomicInteger();
        var recorded = new AtomicInteger();
        Supplier<Integer> draft = () -> {
            if (drafts.get() == 0) {
                CompletableFuture.runAsync(writer)
                        .orTimeout(1, TimeUnit.MINUTES)
                        .join();
            }
            return drafts.incrementAndGet();
        };
        try (FileStore store = FileStore.open(new Folder(ledger()))) {
            Drafting.record(store, draft, recorded::set);
        }
        return recorded.get();
    }

    @Test
    void aRunThatLosesASourceWhileOpenDoesNotPass() throws IOException {
        Settings stopping = settings().progress((what, done, total) -> {
            throw new CancellationException();
        });
        assertThatThrownBy(() -> with(stopping, sillok -> sillok.check(STORY)))
                .isInstanceOf(CancellationException.class);
        with(sillok -> sillok.keeper().redactSource("latest", "mill-notice", "consent withdrawn"));

        assertThat(with(sillok -> sillok.resume("latest")).shortfall()).isPresent();
        assertGone("Quill");
    }

    @Test
    void aRedactionThatWasCutShortIsReportedAndCanBeFinished() throws IOException {
        check(STORY);
        append("operator", "redactions", new ContentRedacted(List.of(storedMill()), Text.of("consent withdrawn")));
        assertThat(verify().problems()).singleElement().asString().contains("is still here");
        Path pack = ledger().resolve("content.pack");
        Files.writeString(pack, Files.readString(pack).replace("grinds barley", "\0".repeat(13)));
        assertThat(verify().problems()).singleElement().asString().contains("is still here");

        Hash stored = storedMill();
        with(sillok -> sillok.keeper().redactContent(stored, "consent withdrawn"));

        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void repeatingAKilledRedactionFinishesItThoughItsWordsAreNoLongerFound() throws IOException {
        check(STORY);
        append("operator", "redactions", new ContentRedacted(List.of(storedMill()), Text.of("consent withdrawn")));
        Path pack = ledger().resolve("content.pack");
        Files.writeString(pack, Files.readString(pack).replace("grinds barley", "\0".repeat(13)));

        assertThatThrownBy(() -> with(sillok -> sillok.keeper().redactContaining("grinds barley", "why")))
                .hasMessageContaining("nothing in the ledger matches");

        assertGone("Quill");
    }

    @Test
    void aRedactionNeedsAReasonAndSomethingToRemove() {
        check(STORY);
        SignedCheckpoint before = checkpoint();

        assertThatThrownBy(() -> with(sillok -> sillok.keeper().redactClaim("latest", "ghost", " ")))
                .hasMessageContaining("needs a reason");
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().redactContaining("unicorn", "why")))
                .hasMessageContaining("nothing in the ledger matches");
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().redactContaining(" ", "why")))
                .hasMessageContaining("is empty");
        assertThatThrownBy(() -> with(sillok -> sillok.keeper().redactContaining("Quill", "names Quill")))
                .hasMessageContaining("the reason repeats");
        assertThat(checkpoint()).isEqualTo(before);
    }
}
