package dev.sillok.check.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is two claims of a fictional report. */
class SelfCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The ferries carried 41,000 passengers in 2023. | Total, Passengers in 2023: 45,000
            Total revenue was $5.2 million. | Total, Revenue: $5.9 million
            The Osprey ferry has 90 seats. | The Osprey ferry has 120 seats.
            The Heron ferry runs on batteries. | The Heron ferry does not run on batteries.
            Line 4 runs on batteries. | Line 4 does not run on batteries.
            The Osprey ferry is moored at Pier 2. | The Osprey ferry is moored at Pier 3.
            The Orlow terminal opened in 2014. | The Orlow terminal opened in 2016.
            """)
    void theyContradictEachOther(String one, String other) {
        assertThat(SelfCheck.rulings(List.of(one, other))).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The ferries carried 45,000 passengers in 2023. | Total, Passengers in 2023: 45,000
            The ferries carried 41,000 passengers in 2022. | Total, Passengers in 2023: 45,000
            The Heron carried 20,000 passengers in 2023. | Total, Passengers in 2023: 45,000
            The ferries carried 41,000 passengers in 2023. | Norrow, Passengers in 2023: 25,000
            Total revenue was about $5.9 million. | Total, Revenue: $5,912,000
            The Osprey ferry has 90 seats. | The Heron ferry has 120 seats.
            The Osprey ferry has 90 seats. | The Osprey ferry could have 120 seats.
            The model has 90 seats. | The model has 120 seats.
            Pier 2 is open. | Pier 3 is open.
            Line 4 runs on batteries. | Line 7 runs on batteries.
            Article 12 applies to ferries. | Article 14 does not apply to ferries.
            The Phase 2 trial met its goal. | The Phase 3 trial met its goal.
            Version 1.4 supports tickets. | Version 2.0 supports tickets.
            Table 1 lists the fares. | Table 2 lists the fares.
            Revenue rose in 2022. | Revenue rose in 2023.
            Capacity: 90 passengers | Capacity: 120 passengers
            """)
    void theyDoNot(String one, String other) {
        assertThat(SelfCheck.rulings(List.of(one, other))).isEmpty();
    }
}
