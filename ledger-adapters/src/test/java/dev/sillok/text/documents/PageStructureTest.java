package dev.sillok.text.documents;

import static dev.sillok.text.documents.SavedPages.ARTICLE;
import static dev.sillok.text.documents.SavedPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages are fictional. */
class PageStructureTest {
    private static final String TABLE = "<table><tr><th>Port<th>2023<tr><td>Tolvane<td>48,200</table>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <ul><li><input type=checkbox disabled> Sprinklers<li><input type=checkbox checked>Alarm | - [ ] Sprinklers¶- [x] Alarm
            <ul><li><input type=checkbox><p>Sprinklers<p>In the hall</ul> | - [ ] Sprinklers¶    In the hall
            <p><label>Yes <input type=radio></label> <label>No <input type=radio checked></label> | [ ] Yes [x] No
            <p>Lit: <input type=radio checked> yes <input type=radio> no | Lit: [x] yes [ ] no
            <div><div>Sprinklers</div><div><input type=checkbox></div></div><div>Alarm</div> | [ ] Sprinklers¶Alarm
            <p><input id=a type=checkbox style=display:none><label for=a>Sprinklers</label> | [ ] Sprinklers
            <input id=m type=checkbox hidden><p>It sails. | It sails.
            <div role=checkbox aria-checked=false>Sprinklers</div><div role=radio aria-checked=true>Alarm</div> | [ ] Sprinklers¶[x] Alarm
            <p><button role=switch aria-checked=mixed aria-labelledby=a></button><span id=a>Sprinklers</span> | [ ] Sprinklers
            <p>Roof: <select><option>Thatch<option selected>Slate</select> | Roof: Slate
            <p>Roof: <select><option>Thatch<option>Slate</select> | Roof:
            <p>Roof:<ul role=listbox><li role=option>Thatch<li role=option aria-selected=true>Slate</ul> | Roof:¶- Slate
            <p>Rejected:<ul><li>Piers<ol><li>North<ul><li>Steps</ul></ol><li>Boats</ul> | Rejected:¶- Piers¶    1. North¶        - Steps¶- Boats
            <ul><li><ul><li><ul><li>Steps | - Steps
            <dl><dt>Rejected <dd>Piers<dd>Boats<dt>Why?<dd>Cost</dl> | Rejected:¶- Piers¶- Boats¶Why?¶- Cost
            <details><summary>Rejected</summary><ul><li>Piers</ul></details> | Rejected¶- Piers
            <h3><button>Myths</button></h3><p>It sank. <button>Share</button> | ### Myths¶It sank.
            <h1>Plans that were rejected</h1><ul><li>Piers</ul> | # Plans that were rejected¶- Piers
            <div class=speaker>Mara Quill</div><p>It sails.</p> | Mara Quill: It sails.
            <p><b class=speaker>Mara Quill</b> It sails.</p> | Mara Quill: It sails.
            <div class=author>Mara Quill</div><p>It sails.</p><div class=author>Owen Trask</div><p>It sank. | Mara Quill: It sails.¶Owen Trask: It sank.
            """)
    void whatAPageSaysAboutItsWordsIsKept(String markup, String text) {
        assertThat(text(markup)).isEqualTo(text);
    }

    @Test
    void aChecklistIsReadThoughItIsAFormAndABoxStaysInItsCell() {
        assertThat(text(ARTICLE + "<form><table><tr><th>Item<th>Done<tr><td><label for=a>Alarm</label>"
                        + "<td><input id=a type=checkbox></table></form>"))
                .endsWith("| Alarm | [ ] |");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<figure>%s<figcaption>Revenue, in thousands</figcaption></figure>",
                "<div class=caption>Revenue, in thousands</div>%s",
                "<p class=meta>Revenue, in thousands</p><div>%s</div>",
                "%s<p class=caption>All figures in thousands</p>",
                "<table><tr><th>Port<th>2023<tr><td>Tolvane<td>48,200<tfoot><tr><td colspan=2>Crowns in thousands</table>"
            })
    void aTablesScaleStandsAboveIt(String markup) {
        assertThat(text(ARTICLE + markup.replace("%s", TABLE))).contains("in thousands¶| Port | 2023 |");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <h2 class=date>2022</h2> | ## 2022
            <div class=banner><h2>Myths</h2></div> | ## Myths
            <h2><a href=#myths>Myths</a></h2> | ## Myths
            <p class=disclaimer>These claims are false:</p> | These claims are false:
            <p><a href=/plans>Rejected plans</a>:</p> | Rejected plans:
            """)
    void whatGovernsTheMainTextIsPartOfIt(String markup, String opening) {
        assertThat(text(markup + "<div>" + ARTICLE.repeat(6) + "</div>")).startsWith(opening + "¶The Tolvane");
    }

    @Test
    void aHeadingOfTheFurnitureGovernsNothing() {
        assertThat(text("<div class=share><h3>Share this</h3></div>" + ARTICLE + "<aside><h3>Tides</h3></aside>"
                        + ARTICLE))
                .doesNotContain("#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> | 1/2
            3<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> | 3 1/2
            <math><mn>3</mn><mo>&#x2064;</mo><mfrac><mn>1</mn><mn>2</mn></mfrac></math> | 3 1/2
            <math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mrow><mn>2</mn><mi>b</mi></mrow></mfrac></math> | (a+1)/(2b)
            <math><mn>3</mn><mo>×</mo><msup><mn>10</mn><mrow><mo>−</mo><mn>5</mn></mrow></msup></math> | 3 × 10⁻⁵
            <math><mn>1</mn><msup><mn>0</mn><mn>5</mn></msup></math> | 10⁵
            <math><msup><mn>2</mn><mn>0.5</mn></msup></math> | 2^0.5
            <math><msub><mi>CO</mi><mn>2</mn></msub></math> and <math><msub><mn>10</mn><mn>2</mn></msub></math> | CO2 and 10_2
            <math><mn>2</mn><msqrt><mn>3</mn></msqrt></math> and <math><mroot><mn>8</mn><mn>3</mn></mroot></math> | 2√3 and ³√8
            <math><semantics><mn>7</mn><annotation>7</annotation><annotation-xml><cn>7</cn></annotation-xml></semantics></math> | 7
            <span class=katex><span class=katex-mathml><math><msup><mn>10</mn><mn>5</mn></msup></math></span><span class=katex-html>105</span></span> | 10⁵
            <mjx-container class=MathJax><mjx-math>21</mjx-math><mjx-assistive-mml aria-hidden=true><math><mfrac><mn>1</mn><mn>2</mn></mfrac></math></mjx-assistive-mml></mjx-container> | 1/2
            <span class=MathJax_Preview>7</span><span class=MathJax data-mathml='<math><mn>7</mn></math>'>7</span><script type=math/tex>7</script> | 7
            <span class=mwe-math-element><span style=display:none><math><mn>7</mn></math></span><img alt=7></span> | 7
            <mjx-container class=MathJax><svg></svg></mjx-container> | �
            <math><apply><divide/><cn>1</cn><cn>2</cn></apply></math> | �
            2<sup>1</sup>/<sub>2</sub> and <sup>3</sup>&frasl;4 | 2 1/2 and 3/4
            <span>1<span class=sr-only>+</span><span class=num>1</span>⁄<span class=den>2</span></span> | 1 1/2
            H<sub>2</sub>O and 10<sub>2</sub> and m<sup>3</sup>/s | H2O and 10_2 and m³/s
            """)
    void noTwoFiguresOfAFormulaRunTogether(String markup, String text) {
        assertThat(text("<p>It is " + markup + " in all.")).isEqualTo("It is " + text + " in all.");
    }
}
