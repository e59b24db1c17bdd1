package dev.sillok.text.reading;

import static dev.sillok.text.reading.Reports.claims;
import static dev.sillok.text.reading.Reports.read;
import static dev.sillok.text.reading.Reports.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.manuscript.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A claim carries what the text around it gives it. In each example ¶ is a line break, and the last claim is shown. */
class ClaimContextTest {

    private static void assertLastClaim(String text, String expected) {
        assertThat(claims(text.replace('¶', '\n'))).last().isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            ~## The Heron ferry¶- **Capacity:** 90 passengers~ => Heron ferry, Capacity: 90 passengers
            ~## The Heron ferry¶### Pricing¶Tickets cost $5.~ => Heron ferry: Tickets cost $5.
            ~# Ferries¶## Heron¶### Specifications¶- Crew: 4¶## Osprey¶### Specifications¶- Crew: 6~ => Osprey, Crew: 6
            ~## Pellmarsh Basic¶Support is free.¶## Pellmarsh Plus¶Support is free.~ => Pellmarsh Plus: Support is free.
            ~## Overview of Quillo¶| Setting | Default |¶|-|-|¶| Cache | on |~ => Quillo, Cache, Default: on
            ~## Orlow: Harbour Pension Fund (HPF)¶- **AUM:** $4 million~ => Orlow, Harbour Pension Fund, AUM: $4 million
            - **Quillo**¶  - The cache is small.¶- **Tessel**¶  - The cache is large. => Tessel: The cache is large.
            - **Quillo:** A build tool. Builds are fast. => Quillo: Builds are fast.
            ~## Results for 2022¶Revenue was $4 million.¶## Results for 2023¶Revenue was $5 million.~ => 2023: Revenue was $5 million.
            ~| Year | Ferry | Riders |¶|-|-|-|¶| 2022 | Heron | 900 |¶| | Osprey | 700 |~ => 2022, Osprey, Riders: 700
            ~| Year | Ferry | Riders |¶|-|-|-|¶| 2022 | Heron | 900 |¶| 2023 | Osprey | 700 |~ => 2023, Riders: 700
            ~| Town | Route | Riders |¶|-|-|-|¶| Orlow | 5 | 900 |¶| Orlow | 7 | 700 |~ => Orlow, Route 7, Riders: 700
            ~# Summary¶## Kiln drying and other ways to season oak¶### Drawbacks¶- Requires a large shed.~ => Kiln drying and other ways to season oak, Drawbacks: Requires a large shed.
            ~## Quillo¶### Speed relative to Tessel¶The cache is fast.~ => Quillo: The cache is fast.
            ~## Quillo¶Internally, the SDK caches results.~ => Quillo: Internally, the SDK caches results.
            ~# Annual report¶## 2023¶### Q1¶- Riders: 900~ => Q1 2023, Riders: 900
            ~## Not allowed on the Heron ferry¶- Dogs~ => Not allowed on the Heron ferry: Dogs
            ~# Ports that the Orlow line has stopped serving¶- Selby~ => Ports that the Orlow line has stopped serving: Selby
            ~## Quillo¶### Missing¶- Tabs¶## Tessel¶### Missing¶- Tabs~ => Tessel, Missing: Tabs
            ~## Myths about the Orlow tram¶- The tram is free.~ => Myths about the Orlow tram: The tram is free.
            - [ ] The dam was inspected. => Not so: The dam was inspected.
            - [ ] Inspect the dam. => Inspect the dam.
            """)
    void headingsAndOuterItemsGiveASubjectOrAPeriod(String text, String expected) {
        assertLastClaim(text, expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Key findings\n- Capacity: 90",
                "## The Heron ferry\nThe Heron seats 240.",
                "## The Heron ferry\nPrewitt Mills built a pier.",
                "## The Heron ferry\n## Conclusion\nTickets cost $5.",
                "## Trends since 2015\nTolvane earned $5 million.",
                "## 2023\nRevenue was $4 million in 2022.",
                "It hired 40 people in 2023.",
                "The tram opened in 2014. It is likely that fares will rise.",
                "The tram opened in 2014. It is important to buy a ticket.",
                "The tram opened in 2014. She cut the ribbon.",
                "Prewitt Mills makes flour. The government raised taxes.",
                "When the mill closed, it had 40 staff."
            })
    void whatNeedsNothingOrIsOfferedNothingStaysAsWritten(String text) {
        assertThat(read(text).manuscript().statements()).isNotEmpty().noneMatch(Statement::reworded);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Brindlemoor Dairy opened in May 1998. It hired 40 people in 2023. => Brindlemoor Dairy hired 40 people in 2023.
            The tram opened in 2014. It has 18 stops. In 2020, its fares rose. => In 2020, the tram's fares rose.
            The tram opened in 2014.¶¶It's easy to use. => The tram is easy to use.
            Oda Fenwright is a captain. She retired in 2022. => Oda Fenwright retired in 2022.
            The mill was founded by Ilse Marrow. She retired in 2001. => Ilse Marrow retired in 2001.
            Fares rose in 2020. They fell in 2021. => Fares fell in 2021.
            Tom Pike is a pilot. He lives here.¶¶Marsh pipits nest on the estuary. They eat beetles. => Marsh pipits eat beetles.
            Kestrel Robotics is based in Orlow. They make dredgers. => Kestrel Robotics makes dredgers.
            Varnholt Optics makes lenses. The company employs 400 people. => Varnholt Optics employs 400 people.
            Tessel is a parser. Speed matters here. The parser is written in Rust. => Tessel is written in Rust.
            ~## The Osprey ferry¶- Crew: 6¶¶It runs on batteries.~ => The Osprey ferry runs on batteries.
            1. **Quillo**: a build tool. It caches results. => Quillo caches results.
            When the mill closed, it had 40 staff. It is now a museum. => The mill is now a museum.
            The council set up a harbour pension fund. The fund holds $4 million. => The harbour pension fund holds $4 million.
            Fares rose and routes closed. The council regrets these changes. => Fares rose and routes closed. The council regrets these changes.
            The line was electrified in 2014. This saved money. => The line was electrified in 2014. This saved money.
            """)
    void anAnaphorGetsWhatAReaderWouldTakeItFor(String text, String expected) {
        assertLastClaim(text, expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Halden Foods bought Prewitt Mills. It hired 40 people. => It (Halden Foods or Prewitt Mills) hired 40 people.
            Halden Foods bakes bread while Prewitt Mills grinds flour. They employ 40 people. => They (Halden Foods or Prewitt Mills) employ 40 people.
            The dairy bought a van. It cost 4,000 crowns. => It (the dairy or the van) cost 4,000 crowns.
            Halden Foods bought Prewitt Mills. The company hired 40 people. => The company (Halden Foods or Prewitt Mills) hired 40 people.
            Halden Foods and Prewitt Mills merged. It hired 40 people. => It (perhaps Halden Foods and Prewitt Mills) hired 40 people.
            """)
    void inDoubtItNamesAllWhoMayBeMeant(String text, String expected) {
        assertLastClaim(text, expected);
    }

    @Test
    void aSentenceIsNotHeldToTheSourceOfAnother() {
        assertLastClaim("Fares rose [1]. This hurt trade [2]." + "\n" + Reports.LIST, "This hurt trade. {2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Who founded Varnholt Optics? | Ilse Marrow | Ilse Marrow founded Varnholt Optics.
            What is the capital of Tolvane? | The answer is Quillhaven. | The capital of Tolvane is Quillhaven.
            How many stops does the Orlow tram have? | 18. | The Orlow tram has 18 stops.
            How tall is the Sorrel dam? | 61 metres | The Sorrel dam is 61 metres tall.
            In which year was the mill sold? | 2021. | The mill was sold in 2021.
            Who was the mill sold to? | Halden Foods | The mill was sold to Halden Foods.
            what does the mill make | Bread | The mill makes bread.
            Is the museum open on Mondays? | No. | The museum is not open on Mondays.
            Can dogs ride the tram? | Yes | Dogs can ride the tram.
            Does the Heron ferry stop at the north dock? | No | The Heron ferry does not stop at the north dock.
            When did the Orlow tram open? | It opened in 2014. | The Orlow tram opened in 2014.
            Name the capital of Tolvane. | Quillhaven | Name the capital of Tolvane. Quillhaven
            Summarise this article. | A new pier | A new pier
            What is known? | The millpond freezes every winter. | The millpond freezes every winter.
            Is the ferry free? Answer briefly. | No | The ferry is not free.
            Can you tell me whether the ferry is free? | Yes! | The ferry is free.
            True or false: the ferry is free. | False | It is not true that the ferry is free.
            Isn't the ferry free? | Of course! | The ferry is free.
            Is the ferry not free? | Absolutely not. | The ferry is not free.
            Is the ferry free? | **No** | The ferry is not free.
            Who founded the mill? | **Ilse Marrow** | Ilse Marrow founded the mill.
            Who founded the mill? | That would be Ilse Marrow. | Ilse Marrow founded the mill.
            Who founded the mill? | Here is the answer: Ilse Marrow | Ilse Marrow founded the mill.
            Who founded the mill? | The context does not say, but probably Tom Pike. | Probably Tom Pike founded the mill.
            Who founded the mill? A) Ilse Marrow B) Tom Pike C) Nobody | B | Tom Pike founded the mill.
            What does the mill grind? | It grinds barley. | The mill grinds barley.
            """)
    void aBareAnswerIsReadWithItsQuestion(String question, String answer, String expected) {
        assertThat(claims(Reading.ofAnswer("answer", question, answer, List.of())))
                .containsExactly(expected);
    }

    @Test
    void aQuestionHoldsForItsListAndNoFurther() {
        assertThat(
                        claims(
                                "**Who must follow the code?**\n\n* Consultants\n* Suppliers\n\nThe code is new. No exceptions."))
                .containsExactly(
                        "Consultants must follow the code.",
                        "Suppliers must follow the code.",
                        "The code is new.",
                        "No exceptions.");
    }

    @Test
    void aNoBeforeANameIsNoAbbreviation() {
        assertThat(claims("Did Tom Pike build the mill? No. Ilse Marrow built it. It is No. 3 on the list."))
                .startsWith("Tom Pike did not build the mill.", "Ilse Marrow built it.")
                .hasSize(3);
    }

    @Test
    void aYesAndItsReasonAreEachChecked() {
        Reading read = read("Does the tram have 20 stops? **Yes**, it has 18 [1].\n" + Reports.LIST);

        assertThat(claims(read)).containsExactly("The tram has 20 stops. {1}", "The tram has 18. {1}");
        assertThat(read.manuscript().statements())
                .extracting(claim -> slice(read, claim.place()))
                .containsExactly("**Yes", "it has 18 [1].");
    }
}
