package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AnyMarkupTest {
    @Property(seed = "6", tries = 400)
    void everyWordIsInAClaimACitationOrASkippedStretch(@ForAll("markup") String text, @ForAll boolean plain) {
        Reading read = plain ? Reading.ofText("r", text, List.of()) : read(text);
        var covered = new BitSet();
        Stream.concat(
                        read.manuscript().skipped().stream().map(Skip::place),
                        read.manuscript().statements().stream()
                                .flatMap(made -> Stream.concat(
                                        Stream.of(made.place()),
                                        made.citations().stream().map(Statement.Citation::place))))
                .forEach(place -> covered.set(place.start(), place.end()));

        Pattern.compile("sank")
                .matcher(text)
                .results()
                .forEach(word -> assertThat(covered.get(word.start()))
                        .as("at %s", word.start())
                        .isTrue());
    }

    @Property(seed = "6", tries = 300)
    void anyMarkupAsAPageIsReadWithoutFailing(@ForAll("markup") String text) {
        assertThat(Reading.ofHtml("r", text, List.of()).claims())
                .noneMatch(claim -> claim.text().isBlank());
    }

    @Provide
    Arbitrary<String> markup() {
        return Arbitraries.of(
                        " It sank",
                        " It sank",
                        ". ",
                        "?",
                        ":",
                        "\n",
                        "\n\n",
                        "\r\n",
                        "\n- ",
                        "\n1. ",
                        "\n> ",
                        "\n# ",
                        "\n    ",
                        "\n---\n",
                        "```",
                        "`",
                        "**",
                        "_",
                        "[",
                        "]",
                        "(",
                        ")",
                        "[1]",
                        "[^1]",
                        "\n[1]: ",
                        "](https://a.example/p)",
                        "\nSources\n",
                        "<p>",
                        "</p>",
                        "<li>",
                        "<!--",
                        "-->",
                        "\\",
                        "&amp;",
                        "²",
                        "\n• ")
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }
}
