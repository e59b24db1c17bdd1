package dev.sillok;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.circuit.Verdict;
import dev.sillok.record.Consensus;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Provenance;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IndependenceTest extends Newsroom {
    private static final String ONE = "The storm sank 14 boats at Pellmarsh";
    private static final String OTHER = "At Pellmarsh 14 boats sank in the storm";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .                                    | , the Beacon said.                | ISOLATED
            .                                    | , per the Beacon.                 | ISOLATED
            , the Tide Office said in a release. | , according to the Tide Office.   | ISOLATED
            , port authority officials said.     | , according to the port authority.| ISOLATED
            , sources say.                       | , reportedly.                     | ISOLATED
            , the Tide Office said.              | , the coastguard said.            | ESTABLISHED
            , according to a diver.              | , according to witnesses.         | ESTABLISHED
            , witnesses said.                    | , witnesses said.                 | ESTABLISHED
            """)
    void reportsThatHaveItFromOneSpeakerAreOneOrigin(String one, String other, Consensus consensus) {
        assertThat(check(page("beacon", 1, ONE + one), page("post", 2, OTHER + other))
                        .consensus())
                .isEqualTo(consensus);
    }

    @Test
    void aPublisherIsKnownByItsMastheadToo() {
        ClaimResult claim = check(
                page("db", 1, "Daily Bulletin: " + SANK),
                page("post", 2, "Reprinted from the Daily Bulletin. " + OTHER + "."));

        assertThat(claim.consensus()).isEqualTo(Consensus.ISOLATED);
    }

    @Test
    void anAvowedCopyAddsNoVoice() {
        ClaimResult claim = check(page("post", 1, "Syndicated story: " + OTHER + "."), page("beacon", 2, SANK));

        assertThat(claim.world()).isEqualTo(Verdict.UNRESOLVED);
        assertThat(claim.consensus()).isEqualTo(Consensus.ISOLATED);
    }

    @Test
    void oneOutletIsOneOriginWithoutAUrlToo() {
        assertThat(check(from("a", "Beacon", ONE), from("b", "The Beacon", OTHER))
                        .consensus())
                .isEqualTo(Consensus.ISOLATED);
        assertThat(check(from("a", "Beacon", ONE), from("b", "Post", OTHER)).consensus())
                .isEqualTo(Consensus.ESTABLISHED);
    }

    @Test
    void aLongSentenceLiftedIntoADigestIsNoSecondReport() {
        String lifted = ONE + " shortly before dawn on the second of May, most of them small. ";
        String story =
                lifted + "Divers began work on the wrecks at first light, and the fish market stayed shut all week."
                        + " Insurers expect a heavy bill, and owners have asked for a higher sea wall before next winter.";
        String digest = "The council meets today to debate parking charges, and the library is closed for repairs. "
                + lifted + "In sport, the Rovers lost again at home, and their coach has resigned after four seasons.";

        assertThat(check(page("beacon", 1, story), page("post", 2, digest)).consensus())
                .isEqualTo(Consensus.ISOLATED);
    }

    @Test
    void anUndatedPageIsNoReprintOfThePageThatCitesIt() {
        String story =
                SANK + " Divers began work on the wrecks at first light, and the fish market stayed shut all week.";
        ClaimResult claim = trace(
                new Source("post", story + citing("wire"), url("post"), null, null, null),
                new Source("wire", story + " Source: Norrowire", url("wire"), null, null, null));

        assertThat(claim.provenance().links()).extracting(Provenance.Link::from).containsOnly("post");
        assertThat(claim.provenance().voices())
                .singleElement()
                .extracting(Provenance.Origin::sources)
                .isEqualTo(List.of("wire"));
    }

    @Test
    void aRecordOrARetractionForAnotherThingHasNoSay() {
        Source post = page("post", 3, SANK + citing("harbour"));
        Source record = page("harbour", 1, LOG + SANK);

        ClaimResult beside = trace(post, record, page("yard", 1, "Salvage record for pier B. " + REVISED));
        assertThat(beside.world()).isEqualTo(Verdict.SUPPORTED);
        assertThat(beside.consensus()).isEqualTo(Consensus.ISOLATED);
        assertThat(trace(post, record, page("yard", 1, "Salvage record for Pellmarsh. " + REVISED))
                        .world())
                .isEqualTo(Verdict.CONFLICTING);
        assertThat(trace(post, record, notice("pier B")).world()).isEqualTo(Verdict.SUPPORTED);
        assertThat(trace(post, record, notice("May")).world()).isNotEqualTo(Verdict.SUPPORTED);
    }

    private static Source notice(String subject) {
        String text = "Retraction: the log for " + subject + ", on boats that the storm sank, is withdrawn.";
        return new Source("notice", text, "https://harbour.example/notices", null, null, null);
    }

    private static Source from(String id, String outlet, String text) {
        return new Source(new Imprint(id, null, null, outlet, null, null, null), text + ".", null, null);
    }
}
