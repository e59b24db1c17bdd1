package dev.sillok.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookAlikesTest {
    @ParameterizedTest
    @CsvSource({
        "The keeper resigned.,The keeper re-signed.,resigned",
        "The keeper re-signed.,The keeper resigned.,re-signed",
        "It covers 900 employers.,It covers 900 employees.,employers",
        "The lessee pays.,The lessor pays.,lessee"
    })
    void aWordIsNotItsDouble(String statement, String passage, String word) {
        assertThat(LookAlikes.mistaken(statement, passage)).contains(word);
    }

    @ParameterizedTest
    @CsvSource({
        "The pier reopened.,The pier re-opened.",
        "It has 900 employers.,Each employer has nine employees.",
        "It has an adviser.,It has an advisor.",
        "Employers pay their employees.,Firms pay their employees."
    })
    void anotherSpellingOrAWordThatIsThereIsNoMistake(String statement, String passage) {
        assertThat(LookAlikes.mistaken(statement, passage)).isEmpty();
    }
}
