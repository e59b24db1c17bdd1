package dev.sillok;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.circuit.Verdict;
import dev.sillok.diff.Diff;
import dev.sillok.diff.Touched;
import dev.sillok.format.Format;
import dev.sillok.input.Inputs;
import dev.sillok.input.Rereading;
import dev.sillok.ledger.Content;
import dev.sillok.record.manuscript.Place;
import dev.sillok.replay.Replay;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Flag;
import dev.sillok.report.ManuscriptResult;
import dev.sillok.report.Report;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.text.reading.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ManuscriptTest extends Desk {
    static final String REPORT = """
            # The *mill*

            The Orrin mill opened in May.[1] It grinds barley.[1] The millpond boils.[7]

            Carts cross it at dawn. Herons nest there【2†source】. Otters fish there.[2]

            [1]: https://orrin.example/mill#:~:text=barley
            [2]: https://otters.example/p
            """;

    static Submission of(String markdown, Source... sources) {
        Reading read = Reading.ofMarkdown("mill.md", markdown, List.of(sources));
        return new Submission(read.claims(), read.sources()).takenFrom(read.manuscript());
    }

    private static List<Flag> flags(Report report, String rule) {
        return report.flags().stream().filter(flag -> flag.rule().equals(rule)).toList();
    }

    @Test
    void aClaimHasItsPlaceBothWordingsAndItsCitations() {
        Report report = check(of(REPORT, MILL, BRIDGE));

        ClaimResult grinds = claim(report, "c2");
        assertThat(grinds.text()).isEqualTo("The Orrin mill grinds barley.");
        assertThat(grinds.written()).isEqualTo("It grinds barley.");
        assertThat(grinds.verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(grinds.citations())
                .containsExactly(new ClaimResult.Citation(
                        "[1]", new Place(64, 67, 3, 51, 3, 54), "https://orrin.example/mill", "mill-notice"));
        assertThat(claim(report, "c1").written()).isNull();
        for (Format format : List.of(Format.TEXT, Format.MD)) {
            assertThat(new String(format.render(report), UTF_8).replace("\\", ""))
                    .contains(
                            "at mill.md:3:",
                            "Missing reference: [",
                            "Skipped 87 of the report's",
                            "heading (1), references (2).");
        }
    }

    @Test
    void eachFaultOfACitationIsAFindingOfItsOwnWithLineAndColumn() {
        Report report = check(of(REPORT, MILL, BRIDGE));

        assertThat(report.flags())
                .filteredOn(flag -> flag.place() != null)
                .extracting(
                        Flag::rule,
                        Flag::claims,
                        flag -> requireNonNull(flag.place()).line() + ":"
                                + flag.place().column())
                .contains(
                        tuple("dangling_citation", List.of("c3"), "3:74"),
                        tuple("uncited", List.of("c4"), "5:1"),
                        tuple("citation_without_url", List.of("c5"), "5:42"),
                        tuple("unreadable_citation", List.of("c6"), "5:72"));
        assertThat(flags(report, "unreadable_citation").get(0).detail()).contains("offline");
        assertThat(claim(report, "c4").verdict()).isEqualTo(Verdict.SUPPORTED);
    }

    @Test
    void aCitationThatFitsTwoSourcesNamesBothAndOneThatFitsNoneSaysHowToLinkIt() {
        Report report = check(of(
                "The pond freezes [1]. The mill turns [2].\n\n## References\n\n1. Pond survey.\n2. Mill survey.",
                new Source("a.txt", "Pond survey\n\nThe pond freezes."),
                new Source("b.txt", "Pond survey\n\nThe pond never freezes.")));

        assertThat(claim(report, "c1").checked()).isFalse();
        assertThat(flags(report, "citation_without_url"))
                .satisfiesExactly(
                        two -> assertThat(two.detail()).startsWith("[1] could mean a.txt or b.txt"),
                        none -> assertThat(none.detail()).contains("names none", "file name or title"));
    }

    @Test
    void noOtherSourceStandsInForOneThatDangles() {
        Report report = check(of("The millpond freezes every winter.[4]", MILL));

        assertThat(claim(report, "c1").checked()).isFalse();
        assertThat(claim(report, "c1").evidence()).isEmpty();
        assertThat(report.shortfall()).isPresent();
    }

    @Test
    void aFindingKeepsItsIdWhenItMovesAndARepeatIsCounted() {
        String id = flags(check(of("Otters fish.[7]", MILL)), "dangling_citation")
                .get(0)
                .id();

        Report later = check(of("# Otters\n\nEels hide.[7] Otters fish.[8] Otters fish.[7]", MILL));

        assertThat(flags(later, "dangling_citation"))
                .extracting(Flag::id)
                .doesNotHaveDuplicates()
                .endsWith(id, id + "-2");
    }

    @Test
    void aReportThatCitesNothingIsToldSoOnce() {
        Report report = check(of("The millpond freezes every winter. Carts cross it at dawn.", MILL, BRIDGE));

        assertThat(report.flags()).isEmpty();
        assertThat(new String(Format.TEXT.render(report), UTF_8)).containsOnlyOnce("cites nothing");
    }

    @Test
    void itReplaysAlsoFromABundleAndNoEntryHoldsItsWords() throws IOException {
        String run = check(of(REPORT, MILL, BRIDGE)).run();
        Path bundle = root.resolve("bundle");
        with(sillok -> sillok.audit().export(bundle, run));

        assertThat(with(sillok -> sillok.execute(run)).outcome()).isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(with(stranger().ledger(bundle), sillok -> sillok.replay(run)).outcome())
                .isEqualTo(Replay.Outcome.IDENTICAL);
        assertThat(Files.readString(bundle.resolve("entries.jsonl")))
                .contains("claim_placed")
                .doesNotContain("mill", "otters");
    }

    @Test
    void aStoppedRunResumesWithItsManuscript() {
        Settings stopping = settings().progress((what, done, total) -> {
            if (done > 0) {
                throw new CancellationException("stopped");
            }
        });
        assertThatThrownBy(() -> with(stopping, sillok -> sillok.check(of(REPORT, MILL, BRIDGE))))
                .isInstanceOf(CancellationException.class);

        assertThat(claim(with(sillok -> sillok.resume("latest")), "c2").written())
                .isEqualTo("It grinds barley.");
    }

    @Test
    void aRecheckKeepsThePlacesAndTheStateOfWhatWasNeverFetched() throws IOException {
        Path saved = Files.writeString(root.resolve("mill.txt"), "The millpond freezes.");
        List<Source> sources = Inputs.of(List.of(), List.of(saved), InputStream.nullInputStream())
                .sources();
        Report first = check(
                of("The millpond boils ([notes](mill.txt)). Otters fish (https://otters.example/p).", sources.get(0))
                        .from(Rereading.locate(List.of(saved), false, null)));
        Files.writeString(saved, "The millpond boils.");

        Report again = with(sillok -> sillok.recheck(first.run())).report();

        assertThat(claim(again, "c1").verdict()).isEqualTo(Verdict.SUPPORTED);
        assertThat(again.manuscript()).isEqualTo(first.manuscript());
        assertThat(again.claims())
                .extracting(ClaimResult::citations)
                .isEqualTo(first.claims().stream().map(ClaimResult::citations).toList());
        assertThat(flags(again, "unreadable_citation")).isEqualTo(flags(first, "unreadable_citation"));
    }

    @Test
    void aChangedSourceTouchesOnlyTheClaimsThatMayUseIt() throws IOException {
        List<Path> saved = List.of(
                Files.writeString(root.resolve("mill.txt"), "The millpond freezes."),
                Files.writeString(root.resolve("fen.txt"), "Otters fish in the fen."));
        Source[] sources = Inputs.of(List.of(), saved, InputStream.nullInputStream())
                .sources()
                .toArray(Source[]::new);
        String run = check(of("The millpond freezes ([notes](mill.txt)). Otters fish ([notes](fen.txt)).", sources)
                        .from(Rereading.locate(saved, false, null)))
                .run();
        Files.writeString(saved.get(0), "The millpond boils.");

        assertThat(with(sillok -> sillok.recheck(run)).touched())
                .extracting(Touched::claim)
                .containsExactly("c1");
    }

    @Test
    void aFaultOfCitingThatCameIsADifference() {
        String sound = check(of(REPORT, MILL)).run();
        String faulty = check(of(REPORT.replace("May.[1]", "May.[1][8]"), MILL)).run();

        Diff diff = with(sillok -> sillok.diff(sound, faulty));

        assertThat(diff.findingsRemoved()).isEmpty();
        assertThat(diff.render(Format.TEXT)).asString(UTF_8).contains("Missing reference in c1. [8]", "1 came");
        assertThat(diff.render(Format.JSON)).asString(UTF_8).containsOnlyOnce("dangling_citation");
    }

    @Test
    void redactingAClaimRemovesItsManuscriptForGood() throws IOException {
        String run = check(of(REPORT, MILL, BRIDGE)).run();

        with(sillok -> sillok.keeper().redactClaim(run, "c5", "defamatory"));

        assertThat(holding(root, "Herons")).isEmpty();
        assertThat(claim(with(sillok -> sillok.report(run)), "c2").written()).isEqualTo(Content.GONE);
        assertThat(check(of(REPORT, MILL, BRIDGE)).manuscript())
                .extracting(ManuscriptResult::text)
                .isEqualTo(Content.GONE);
        assertThat(holding(root, "# The *mill*")).isEmpty();
        assertThat(verify().problems()).isEmpty();
    }

    @Test
    void aManuscriptMustFitItsClaims() {
        Submission whole = of(REPORT, MILL);

        assertThatThrownBy(() -> STORY.takenFrom(whole.manuscript())).hasMessageContaining("must place every claim");
    }
}
