package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static dev.sillok.text.reading.Reports.skipped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Fictional reports that are not in Markdown. */
class ReportFormatsTest {

    @Test
    void plainTextHasNoCodeButHasHeadingsAndWrappedLines() {
        Reading read = Reading.ofText("report.txt", """
                The Quillhaven Tram
                    The tram opened in 2014, after a long dispute between the town and the
                Harbour Board [1].
                • Fares: 3 crowns [2]
                • Stops: 18

                2.1 Later Years

                Most riders prefer the tram


                3. References
                [1] Voss, H. The tram.
                https://a.example/1
                [2] https://a.example/2
                """, List.of());

        assertThat(claims(read))
                .containsExactly(
                        "The Quillhaven tram opened in 2014, after a long dispute between the town and the Harbour Board. {1}",
                        "Quillhaven tram, Fares: 3 crowns {2}",
                        "Quillhaven tram, Stops: 18",
                        "Most riders prefer the tram");
    }

    @Test
    void aPageIsPlacedInItsOwnMarkup() {
        Reading read = Reading.ofHtml("report.html", """
                <!doctype html><title>Overview</title><style>p { color: red }</style>
                <h1>Overview</h1>
                <p>Fares &amp; fees <em>rose</em>.<sup><a href="#n1">1</a></sup> Riders
                left by <a href="https://a.example/p?a=1&amp;b=2">the_score</a>.<span hidden>[7]</span></p>
                <pre>x = 1</pre>
                <ul><li><p>Stops closed.</p><ul><li>Rails bent.</ul></ul>
                <table><caption>Riders</caption>
                <tr><th rowspan=2>Port<th colspan=2>Adults<tr><th>2022<th>2023
                <tr><td rowspan=2>Tolvane<td><p>5<td>6<tr><td>7<td>8</table>
                <ol><li id="n1">Fares, <a href="https://a.example/1">Courier</a> <a href="#r1">↩</a></ol>
                """, List.of());

        assertThat(claims(read))
                .containsExactly(
                        "Fares & fees rose. {1}",
                        "Riders left by the_score. {p?a=1&b=2}",
                        "Stops closed.",
                        "Rails bent.",
                        "Riders: Tolvane, Adults 2022: 5",
                        "Riders: Tolvane, Adults 2023: 6",
                        "Riders: Tolvane, Adults 2022: 7",
                        "Riders: Tolvane, Adults 2023: 8");
        assertThat(read.manuscript().statements().subList(0, 2))
                .extracting(Statement::place)
                .extracting(Place::line, Place::column, Place::endLine, Place::endColumn)
                .containsExactly(tuple(3, 4, 3, 35), tuple(3, 66, 4, 65));
        assertThat(skipped(read)).contains("heading 2", "hidden 4", "code 5", "references 10");
    }

    @Test
    void aPageClaimsOnlyWhatItShowsAndDoesNotStrikeOut() {
        Reading read = Reading.ofHtml("r", """
                <style>.old { text-decoration: line-through } p.draft > b { display: none }</style>
                <p class=draft>Fares rose by <span class=old>4% [1]</span>9%.<b>Riders left.</b></p>
                <p>The levy is <math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math> crowns.</p>
                <table><tr><th>Port<th>Piers<th>Boats<tr><td colspan=3>North<tr hidden><td>Orrin<td>1<td>1
                <tr><td>Tolvane<td><s>3</s><td>4</table>
                <table><tr><td>Capacity<td>240 seats</table>
                """, List.of());

        assertThat(claims(read))
                .containsExactly(
                        "Fares rose by 9%.",
                        "The levy is 1 1/2 crowns.", "Port: North", "Tolvane, Boats: 4", "Capacity 240 seats");
        assertThat(skipped(read)).contains("hidden 2", "hidden 4", "hidden 5");
        assertThat(read.manuscript().statements().get(1).place())
                .extracting(Place::line, Place::column, Place::endColumn)
                .containsExactly(3, 4, 82);
    }

    @Test
    void aPagesTablePastItsLimitIsRefused() {
        String table = "<table>" + "<tr><td colspan=1000>a<td>b".repeat(1_001);
        assertThatThrownBy(() -> Reading.ofHtml("r", table, List.of()))
                .isInstanceOf(Refusal.class)
                .hasMessage("over the limit of 1,000,000 cells in a table");
    }

    @Test
    void aDefinitionIsClaimedOfItsTerm() {
        assertThat(claims(Reading.ofHtml("r", "<dl><dt>Capacity<dd>240 seats<dt>Piers:<dd>two</dl>", List.of())))
                .containsExactly("Capacity: 240 seats", "Piers: two");
    }

    @Test
    void aDocumentsLinksAreCitationsAndItsColumnsThoseOfItsText() {
        var layout = new Layout(List.of(0, 0), List.of(1), List.of(new Layout.Link(8, 12, "https://a.example/p")));
        var document = new Source(
                Imprint.of("report", null),
                "𠮷 fares rose. Riders left.",
                null,
                null,
                new Source.Extraction(Content.of(""), "test", null, layout, Map.of()));

        Reading read = Reading.ofExtract("report.pdf", document, List.of());

        assertThat(claims(read)).containsExactly("𠮷 fares rose. {p}", "Riders left.");
        assertThat(read.manuscript().statements().get(1).place().column()).isEqualTo(15);
        assertThat(skipped(read)).containsExactly("unread_page 1");
    }
}
