package dev.sillok.check.lineage;

import static dev.sillok.check.lineage.Desk.page;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.LineageEvent.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CopiesTest {
    private static final String STORY =
            "A section of the sea wall gave way during the storm, flooding homes in the lower"
                    + " town. Crews worked until dawn to close the breach with sandbags and quarry stone. Engineers had warned"
                    + " two winters ago that the footing was being washed out, but the repair was put off for lack of money."
                    + " Families spent the night in the school gymnasium, where volunteers handed out blankets and soup.";
    private static final String CHESS =
            "The chess club seeks a treasurer, now that its founder has retired to the hills to grow pears and keep bees.";
    private static final String ATLAS =
            "Nine hundred old atlases were bought by the library at an auction, and will go on show in the reading room.";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Northstar cut 30% of staff. | NORTHSTAR CUT 30% OF STAFF
            The Orrin ferry will carry 240 passengers on each crossing from May. | Update: the Orrin ferry will carry 420 passengers on each crossing from May.
            Officials confirm that the bridge will stay closed to lorries until its cables are replaced. | We hear the bridge will stay closed to lorries until its cables are replaced.
            Часть дамбы обрушилась во время шторма, и вода затопила нижний город. | Срочно: часть дамбы обрушилась во время шторма, и вода затопила нижний город.
            周一夜间的风暴冲垮了一段海堤，下城区一百四十户住宅被淹。 | 快讯：周一夜间的风暴冲垮了一段海堤，下城区一百五十户住宅被淹。
            월요일 밤 폭풍으로 방파제 일부가 무너져 아랫마을 주택 140채가 물에 잠겼다. | 속보: 월요일 밤 폭풍으로 방파제 일부가 무너져 아랫마을 주택 140채가 물에 잠겼다.
            กำแพงกันคลื่นพังลงระหว่างพายุเมื่อคืนวันจันทร์ทำให้น้ำท่วมบ้านเรือนในเมือง | ด่วน กำแพงกันคลื่นพังลงระหว่างพายุเมื่อคืนวันจันทร์ทำให้น้ำท่วมบ้านเรือนในเมือง
            La digue a cédé près du marché. | La digue a ce\u0301de\u0301 pre\u0300s du marche\u0301.
            Subscribe rates at the paper will double from the first of June. | Subscribe rates at the paper will double from the first of June.
            """)
    void aBriefReprintedIsACopy(String first, String second) {
        assertThat(inferred(first, second))
                .singleElement()
                .extracting(Edge::from, Edge::to)
                .containsExactly(1, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Hanna Voss won the Vell Prize for Literature in 2021. | The jury gave Hanna Voss the Vell Prize for Literature in 2021.
            Ann won the prize. | Bob won the prize.
            Northstar has already cut 30% of staff. | Northstar plans to cut 30% of staff.
            Summary of the campaign: the result was 30 units. | Original record: the result was 30 units.
            The Port Vell Harbour Authority opened the Queen Astrid Bridge on 3 May 2021. | On 3 May 2021 the Queen Astrid Bridge was inaugurated by the Port Vell Harbour Authority.
            A fire at the Orrin Paper Mill on Tuesday injured 12 workers, the fire service said. The mill will stay closed for the rest of the week. | Twelve workers were hurt in a fire at the Orrin Paper Mill on Tuesday. Managers do not expect to reopen for the rest of the week.
            The Bank of Vell raised its key interest rate by half a point to 4.5 per cent on Thursday. It was the third rise this year. | Borrowing got dearer on Thursday, when the Bank of Vell lifted its key interest rate to 4.5 per cent. Governor Ana Voss blamed food prices.
            维尔港务局周一宣布，新大桥将于五月三日通车。 | 记者从维尔港务局获悉，五月三日起车辆可以驶上新大桥。
            It rose. Source: https://a.example/a/long/path/to/the/same/record | It fell. Source: https://a.example/a/long/path/to/the/same/record
            """)
    void agreementIsNoLineage(String first, String second) {
        assertThat(inferred(first, second)).isEmpty();
    }

    @Test
    void theLaterTextIsTheCopyWhicheverArrivesFirst() {
        Desk desk = new Desk().with(page("https://a.example", 2), "🌊 Latest. " + STORY);
        desk.edges();
        Edge edge = desk.with(page("https://b.example", 1), STORY).edges().get(0);
        assertThat(edge).extracting(Edge::from, Edge::to, Edge::kind).containsExactly(0, 1, Edge.Kind.REPRINTS);
        assertThat(edge.basis()).map(desk::quote).hasSize(2).allMatch(STORY::startsWith);
    }

    @Test
    void aRewordingDerives() {
        String reworded = STORY.replace("gave way during", "collapsed in")
                .replace("Crews worked until dawn", "Soldiers laboured all night")
                .replace("was put off for lack of money", "never came")
                .replace("handed out", "brought them");
        assertThat(inferred(STORY, reworded)).map(Edge::kind).containsExactly(Edge.Kind.DERIVES);
    }

    @Test
    void aStoryIsFoundInsideALongerPageInEitherOrder() {
        Random random = new Random(1);
        String page = prose(random, 2000) + STORY + " " + prose(random, 2000);
        assertThat(inferred(page, STORY)).hasSize(1);
        assertThat(inferred(STORY, page)).hasSize(1);
    }

    @Test
    void aStoryAmongOtherNewsInBothPagesIsACopy() {
        assertThat(inferred(CHESS + " " + STORY + " " + prose(new Random(1), 20), STORY + " " + ATLAS))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "We use cookies to improve your visit and to show you offers. Subscribe today for full access to every"
                        + " page. All rights reserved.",
                "Coastal Media is a family firm that has served the islands for ninety years. It owns eleven weekly"
                        + " papers and two radio stations, and gives a tenth of its profit to lifeboats. Letters are"
                        + " welcome, and may be shortened. Opinions are those of their writers, and need not be those"
                        + " of the editor or of the board. Complaints about accuracy go first to the readers' editor."
            })
    void aSharedFooterJoinsNothing(String footer) {
        assertThat(inferred(CHESS + "\n\n" + footer, ATLAS + "\n\n" + footer)).isEmpty();
    }

    @Test
    void aCopyIsFoundAmongManyPagesWithItsFooter() {
        Random random = new Random(2);
        String footer = prose(random, 120);
        Desk desk = new Desk();
        List<String> stories =
                Stream.generate(() -> prose(random, 60)).limit(60).toList();
        stories.forEach(story -> desk.with(story + footer));
        assertThat(desk.with(stories.get(30) + footer).lines()).containsExactly("60 REPRINTS 30 INFERRED whole");
    }

    @Test
    void aBookIsReadAgainForOnlySoManyBriefs() {
        Random random = new Random(3);
        List<String> briefs = Stream.generate(() -> prose(random, 30))
                .limit(Copies.REREADS + 20)
                .toList();
        Desk desk = new Desk().with(String.join("", briefs));
        briefs.forEach(desk::with);
        assertThat(desk.edges()).hasSize(Copies.REREADS);
    }

    @Test
    void aFamilyNeedsOneEdgeForEachCopy() {
        Desk desk = new Desk();
        IntStream.range(0, 2000).forEach(copy -> desk.with("Edition " + copy + "\n" + STORY));
        assertThat(desk.edges())
                .hasSize(1999)
                .allMatch(edge -> Integer.valueOf(0).equals(edge.to()));
    }

    @Property(tries = 40, seed = "5")
    void theIndexFindsTheFamiliesThatComparingAllPairsDoes(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> texts = new ArrayList<>();
        Desk desk = new Desk();
        Partition indexed = new Partition();
        for (int number = 0; number < 25; number++) {
            texts.add(
                    number == 0 || random.nextInt(3) == 0
                            ? prose(random, 20 + random.nextInt(400))
                            : edited(texts.get(random.nextInt(number)), random));
            desk.with(texts.get(number)).edges().forEach(edge -> indexed.join(edge.from(), requireNonNull(edge.to())));
        }
        List<Phrasing> all =
                desk.sources.stream().map(Tokens::new).map(Phrasing::new).toList();
        Partition naive = new Partition();
        for (int later = 0; later < all.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (Likeness.of(all.get(later), all.get(earlier)).isPresent()) {
                    naive.join(later, earlier);
                }
            }
        }
        assertThat(IntStream.range(0, all.size())).allMatch(number -> indexed.find(number) == naive.find(number));
    }

    @Property(tries = 500, seed = "5")
    void everySpanLiesInItsText(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces =
                List.of(("Source:|via |(|)|AP| - |according to |Vell| |\n|.|🌊|𝐀|https://a.example/|www.|doi:"
                                + "10.5555/|reported |By |海|\u0301|[|told |---\n|*|\"|the ")
                        .split("\\|"));
        String text = random.ints(random.nextInt(30), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        Desk desk = new Desk().with(text).with(text);
        assertThat(desk.edges().stream()
                        .flatMap(edge -> Stream.concat(Stream.ofNullable(edge.locator()), edge.basis().stream())))
                .allMatch(span -> desk.sources.get(span.snapshot()).text().holds(span.start(), span.end()));
    }

    private static List<Edge> inferred(String first, String second) {
        return new Desk()
                .with(first).with(second).edges().stream()
                        .filter(edge -> edge.status() == Edge.Status.INFERRED)
                        .toList();
    }

    /** Sentences of ten made-up words. */
    private static String prose(Random random, int words) {
        return IntStream.rangeClosed(1, words)
                .mapToObj(word -> (word % 10 == 1 ? "Q" : "q")
                        + Integer.toString(random.nextInt(1 << 24), 36)
                        + (word % 10 == 0 ? ". " : " "))
                .collect(Collectors.joining());
    }

    private static String edited(String text, Random random) {
        return Stream.of(text.split(" "))
                .map(word -> random.nextInt(15) == 0 ? "z" + random.nextInt(1000) : word)
                .collect(Collectors.joining(" ", prose(random, 10 * random.nextInt(2)), " "));
    }
}
