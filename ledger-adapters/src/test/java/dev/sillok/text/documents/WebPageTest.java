package dev.sillok.text.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Unreadable;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages are fictional. */
class WebPageTest {
    private static final String STORY =
            "<p>The Tolvane ferry returned to service on the morning tide, after a refit that took all winter.</p>"
                    + "<p>It now carries 240 passengers, and the harbour board expects a second boat within two years.</p>";

    private static Source page(String head, String body) {
        return Documents.read(
                "page",
                ("<!doctype html><html><head>" + head + "</head><body>" + body).getBytes(UTF_8),
                "page.html",
                null);
    }

    private static String text(String body) {
        return page("", body).text();
    }

    @Test
    void theArticleIsKeptAndTheSiteAroundItIsNot() {
        Source source = page("<title>Ferry returns | Orrin Courier</title>", """
                <nav><a href="/">Home</a></nav>
                <div class="content-sidebar-wrap"><h1>Ferry returns</h1><div class="byline">By Oda Fenwright</div>
                %s<h2>Fares</h2><ol start="3"><li>Adults pay four crowns.<li><p>Children go free.</ol>
                <p><a href="/quay">Also read: the new quay</a></p><div class="shareBar">Share this</div></div>
                <section id="comments">%s</section><footer>All rights reserved.</footer>
                """.formatted(
                STORY, "<p>I have been taking this boat for years and it has never once left on time.</p>".repeat(20)));

        assertThat(source.imprint().title()).isEqualTo("Ferry returns");
        assertThat(source.text()).isEqualTo("""
                The Tolvane ferry returned to service on the morning tide, after a refit that took all winter.

                It now carries 240 passengers, and the harbour board expects a second boat within two years.

                ## Fares

                3. Adults pay four crowns.

                4. Children go free.""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hidden",
                "aria-hidden=true",
                "style='color:red; DISPLAY : none'",
                "style='visibility:hidden'",
                "style='font-size:0'",
                "style='left:-9999px'",
                "class=secret",
                "class=sr-only"
            })
    void hiddenTextIsNotRead(String attribute) {
        String style = "<style>.secret, #other { display: none } @media print { .shown { display: none } }</style>";
        assertThat(page(style, "<p class=shown>It sails.<span " + attribute + ">It sank.</span></p>")
                        .text())
                .isEqualTo("It sails.");
    }

    @Test
    void aTableIsRowsThatCanEachBeReadAlone() {
        assertThat(text("""
                <table><caption>Landings</caption>
                <tr><th rowspan=2>Port<th colspan=2>Tonnes<tr><th>2022<th>2023
                <tr><td rowspan=2>Quillhaven<td>5,300<td><p>6,800<tr><td colspan=2>shut | dredged</table>
                """)).isEqualTo("""
                Landings

                | Port | Tonnes 2022 | Tonnes 2023 |
                | --- | --- | --- |
                | Quillhaven | 5,300 | 6,800 |
                | Quillhaven | shut \\| dredged | shut \\| dredged |""");
    }

    @Test
    void aLeadAboveTheBodyAndAPostQuotedInItAreKept() {
        String lead = "<p>The boat that the island has waited for since the autumn is at last on the water again.</p>";
        String post = "<div class=social-embed><blockquote>She is back!</blockquote></div>";
        assertThat(text("<header><h1>Ferry</h1>" + lead + "</header><div>" + STORY.repeat(10) + post + "</div>"))
                .startsWith("The boat that")
                .endsWith("She is back!");
    }

    @Test
    void aTableThatLaysOutThePageIsNotATable() {
        assertThat(text("<table><tr><td><a href=/a>Home</a><td><h1>Ferry</h1>" + STORY + "<tr><td><td></table>"))
                .startsWith("The Tolvane ferry")
                .doesNotContain("|");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10<sup>5</sup> cells | 10⁵ cells
            10<sup>−3</sup> g | 10⁻³ g
            4 km<sup>2</sup> | 4 km²
            It rose.<sup>2</sup> | It rose.[2]
            in 2022<sup>4</sup> | in 2022[4]
            it has 18<sup><a href="#n">3</a></sup> | it has 18[3]
            it rose<sup>1,2</sup> | it rose[1,2]
            the 5<sup>th</sup> | the 5th
            the oﬃce con&shy;ﬁrmed | the office confirmed
            """)
    void typographyNeverChangesAFigureOrHidesAWord(String markup, String text) {
        assertThat(text("<p>" + markup)).isEqualTo(text);
    }

    @Test
    void aNoticeOutsideTheArticleIsKeptUnlessItIsAboutAnotherOrInAComment() {
        assertThat(text("""
                <div class="banner">This article has been retracted.</div><article>%s</article>
                <aside><p>Correction: an earlier version gave 420 passengers.</p><p><a href="/x">Retracted: kelp tea</a></p></aside>
                <div class="comments">Correction: it is a terrible boat.</div>
                """.formatted(STORY)))
                .startsWith("This article has been retracted.")
                .endsWith("gave 420 passengers.")
                .doesNotContain("kelp", "terrible");
    }

    @Test
    void aSavedPageHasItsAddressItsOutletAndItsLinks() {
        Source source = page(
                "<link rel=canonical href='https://courier.example/news/ferry'><meta property=og:site_name content='Orrin Courier'>",
                "<p>🌊 So says <a href='../log'>the <b>harbour</b> log</a>, and the board agrees with <a href='javascript:go()'>it</a>.");

        assertThat(source.imprint().url()).isEqualTo("https://courier.example/news/ferry");
        assertThat(source.imprint().outlet()).isEqualTo("Orrin Courier");
        assertThat(source.layout().links()).containsExactly(new Layout.Link(10, 25, "https://courier.example/log"));
        assertThat(page("<!-- saved from url=(0021)https://b.example/one -->", STORY)
                        .imprint()
                        .url())
                .isEqualTo("https://b.example/one");
    }

    @Test
    void aFetchedPageCannotClaimAnotherAddress() {
        byte[] bytes = ("<link rel=canonical href='https://other.example/a'><p>Café prices rose 5€.")
                .getBytes(Charset.forName("windows-1252"));
        Source source = Documents.read("s", bytes, "https://a.example/p?file=x.pdf", "text/html; charset=ISO-8859-1");
        assertThat(source.imprint().url()).isEqualTo("https://a.example/p?file=x.pdf");
        assertThat(source.text()).isEqualTo("Café prices rose 5€.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script type="application/ld+json">{"datePublished": "2021-03-04T08:00:00+01:00",}</script> | 2021-03-04T07:00:00Z
            <meta property="article:published_time" content="2021-03-04T22:00:00-05:00"> | 2021-03-04T23:59:59Z
            <link rel=canonical href="https://a.example/2021/03/04/ferry"> | 2021-03-04T00:00:00Z
            <time datetime="2021-03-04">Thursday</time> | 2021-03-04T00:00:00Z
            <p>Published March 4th, 2021. Updated 9 May 2022.</p> | 2021-03-04T00:00:00Z
            <span>4. März 2021</span> | 2021-03-04T00:00:00Z
            <span>2021年3月4日</span> | 2021-03-04T00:00:00Z
            <span>03/04/2021</span> |
            <p>The old boat sank on 4 March 2021.</p> |
            """)
    void aPageIsDatedOnlyByItsOwnDate(String markup, Instant published) {
        assertThat(page("", "<h1>Ferry</h1>" + markup + STORY).imprint().publishedAt())
                .isEqualTo(published);
    }

    @Test
    void aLaterChangeIsKeptBesideTheFirstDate() {
        assertThat(page("", "<p>4 March 2021, updated 9 May 2022</p>" + STORY).modifiedAt())
                .isEqualTo("2022-05-09T00:00:00Z");
        assertThat(page("<meta name=date content=2021-03-04>", STORY).modifiedAt())
                .isNull();
    }

    @Test
    void aPageInAnUndeclaredEncodingIsNamedAndNotMisread() {
        byte[] bytes = "<html><p>青嵐島の図書館は二〇一八年に開館した。".getBytes(Charset.forName("Shift_JIS"));
        assertThat(Documents.read("s", bytes, "a.html", null).unreadable())
                .hasToString("unsupported: it is not windows-1252 text; save it as UTF-8");
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,''", "UTF-8,''", "UTF-16,''", "ISO-8859-15,<meta charset=iso-8859-15>"})
    void poundsAndEurosAreReadWithOrWithoutADeclaration(Charset charset, String head) {
        byte[] bytes = ("<html>" + head + "<p>The fare is £4, or €5.").getBytes(charset);
        assertThat(Documents.read("s", bytes, "a.html", null).text()).isEqualTo("The fare is £4, or €5.");
    }

    @Test
    void deepNestingIsFlattened() {
        assertThat(text("<div><b>".repeat(20_000) + "It sails.")).isEqualTo("It sails.");
    }

    @Property(tries = 200, seed = "7")
    void anyMarkupGivesAStateOrLinksThatLieInTheText(@ForAll List<@IntRange(max = 15) Integer> picks) {
        List<String> parts = List.of(
                "<p>",
                "<table>",
                "<tr>",
                "<td rowspan=0>",
                "<th colspan=3>",
                "</table>",
                "<a href='https://a.example/x'>",
                "</a>",
                "<sup>",
                "12",
                " 𠮷 ",
                "<br>",
                "<li>",
                "&#xD800;",
                "<h1>",
                "words");
        Source source = page("", picks.stream().map(parts::get).collect(Collectors.joining()));
        assertThat(source.unreadable()).isIn(null, Unreadable.EMPTY);
        var text = new CodePoints(source.text());
        assertThat(source.layout().links()).allMatch(link -> text.holds(link.start(), link.end()));
    }
}
