package dev.sillok.text.documents;

import static dev.sillok.text.documents.SavedPages.ARTICLE;
import static dev.sillok.text.documents.SavedPages.read;
import static dev.sillok.text.documents.SavedPages.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages are fictional. */
class StandInsTest {
    private static final String WAITING =
            "<main><!--$?--><template id=B:0></template><p>Fetching the news</p><!--/$--></main>";
    private static final String PART = "<div hidden id=S:0><p>It sails.</p></div>";

    private static String why(String name, String content) {
        return String.valueOf(
                Documents.read("s", content.getBytes(UTF_8), name, null).unreadable());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The story “Orsk freed 4,000 smolts” has moved or no longer exists.",
                "Orsk freed 4,000 smolts¶This link has expired.",
                "Orsk freed 4,000 smolts¶Sorry, that article seems to have been taken down.",
                "The link to ‘Orsk freed 4,000 smolts’ is no longer valid. Ask the sender for a new one.",
                "The story Orsk freed 4,000 smolts has moved. Please try our home page.",
                "\"Orsk freed 4,000 smolts\" isn’t here any more. Head back to the front page.",
                "We couldn’t find Orsk freed 4,000 smolts. Check the address.",
                "We looked everywhere for “Orsk freed 4,000 smolts” but came up empty. Try our homepage.",
                "No articles match Orsk freed 4,000 smolts. Check your spelling.",
                "Orsk freed 4,000 smolts¶This content was removed by its author.",
                "Orsk freed 4,000 smolts¶We have removed this article.",
                "Link expired: Orsk freed 4,000 smolts",
                "The article you wanted, Orsk freed 4,000 smolts, has been removed from this site.",
                "Orsk freed 4,000 smolts¶Dieser Artikel ist nicht mehr verfügbar.",
                "No results for “Orsk freed 4,000 smolts”.",
                "Search results for Orsk freed 4,000 smolts",
                "You searched for: Orsk freed 4,000 smolts.",
                "Your search for Orsk freed 4,000 smolts did not match any articles."
            })
    void aPageThatOnlyRepeatsTheHeadlineIsMissing(String text) {
        assertThat(why("a.txt", text.replace("¶", "\n\n"))).startsWith("missing");
        assertThat(why("a.html", "<p>" + text.replace("¶", "<p>"))).startsWith("missing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The link has expired, residents said, and the council will send another.",
                "One link in four has expired. Many pages say “This link has expired”.",
                "The report has been removed. Visitors are told to try the home page.",
                "This document was removed from the archive in 2019.",
                "The hatchery has moved. Visit it at the north quay.",
                "A link has expired when its token is too old. Try a new link before you call for help.",
                "This link is broken, and commuters must drive round the bay.",
                "The story has moved many readers to give.",
                "Search results for ferries are full of advertisements.",
                "No results were published for the May trial.",
                "Loading bays are shut on Sundays."
            })
    void aTextAboutSuchThingsIsRead(String text) {
        assertThat(why("a.txt", text)).isEqualTo("null");
        assertThat(why("a.html", "<p>" + text)).isEqualTo("null");
    }

    @Test
    void aNoticeInABannerCountsUnlessTheArticleIsThere() {
        String banner = "<div class=banner>This page has moved.</div>";
        assertThat(why("a.html", banner + "<p>Orsk freed 4,000 smolts in April, the hatchery said."))
                .startsWith("missing");
        assertThat(read(banner + ARTICLE.repeat(3)).unreadable()).isNull();
    }

    @Test
    void aSearchIsNoSourceHoweverManyResultsItHas() {
        assertThat(read("<title>Search results for “Orsk freed smolts”</title>" + ARTICLE.repeat(20))
                        .unreadable())
                .hasToString("missing: a page of search results stands in its place");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                WAITING + PART + "<script>$RC(\"B:0\",\"S:0\")</script><div hidden id=S:1>It sank.</div>",
                WAITING + PART + "<template data-rci data-bid=B:0 data-sid=S:0></template>",
                WAITING
                        + "<div hidden id=S:0><p>It <template id=P:1></template></p></div><div hidden id=S:1>sails.</div>"
                        + "<script>$RS('S:1','P:1');$RR('B:0','S:0',[])</script>",
                "<template id=pl-0></template>Wait<!--pl-0--><template id=0>It sails.</template><script>$df('0')</script>",
                "<div id=slot>Wait</div>" + PART
                        + "<script>document.getElementById('slot').innerHTML = document.getElementById('S:0').innerHTML</script>"
            })
    void aPartThatIsSwappedInIsRead(String page) {
        assertThat(text("<body>" + page)).isEqualTo("It sails.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                WAITING + PART,
                WAITING + PART + "<script>$RC('B:9','S:0')</script>",
                WAITING + PART + "<script type=text/plain>$RC('B:0','S:0')</script>",
                "<p>Loading…</p><div hidden>" + WAITING + "</div>" + PART + "<script>$RC('B:0','S:0')</script>",
                "<p>Loading…</p><div hidden id=S:0><template id=B:0></template>It sails.</div><script>$RC('B:0','S:0')</script>",
                "<div id=root></div><script src=app.js></script>",
                "<div aria-busy=true>Ferry news</div>",
                "<p>Loading, please wait...</p>"
            })
    void aPageThatIsOnlyAPlaceholderNeedsScripts(String page) {
        assertThat(read("<body>" + page).unreadable()).isEqualTo(Walls.NEEDS_SCRIPTS);
    }

    @Test
    void anArticleBesideAPlaceholderIsRead() {
        assertThat(text(ARTICLE + WAITING)).isEqualTo(text(ARTICLE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <meta http-equiv=refresh content="0; url=/new"> | true
            <META HTTP-EQUIV=Refresh CONTENT="5,URL = 'https://a.example/new'"> | true
            <meta http-equiv=refresh content="0;new.html"> | true
            <meta http-equiv=refresh content="5"> | false
            <meta http-equiv=refresh content="1800; url=/logout"> | false
            <noscript><meta http-equiv=refresh content="0; url=/plain"></noscript> | false
            """)
    void aSavedPageThatRedirectsSaysSo(String head, boolean redirects) {
        assertThat(why("a.html", head + ARTICLE)).startsWith(redirects ? "missing: it redirects" : "null");
    }
}
