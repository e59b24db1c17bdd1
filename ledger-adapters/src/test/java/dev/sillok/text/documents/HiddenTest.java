package dev.sillok.text.documents;

import static dev.sillok.text.documents.SavedPages.ARTICLE;
import static dev.sillok.text.documents.SavedPages.leftOut;
import static dev.sillok.text.documents.SavedPages.read;
import static dev.sillok.text.documents.SavedPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages are fictional. */
class HiddenTest {
    private static final String PAGE =
            "<style>%s</style><div id=news class=story><p>It sails.</p><p id=n class='note old'>It sank.</p></div>";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "div.story > p.note.old { display: none }",
                "#news p + p { visibility: hidden }",
                "/* } */ a { content: '}' } p:last-child { DISPLAY : none }",
                "@charset 'utf-8'; [class~=note] { display: none }",
                ".note { display: block } .old { display: none }",
                ".note { display: none !important } #n { display: block }",
                "#n { display: none } .story .note.old { display: block }",
                ".note { display: none } @media print { .note { display: block } }",
                ".note { display: none } .story:hover .note { display: block }",
                ".note:not(:focus) { position: absolute; clip: rect(0 0 0 0) }",
                "@media screen and (min-width: 1px) { .note { display: none } }",
                "@media not print { @supports (display: grid) { .note { display: none } } }",
                ".story { color: red; & > .note { display: none } }",
                ".note { display: none } @layer base { #n { display: block } }",
                ".story { visibility: hidden } p:first-child { visibility: visible }",
                ".story { font-size: 0 } p:first-child { font-size: 1rem }",
                ".note { opacity: 0 }",
                ".note { font: 0/0 a }",
                ".note { color: #fff }",
                ".note { color: rgba(0, 0, 0, 0) }",
                ".note { color: navy; background-color: navy }",
                ".note { height: 0; overflow: hidden }",
                ".note { position: absolute; left: -999em }",
                ".note { text-decoration-line: underline line-through }"
            })
    void whatThePagesOwnRulesHideOrStrikeIsNotRead(String css) {
        assertThat(text(PAGE.formatted(css))).isEqualTo("It sails.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".note { display: none } .old { display: block }",
                ".story .note { display: block } .note { display: none }",
                ".note.new, .other .note, span.note { display: none }",
                ".note::before, .note:after { display: none }",
                "@media print { .note { display: none } }",
                "@media (max-width: 40em) { .note { display: none } }",
                ".note { display: none } @media (min-width: 800px) { .note { display: block } }",
                ".note { display: none } @media (width <= 600px) { .note { display: block } }",
                "@media (prefers-color-scheme: dark) { .note { display: none } }",
                "@keyframes in { p { opacity: 0 } }",
                "html, body { display: none; visibility: hidden; opacity: 0 }",
                ".note { opacity: 0; animation: in 1s forwards }",
                ".note { max-height: 0; overflow: hidden; transition: max-height 1s }",
                ".story { background: navy } .note { color: white }",
                ".note { color: rgb(0, 0, 0); opacity: 0.5; font-size: 0.9em }",
                "p:matches((.*)*x), p:contains(sank), p[, p..a { display: none }"
            })
    void whatSomeReaderSeesIsRead(String css) {
        assertThat(text(PAGE.formatted(css))).isEqualTo("It sails.¶It sank.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<style>p { display: none }</style><p style='display: block'>It sails.",
                "<style media=print>p { display: none }</style><p>It sails.",
                "<noscript><style>p { display: none }</style></noscript><p>It sails.",
                "<html class=no-js><style>.no-js p { display: none }</style><p>It sails.",
                "<style>[v-cloak] { display: none }</style><div v-cloak>It sails.",
                "<style>div#app { display: none }</style><div id=app><main>It sails.",
                "<style>.accordion:not(.open) > div { display: none }</style><div class=accordion><div>It sails.",
                "<style>.tab { display: none } .tab.on { display: block }</style><p class='tab on'>It sails.<p class=tab>No.",
                "<script src=a.js></script><div style='opacity: 0'><p>It sails."
            })
    void whatIsHiddenOnlyForAWhileOrElsewhereIsRead(String page) {
        assertThat(text(page)).isEqualTo("It sails.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It costs <del>5</del><ins>7</ins>. | It costs 7.
            It costs 1<del>5</del><ins>7</ins>0. | It costs 170.
            It costs<s> £80 </s>£55. | It costs £55.
            It costs £<s>80</s>55<strike> net</strike>. | It costs £55.
            Gates 4<s>or</s>5 open. | Gates 4 5 open.
            It is <span class=line-through>not <b>yet</b></span> open. | It is open.
            It costs 1<span hidden>9</span>2. | It costs 12.
            <ul><li><del>Sails</del><li>Oars</ul> | - Oars
            """)
    void takingWordsOutChangesNoOthers(String markup, String text) {
        assertThat(text(markup)).isEqualTo(text);
    }

    @Test
    void aStruckCellKeepsItsColumn() {
        assertThat(text("<table><tr><th>Boat<th>Was<th>Is<tr><td>Heron<td style='text-decoration:line-through'>8<td>5"))
                .endsWith("| Heron | | 5 |");
    }

    @Test
    void allThatIsLeftOutIsCounted() {
        assertThat(
                        leftOut(
                                "<nav>Home</nav><h1>Ferry</h1>" + ARTICLE
                                        + "<p>It is <s>red</s><i hidden>green</i> <span class=katex>x</span>.<div id=comments>At last.</div>"))
                .isEqualTo(Map.of("furniture", 4, "struck", 3, "hidden", 5, "unread", 1, "comments", 8));
    }

    @ParameterizedTest
    @CsvSource({"[x], 4000, 3000", "q ~ p, 1, 13000"})
    void rulesThatEveryElementMustMeetHaveALimit(String selector, int rules, int elements) {
        String sheet = (selector + "{display:none}").repeat(rules);
        assertThat(read("<style>" + sheet + "</style>" + "<p>It sails.".repeat(elements))
                        .unreadable())
                .hasToString("oversized: over the limit of 10,000,000 tests of a style rule against an element");
    }

    @Property(tries = 300, seed = "16")
    void noStyleSheetStopsAPageFromBeingRead(@ForAll("css") String css) {
        assertThat(text("<style>" + css + "</style><main>It sails.<p class=a>It sank."))
                .startsWith("It sails.");
    }

    @Provide
    Arbitrary<String> css() {
        return Arbitraries.of(
                        "{ } ; , ( ) [ ] & \\ ' /* */ > + * p .a #b :not( :nth-child( 99999999999 @media {display:none} {color:#fff}"
                                .split(" "))
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }
}
