package dev.sillok.check.lineage;

import static dev.sillok.check.lineage.Desk.day;
import static dev.sillok.check.lineage.Desk.outlet;
import static dev.sillok.check.lineage.Desk.page;
import static dev.sillok.check.lineage.Desk.site;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.snapshot.Imprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class LinkerTest {
    private static final String LOG = "https://port.example/log";
    private static final String FERRY = "Storm damage will keep the Orrin ferry in dock until June.";
    private static final String RETOLD =
            "No Orrin ferry sails before June after the storm, according to the Vell Courier.";

    @Test
    void aLinkBecomesDirectWhenItsPageArrives() {
        Desk desk = new Desk().with("It rose. Source: " + LOG);
        assertThat(desk.lines()).containsExactly("0 CITES DECLARED whole <" + LOG + ">");
        assertThat(desk.with("Nothing.").lines()).isEmpty();
        assertThat(desk.with(page(LOG + "/", 1), "Tide: 4 m.").lines())
                .containsExactly("0 CITES 2 DIRECT whole <" + LOG + ">");
    }

    @Test
    void aLinkToAPageBeyondTheCutoffIsExcluded() {
        assertThat(new Desk(page(LOG, 9)).with("See " + LOG).lines()).containsExactly("0 CITES EXCLUDED <" + LOG + ">");
    }

    @Test
    void aLinkMeansTheVersionThatStoodAtTheTime() {
        Desk desk = new Desk()
                .with(page(LOG, 6), "Six.")
                .with(page(LOG, 2), "Two.")
                .with(page(LOG, 4), "Four.")
                .with(page("https://a.example", 5), "See " + LOG)
                .with(page("https://b.example", 1), "Early: " + LOG);
        assertThat(desk.lines()).contains("3 CITES 2 DIRECT <" + LOG + ">", "4 CITES 1 DIRECT <" + LOG + ">");
    }

    @Test
    void aSourceMayBeNamedByIdOrTitle() {
        Desk desk = new Desk()
                .with(Imprint.of("port/log.txt", "Harbour log"), "Tide: 4 m.")
                .with("It rose. Source: log.txt")
                .with("The sea was high.\nSource: The Harbour Log.");
        assertThat(desk.lines())
                .containsExactly("1 CITES 0 DIRECT whole <log.txt>", "2 CITES 0 DIRECT whole <The Harbour Log>");
    }

    @Test
    void anOutletsNameMeansItsTextOnTheSameStory() {
        Desk desk =
                new Desk().with(RETOLD).with(outlet("Vell Courier"), "The library has bought nine hundred atlases.");
        assertThat(desk.lines()).containsExactly("0 QUOTES DECLARED <Vell Courier>");
        assertThat(desk.with(site("https://vell-courier.example/ferry"), FERRY).lines())
                .containsExactly("0 QUOTES 2 DIRECT <Vell Courier>");
    }

    @Test
    void aProlificOutletsStoryIsStillFound() {
        Desk desk = new Desk().with(RETOLD);
        for (int other = 0; other < 200; other++) {
            desk.with(outlet("Vell Courier"), "Notice " + other).edges();
        }
        assertThat(desk.with(outlet("Vell Courier"), FERRY).lines())
                .containsExactly("0 QUOTES 201 DIRECT <Vell Courier>");
    }

    @Test
    void aDomainIsSharedAndAnOutletIsNot() {
        Desk desk = new Desk()
                .with(site("https://a.example/1"), "One.")
                .with(site("https://a.example/2"), "Two.")
                .with(site("https://a.example/3"), "Three.")
                .with(outlet("Courier"), "Four.")
                .with(outlet("Courier"), "Five.");
        assertThat(desk.lines())
                .containsExactly("1 SHARES_PUBLISHER 0 INFERRED whole", "2 SHARES_PUBLISHER 0 INFERRED whole");
    }

    @Test
    void anOutletsRewriteOfItsOwnStoryIsNoSecondOrigin() {
        String first = "Divers searched the harbour for the trawler Petrel, whose crew of five swam ashore at Skerrow.";
        String later = "Five swam to Skerrow when their trawler sank. The Petrel lies in the harbour, divers found.";
        Desk desk = new Desk()
                .with(outlet("Northline"), first)
                .with(outlet("Northline"), FERRY)
                .with(outlet("Northline"), later);

        assertThat(desk.lines()).containsExactly("2 SHARES_PUBLISHER 0 INFERRED whole");
        assertThat(new Desk()
                        .with(outlet("Northline"), first)
                        .with(outlet("Courier"), later)
                        .lines())
                .isEmpty();
    }

    @Test
    void undatedExcerptsOfOnePageFollowTheirArrival() {
        assertThat(new Desk()
                        .with(page(LOG, null), "One.")
                        .with(page(LOG, null), "Two.")
                        .lines())
                .containsExactly("1 REVISES 0 DIRECT whole");
    }

    @Property(tries = 300, seed = "5")
    void everyOutdatedVersionHasAnEdgeFromALaterOne(
            @ForAll @Size(min = 1, max = 9) List<@IntRange(max = 23) Integer> draws) {
        Desk desk = new Desk();
        List<Edge> edges = new ArrayList<>();
        for (int draw : draws) {
            int published = draw % 4;
            int available = draw / 4 % 3;
            desk.with(
                    new Imprint(
                            "",
                            LOG,
                            null,
                            null,
                            null,
                            published == 0 ? null : day(published),
                            available == 0 ? null : day(available + 2)),
                    "Text.");
            edges.addAll(draw < 12 ? desk.edges() : List.of());
        }
        edges.addAll(desk.edges());
        List<Imprint> versions =
                desk.sources.stream().map(source -> source.imprint()).toList();
        Partition page = new Partition();
        edges.forEach(edge -> page.join(edge.from(), Objects.requireNonNull(edge.to())));
        for (int number = 0; number < versions.size(); number++) {
            Imprint version = versions.get(number);
            Integer to = number;
            assertThat(page.find(number)).isZero();
            assertThat(edges.stream()
                            .anyMatch(edge -> to.equals(edge.to()) && version.isBefore(versions.get(edge.from()))))
                    .isEqualTo(versions.stream().anyMatch(version::isBefore));
        }
    }

    @Test
    void pagesThatCiteEachOtherAreACircleThroughAnyVersion() {
        Desk desk = new Desk()
                .with(page("https://a.example", 1), "First word.")
                .with(page("https://b.example", 2), "See https://a.example")
                .with(page("https://a.example", 3), "Confirmed by https://b.example")
                .with(page("https://c.example", 4), "Also https://b.example");
        assertThat(Circles.among(desk.edges())).containsExactly(List.of(0, 1, 2));
    }

    @Test
    void aChainIsNoCircleUntilItClosesHoweverLong() {
        Desk desk = new Desk();
        for (int link = 0; link < 20_000; link++) {
            desk.with(page("https://a.example/" + link, null), "https://a.example/" + (link + 1));
        }
        List<Edge> edges = new ArrayList<>(desk.edges());
        assertThat(Circles.among(edges)).isEmpty();
        edges.addAll(desk.with(page("https://a.example/20000", null), "https://a.example/0")
                .edges());
        assertThat(Circles.among(edges))
                .singleElement()
                .satisfies(circle -> assertThat(circle).hasSize(20_001));
    }

    @Test
    void amongUndatedCopiesWhatIsStatedOutranksTheOrderOfArrival() {
        String story =
                FERRY + " Divers began work on the hull at first light, and the fish market stayed shut all week.";
        Desk desk = new Desk()
                .with(story + " Source: https://wire.example/")
                .with(page(LOG, null), story)
                .with(page("https://wire.example/", null), story + " Source: " + LOG);

        assertThat(desk.edges())
                .filteredOn(edge -> edge.status() == Edge.Status.INFERRED)
                .extracting(Edge::from, Edge::to, edge -> edge.basis().get(0).snapshot())
                .containsExactly(tuple(0, 1, 0), tuple(0, 2, 0));
    }
}
