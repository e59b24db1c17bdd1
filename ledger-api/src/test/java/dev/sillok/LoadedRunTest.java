package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Futures;
import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.app.runs.RunReader;
import dev.sillok.format.Format;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.redaction.Reach;
import dev.sillok.record.redaction.Redactions;
import dev.sillok.record.redaction.Selection;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class LoadedRunTest extends Desk {
    @Test
    void atEachMomentItGivesWhatTheLedgerWould() {
        try (Sillok sillok = settings().open()) {
            String run = sillok.check(STORY).run();
            sillok.respond(run, "ghost", "It is a local tale.");
            LoadedRun loaded = sillok.load(run);

            assertThat(loaded.moments())
                    .startsWith(log("run_opened").get(0).position())
                    .endsWith(log("response_given").get(0).position());
            for (long moment : loaded.moments()) {
                assertThat(Format.HTML.render(loaded.report(moment)))
                        .isEqualTo(Format.HTML.render(sillok.report(run, At.position(moment))));
            }
        }
    }

    @Test
    void itIsOutdatedByAChangeToItsRunAndByNoOtherRun() {
        List<BiConsumer<Sillok, String>> changes = List.of(
                (sillok, run) -> sillok.respond(run, null, "Noted."),
                (sillok, run) -> sillok.waive(run, List.of("ghost"), "A local tale.", null),
                (sillok, run) -> sillok.keeper().redactSource(run, MILL.id(), "asked for"));
        try (Sillok sillok = settings().open()) {
            Report report = sillok.check(STORY);
            Hash mill = Objects.requireNonNull(report.sources().get(0).content());
            assertThat(sillok.load(report.run()).text(mill)).contains(MILL.text());
            for (BiConsumer<Sillok, String> change : changes) {
                LoadedRun loaded = sillok.load(report.run());
                sillok.check(STORY);
                assertThat(loaded.isCurrent()).isTrue();

                change.accept(sillok, report.run());
                assertThat(loaded.isCurrent()).isFalse();
            }
            assertThat(sillok.load(report.run()).text(mill)).isEmpty();
        }
    }

    @Test
    void theSubjectGetsNoneOfAnOpenRun() {
        String run = abandonRun();

        assertThatThrownBy(() -> with(settings().actor("subject"), sillok -> sillok.load(run)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("drafts");
    }

    @Test
    void nothingIsKeptOfWhatWasReadBetweenARedactionAndItsErasure() {
        try (Sillok server = settings().open();
                PinnedLedger other = settings().pinnedLedger(settings().keys())) {
            var actor = new CurrentActor(other, settings().keys(), null, home());
            String run = server.check(STORY).run();
            server.serving().start();
            Ledger ledger = other.get();
            Set<Hash> words = Reach.of(
                    ledger,
                    Selection.claim(new RunReader(other, actor).state(run).claim(POND.id())));
            var loaded = new FutureTask<>(() -> server.load(run).report(null));
            var revision = new FutureTask<>(() -> server.serving().revision(run));
            List<Thread> readers = List.of(new Thread(loaded), new Thread(revision));

            boolean early = ledger.store().exclusively(() -> {
                other.record(
                        Redactions.KIND, Redactions.STREAM, new Redactions.Redact(words, "asked for"), actor.acting());
                server.serving().runs(null, Long.MAX_VALUE, 1);
                readers.forEach(Thread::start);
                await().until(() -> readers.stream().map(Thread::getState).noneMatch(Thread.State.RUNNABLE::equals));
                ledger.store().erase(words);
                return loaded.isDone() || revision.isDone();
            });

            assertThat(early).as("a reader did not wait for the erasure").isFalse();
            assertThat(((Report) Futures.getUnchecked(loaded)).claims().get(0).text())
                    .isEqualTo(Content.GONE);
            Futures.getUnchecked(revision);
            assertThat(server.serving().caption(run)).containsExactly(Content.GONE);
        }
    }
}
