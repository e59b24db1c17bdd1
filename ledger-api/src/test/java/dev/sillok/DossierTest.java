package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sillok.html.HtmlReport;
import dev.sillok.ledger.Refusal;
import dev.sillok.report.At;
import dev.sillok.report.Report;
import dev.sillok.transparency.Hash;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class DossierTest extends Desk {
    @Test
    void atEachMomentItGivesWhatTheLedgerWould() {
        try (Sillok sillok = settings().open()) {
            String run = sillok.check(STORY).run();
            sillok.respond(run, "ghost", "It is a local tale.");
            Dossier dossier = sillok.dossier(run);

            assertThat(dossier.moments())
                    .extracting(Dossier.Moment::type)
                    .startsWith("run_opened")
                    .endsWith("response_given");
            for (Dossier.Moment moment : dossier.moments()) {
                assertThat(HtmlReport.render(dossier.report(moment.position())))
                        .isEqualTo(HtmlReport.render(sillok.report(run, At.position(moment.position()))));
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
            assertThat(sillok.dossier(report.run()).text(mill)).contains(MILL.text());
            for (BiConsumer<Sillok, String> change : changes) {
                Dossier dossier = sillok.dossier(report.run());
                sillok.check(STORY);
                assertThat(dossier.isCurrent()).isTrue();

                change.accept(sillok, report.run());
                assertThat(dossier.isCurrent()).isFalse();
            }
            assertThat(sillok.dossier(report.run()).text(mill)).isEmpty();
        }
    }

    @Test
    void theSubjectGetsNoneOfAnOpenRun() {
        String run = abandonRun();

        assertThatThrownBy(() -> with(settings().actor("subject"), sillok -> sillok.dossier(run)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("drafts");
    }
}
