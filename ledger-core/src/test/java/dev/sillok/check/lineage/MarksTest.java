package dev.sillok.check.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.LineageEvent.Mark.Nature;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Snapshot;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarksTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Minutes of the harbour board, 3 May.                        | ORIGINAL_RECORD
            Council Resolution 14 of 2026.                              | ORIGINAL_RECORD
            Inspection report RI-88.                                     | ORIGINAL_RECORD
            This is the official record of the count.                   | ORIGINAL_RECORD
            Dataset B-12: births by town.                               | ORIGINAL_DATASET
            Transcript of an interview with Oda Fenwright.              | ORIGINAL_INTERVIEW
            Our reporter stood on the quay and counted 14 wrecks.       | ORIGINAL_OBSERVATION
            Correction: the figure was 9.                               | CORRECTION
            An earlier version of this story gave the wrong day.        | CORRECTION
            Erratum: a name was misspelt.                               | CORRECTION
            RETRACTED: Kelp tea and memory.                             | RETRACTION
            The editors have retracted this paper.                      | RETRACTION
            The board is withdrawing inspection report 9.               | RETRACTION_OF_ANOTHER
            The kelp study was retracted in 2024.                       | RETRACTION_OF_ANOTHER
            Auction 12: the clerk's record of bids.                     | ORIGINAL_RECORD
            Gate log exported from the lock's computer.                 | ORIGINAL_RECORD
            We sat down with Oda Fenwright on Monday.                   | ORIGINAL_INTERVIEW
            Raw sensor data: 4 metres.                                  | ORIGINAL_RECORD
            Weighbridge ticket 4471: 6 tonnes.                          | ORIGINAL_RECORD
            Certified copy of the register of 2026.                     | ORIGINAL_RECORD
            14 May meeting minutes.                                     | ORIGINAL_RECORD
            Erratum for https://port.example/log: it was 9.             | CORRECTION
            Corrected article: it was 9.                                | CORRECTION
            Addendum to the log: it was 9.                              | CORRECTION
            Kelp tea and memory [Retracted]                             | RETRACTION
            Status: withdrawn.                                          | RETRACTION
            This reading was later retracted.                           | RETRACTION
            Our May figures are invalid.                                | RETRACTION_OF_ANOTHER
            """)
    void aSourceIsWhatItSaysItIs(String text, Nature nature) {
        assertThat(marks(text)).containsExactly(nature);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Record crowds at the quay",
                "Tolvane sprinter breaks world record",
                "Daily Record: the pier reopens.",
                "Summary of the minutes of the harbour board.",
                "The minutes of the board are now public.",
                "Court ruling angers fishermen",
                "Mayor Signs Pier Contract for 2026",
                "Decision on the pier delayed",
                "Barley accounts for 65 percent of the crop.",
                "After signing with Orrin Records, she moved.",
                "I saw Voss as a teacher.",
                "The company disclosed it in a filing: read on.",
                "\"We counted 14 wrecks,\" she said.",
                "She said: \"It was dark.|We counted 14 wrecks.|Then we left.\"",
                "The bid for the pier was withdrawn.",
                "Ten terrifying minutes: the quay floods",
                "Storm season broke record, county warns",
                "Unverified record: 14 boats sank.",
                "Copy of the harbour log: 14 boats sank.",
                "I saw a post about the wrecks.",
                "We examined the claims going round.",
                "It was hot.|It stayed hot.|This record was last broken in 1998.",
                "Correction for inflation is made yearly.",
                "Kelp is studied.|It is brown.|See Voss 2020 (retracted) on its tea.",
                "Corrections officers went on strike."
            })
    void speakingOfARecordOrARetractionIsNotBeingOne(String text) {
        assertThat(marks(text)).isEmpty();
    }

    /** A bar parts the atoms. */
    private static List<Nature> marks(String text) {
        List<Atom> atoms = Pattern.compile("[^|]+")
                .matcher(text)
                .results()
                .map(atom -> new Atom(atom.start(), atom.end(), List.of()))
                .toList();
        return Marks.of(new Snapshot(0, Imprint.of("s", null), new CodePoints(text), atoms, Layout.NONE)).stream()
                .map(Mark::nature)
                .toList();
    }
}
