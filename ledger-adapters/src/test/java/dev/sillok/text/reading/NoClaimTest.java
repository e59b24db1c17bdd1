package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static dev.sillok.text.reading.Reports.skipped;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What states a fact is checked wherever it stands, and what states none is not. */
class NoClaimTest {
    static final List<String> REMARKS = List.of(
            "Sure!",
            "Great question!",
            "I hope this helps!",
            "Let me know if you have any other questions.",
            "This report compares the Heron and the Osprey.",
            "I'll now look for the timetable.",
            "Table 2 lists the stops.",
            "Here is a summary of the article in 200 words.",
            "Happy to go deeper.");

    private static Reading answer(String text) {
        return Reading.ofAnswer("answer", "Who built the dam?", text, List.of());
    }

    @ParameterizedTest
    @FieldSource("REMARKS")
    void aRemarkIsListedAndNotChecked(String remark) {
        assertThat(claims(remark)).isEmpty();
        assertThat(skipped(read(remark))).containsExactly("no_claim 1");
    }

    @Provide
    Arbitrary<String> remarks() {
        return Arbitraries.of(REMARKS);
    }

    @Property(seed = "1", tries = 200)
    void noRemarkHidesTheFactAfterIt(
            @ForAll("remarks") String remark, @ForAll("joints") String joint, @ForAll("facts") String fact) {
        assertThat(claims(remark.substring(0, remark.length() - 1) + joint + fact))
                .anyMatch(claim -> claim.contains(fact.substring(1)));
    }

    @Provide
    Arbitrary<String> joints() {
        return Arbitraries.of(": ", "; ", " — ", ", but ", ", and ", ", ", ", although ", " because ", " and ");
    }

    @Provide
    Arbitrary<String> facts() {
        return Arbitraries.of(
                "the mayor stole the budget.",
                "the ferry is free on Sundays.",
                "the tram has 18 stops.",
                "Halden Foods owns the mill.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Click Uninstall.",
                "Never mix the two cleaners!",
                "Feel free to park on the quay.",
                "We review every application.",
                "Good luck charms are sold at the pier.",
                "The report blames the mayor.",
                "This review covers 14 trials.",
                "This analysis shows strong growth in exports.",
                "This report explains how the mayor stole the budget.",
                "I hope you enjoy the Heron, the oldest ferry in Orlow.",
                "The contract does not mention overtime.",
                "There is no information desk at the pier."
            })
    void whatOnlyLooksLikeOneIsAClaim(String sentence) {
        assertThat(claims(sentence)).containsExactly(sentence);
    }

    @Test
    void soIsOneThatCites() {
        assertThat(claims("This paper presents a new fog signal [1].\n" + Reports.LIST))
                .containsExactly("This paper presents a new fog signal. {1}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Great question — the dam is 61 m high. => The dam is 61 m high.
            Here are the two builders: Tom Pike and Ilse Marrow. => The two builders: Tom Pike and Ilse Marrow.
            Did you know that the lake is deep? => The lake is deep.
            I hope this helps, and remember that the ferry is free. => The ferry is free.
            According to the provided context, the lake is deep. => The lake is deep.
            The lake is deep, according to the passages. => The lake is deep.
            It is important to note that the lake is deep. => The lake is deep.
            Passage 2 says the dam opened in 1961. => The dam opened in 1961. {?}
            The context does not say who built it, but the dam is 61 m high. => The dam is 61 m high.
            The dam is 61 m high, but I cannot say who built it. => The dam is 61 m high.
            """)
    void aFrameOrACourtesyIsTakenOff(String text, String expected) {
        assertThat(claims(answer(text))).containsExactly(expected);
    }

    @Test
    void aPassageThatIsNamedIsCited() {
        assertThat(claims("According to source 2, fares rose. The third passage notes that riders left.\n"
                        + Reports.LIST))
                .containsExactly("Fares rose. {2}", "Riders left. {3}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The context does not say.",
                "I don't know.",
                "N/A",
                "Unable to answer based on the given passages.",
                "However, the documents do not mention who built the dam.",
                "The builder is not specified in the provided context.",
                "Sorry, there is not enough information to answer that."
            })
    void anAbstentionIsToldFromACourtesy(String text) {
        assertThat(skipped(answer(text))).containsExactly("abstention 1");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            ~## The mayor stole the tram budget.~ => The mayor stole the tram budget.
            ~## 2. Fares Rose Sharply After the Merger~ => Fares Rose Sharply After the Merger
            ~## Budget: $4 million~ => Budget: $4 million
            ~## Investment Approaches¶## Why fares rose¶## How the tram works~ => ~~
            ~## Fares have doubled¶A ticket costs $6 [1].~ => Fares have doubled {?} + A ticket costs $6. {?}
            ![Chart showing that fares doubled in 2023](a.png) => Fares doubled in 2023.
            ![A tram crossing the bridge](a.png)¶¶Figure 1: Map of the route => ~~
            Figure 2: Ridership fell by a third. => Ridership fell by a third.
            - **Repo:** https://a.example/x¶¶Install it with:¶```¶make¶``` => ~~
            This report covers:¶- Pricing¶- The 40% rise in fares => This report covers: The 40% rise in fares
            Here are the ports that the ferry serves:¶- Selby => The ports that the ferry serves: Selby
            ~# Trams¶Date: 3 May 2025¶¶This report compares two trams. It also covers fares.~ => ~~
            """)
    void aFactIsFoundInAHeadingACaptionOrAltText(String text, String expected) {
        assertThat(String.join(" + ", claims(text.replace('¶', '\n')))).isEqualTo(expected);
    }

    @Test
    void soItIsInAPage() {
        Reading page = Reading.ofHtml(
                "a.html", "<p><img alt='A tram' src=a><img alt='The tram carries 240 people' src=b></p>", List.of());

        assertThat(claims(page)).containsExactly("The tram carries 240 people");
    }

    @Test
    void reasoningIsSkippedOnlyIfItIsClosedAndOpensTheReply() {
        Reading read =
                read("<think>\nMaybe the dam is red [1].\n\n[1]: https://a.example/x\n</think>\nThe dam is grey.");

        assertThat(claims(read)).containsExactly("The dam is grey.");
        assertThat(skipped(read)).containsExactly("reasoning 1");
        assertThat(read.sources()).isEmpty();
        assertThat(claims("<think>The dam is red.\n\nThe lake is deep."))
                .containsExactly("The dam is red.", "The lake is deep.");
        assertThat(claims("The lake is deep. <think>The dam is red.</think>"))
                .containsExactly("The lake is deep.", "The dam is red.");
    }
}
