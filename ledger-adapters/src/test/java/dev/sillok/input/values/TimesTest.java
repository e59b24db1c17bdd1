package dev.sillok.input.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sillok.ledger.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2021                    | 2021-01-01 | 2021-12-31
            2020-02                 | 2020-02-01 | 2020-02-29
            3/2021                  | 2021-03-01 | 2021-03-31
            Sept. 2021              | 2021-09-01 | 2021-09-30
            2021-03-04              | 2021-03-04 | 2021-03-04
            20210304                | 2021-03-04 | 2021-03-04
            2021/3/4                | 2021-03-04 | 2021-03-04
            2021. 3. 4.             | 2021-03-04 | 2021-03-04
            2021–03–04              | 2021-03-04 | 2021-03-04
            2021년 3월 4일            | 2021-03-04 | 2021-03-04
            2021年3月4日             | 2021-03-04 | 2021-03-04
            04-MAR-2021             | 2021-03-04 | 2021-03-04
            4th of March 2021       | 2021-03-04 | 2021-03-04
            Thursday, March 4, 2021 | 2021-03-04 | 2021-03-04
            August 21st, 2021       | 2021-08-21 | 2021-08-21
            13.03.2021              | 2021-03-13 | 2021-03-13
            3/13/2021               | 2021-03-13 | 2021-03-13
            03/03/2021              | 2021-03-03 | 2021-03-03
            """)
    void aPeriodRunsFromItsFirstInstantToItsLast(String spelling, String first, String last) {
        assertThat(Times.start(spelling)).isEqualTo(Instant.parse(first + "T00:00:00Z"));
        assertThat(Times.end(spelling)).isEqualTo(Instant.parse(last + "T23:59:59.999999999Z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2021-03-04T15:30:00Z                | 2021-03-04T15:30:00Z
            2021-03-04 15:30                    | 2021-03-04T15:30:00Z
            2021-03-04T15:30:07.25+09:00        | 2021-03-04T06:30:07.250Z
            2021-03-04 15:30:00 -0500           | 2021-03-04T20:30:00Z
            2021-03-04 15:30 UTC+5:30           | 2021-03-04T10:00:00Z
            Thu, 04 Mar 2021 15:30:00 GMT       | 2021-03-04T15:30:00Z
            March 4, 2021 at 3:30 p.m.          | 2021-03-04T15:30:00Z
            3/14/2021 12:05 AM                  | 2021-03-14T00:05:00Z
            """)
    void aTimeIsOneInstant(String spelling, Instant expected) {
        assertThat(Times.start(spelling)).isEqualTo(expected);
        assertThat(Times.end(spelling)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            03/04/2021             | ambiguous; write 2021-03-04 or 2021-04-03
            03.04.2021 10:00       | ambiguous
            21-03-04               | four digits
            2021-02-29             | not a leap year
            2021-13-01             | 13
            2021-03-04 25:00       | 25
            2021-03-04 15:00 pm    | past 12
            2021-03 10:00          | needs a day
            2021-03-04 10:00 EST   | write it like
            1614816000             | write it like
            Smarch 2021            | write it like
            yesterday              | write it like
            ''                     | write it like
            """)
    void whatIsNoDateOrEitherOfTwoIsRefusedWithTheCause(String spelling, String cause) {
        assertThatThrownBy(() -> Times.end(spelling))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(spelling, cause);
    }

    @Test
    void aSourceDatedOnlyByYearOrMonthIsNotEarlierThanAnyCutoffWithinIt() {
        assertThat(Times.published("2020")).isAfter(Times.end("2020-12-30")).isEqualTo(Times.end("2020"));
        assertThat(Times.published("2020-06")).isAfter(Times.end("2020-06-30 12:00"));
        assertThat(Times.published("2020-06-15")).isEqualTo(Times.start("2020-06-15"));
    }

    @Property(tries = 300, seed = "1")
    void whatTheJdkPrintsIsReadBack(
            @ForAll @LongRange(min = -5_000_000_000L, max = 5_000_000_000L) long second,
            @ForAll @IntRange(min = -48, max = 56) int quarterHours) {
        var time = Instant.ofEpochSecond(second).atOffset(ZoneOffset.ofTotalSeconds(quarterHours * 900));
        assertThat(Times.start(time.toString())).isEqualTo(time.toInstant());
        assertThat(Times.start(time.format(DateTimeFormatter.RFC_1123_DATE_TIME)))
                .isEqualTo(time.toInstant());
        String inWords = time.format(DateTimeFormatter.ofPattern("EEEE d MMMM uuuu", Locale.ENGLISH));
        assertThat(LocalDate.ofInstant(Times.end(inWords), ZoneOffset.UTC)).isEqualTo(time.toLocalDate());
    }

    @Property(tries = 1000, seed = "2")
    void anyTextIsReadOrRefused(
            @ForAll @StringLength(max = 12) @Chars({'0', '1', '2', '9', '-', '/', ':', ' ', 'T', '+', 'Z'})
                    String tail) {
        for (String head : new String[] {"", "2021-", "2021-03-04T1", "2021-03-04T10:00"}) {
            Throwable thrown = catchThrowable(() -> Times.end(head + tail));
            assertThat(thrown == null || thrown instanceof Refusal)
                    .as("%s gave %s", head + tail, thrown)
                    .isTrue();
        }
    }
}
