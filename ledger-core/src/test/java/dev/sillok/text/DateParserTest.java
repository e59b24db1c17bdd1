package dev.sillok.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DateParserTest {
    @ParameterizedTest
    @ValueSource(strings = {"2021-03-14", "2021年3月14日", "14 March 2021", "Mar. 14th, 2021", "14.3.2021", "3/14/2021"})
    void aDayIsTheSameInAValueASentenceAndAPage(String spelling) {
        assertThat(readings(spelling)).extracting(WrittenDate::firstDay).containsOnly(LocalDate.of(2021, 3, 14));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3/4/2021", "03.04.2021"})
    void theOrderOfDayAndMonthIsNeverGuessed(String spelling) {
        assertThat(readings(spelling)).allSatisfy(date -> {
            assertThatThrownBy(date::firstDay).hasMessage("it is ambiguous; write 2021-03-04 or 2021-04-03");
            assertThat(date.inOrder(true).firstDay()).isEqualTo("2021-04-03");
            assertThat(date.inOrder(false).firstDay()).isEqualTo("2021-03-04");
        });
    }

    private static List<WrittenDate> readings(String spelling) {
        String sentence = "It opened on " + spelling + " at noon.";
        return Stream.of(
                        DateParser.date(spelling),
                        DateParser.inSentence(sentence)
                                .map(DateParser.Match::date)
                                .findFirst(),
                        DateParser.inPage(sentence).map(DateParser.Match::date).findFirst())
                .map(date -> date.orElseThrow())
                .toList();
    }
}
