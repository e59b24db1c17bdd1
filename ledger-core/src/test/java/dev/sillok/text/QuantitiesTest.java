package dev.sillok.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.record.coherence.Labels;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantitiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.4 million and 2,400,000 | 2400000, 2400000
            2 400 000 or 2.400.000 or 24,00,000 | 2400000, 2400000, 2400000
            $5m for 5m of rope and 2m visitors | 5000000 money dollar, 5 length, 2000000
            16,4 % then −3.2 per cent | 16.4 share, -3.2 share
            twenty-five, a thousand, three hundred and six | 25, 1000, 306
            two million five hundred thousand, two dozen | 2500000, 24
            10^5 spores at 18 °C | 100000, 18 temperature
            3 × 10⁵, 1e5, 2.5 x 10^-3 and 2^10 | 300000, 100000, 0.0025, 1024
            1/2 cup, 1 1/2 miles, 2½ hours | 0.5, 1.5 length, 2.5 time
            half a million, two and a half years, three quarters of an hour | 500000, 2.5 time, 0.75 time
            half of them and a quarter of us | 0.5 share, 0.25 share
            won 3-1 with 4 and 5 | 3, 1, 4, 5
            2000 passengers and 2000 MW in 2000 | 2000, 2000 power
            Revenue, 2024: $48,200 thousand | 48200000 money dollar
            Result, 2024: -3,100 thousand euros | -3100000 money euro
            60 miles per hour, 5 mg/dL, 3 sq km | 60 length/time, 5 mass/length^3, 3 length^2
            plus or minus 3 and +/-4 | 3, 4
            there were 1030 confirmed, rated 8.6/10 | 1030, 8.6
            全长320米 | 320 length
            open 24/7 since 9/11, or 3/4/2024 | ''
            the second half of the game, a third goal, half-time | ''
            the K2, COVID-19, 5G, 3rd, v1.2.3, 12:05, no one, on 3 May 2021, the 80s | ''
            """)
    void figuresAreReadByValue(String text, String values) {
        assertThat(Quantities.of(Tidy.of(text)).stream()
                        .map(figure -> BigDecimal.valueOf(figure.value())
                                        .stripTrailingZeros()
                                        .toPlainString()
                                + (figure.unit() == null
                                        ? ""
                                        : " " + figure.unit().dimension()))
                        .collect(joining(", ")))
                .isEqualTo(values);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            more than 40 | 41 | true
            more than 40 | 40 | false
            40 or more | 40 | true
            fewer than 40 | 40 | false
            no more than 40 | 40 | true
            between 10 and 20 | 15 | true
            10-20 | 21 | false
            about 100 | 108 | true
            about 100 | 120 | false
            2.4 million | 2.46 million | false
            6% | 6.4% | true
            1 km | 1,000 metres | true
            1 km | 1 mile | false
            2 years | 24 months | true
            18 °C | 18 °F | false
            20 degrees Celsius | 68 °F | true
            1.5 °C warmer | 2.7 °F warmer | true
            60 miles per hour | 60 mph | true
            60 miles an hour | 97 km/h | true
            60 mph | 60 miles | false
            10 m s^-1 | 36 kilometres per hour | true
            5 mW | 5 MW | false
            5 mW | 5 milliwatts | true
            8 Mb | 8 MB | false
            80 Mbps | 10 MB/s | true
            50 µg | 50 mcg | true
            50 μg | 0.05 mg | true
            50 µg | 50 mg | false
            50 ug | 50 g | false
            5 KM | 5 km | true
            5 mg/kg | 5 mg | false
            5 mg/kg/day | 5 milligrams per kilogram daily | true
            100 mg/dL | 1 g/L | true
            3 kWh | 3 kilowatt-hours | true
            3 kWh | 3 kW | false
            2 km² | 200 hectares | true
            2 square miles | 2 miles | false
            1 cubic metre | 1,000 litres | true
            10% | 10 percentage points | false
            10% | 10 points | false
            25 basis points | 0.25 percentage points | true
            5‰ | 0.5% | true
            12 deaths per 100,000 | 12 deaths per 1,000 | false
            12 per 100,000 | 120 per million | true
            $5 a month | $5 a year | false
            $5 a month | $60 per year | true
            $5 a month | $5 | true
            5% a year earlier | 5% a month | true
            1/2 percent | 12 percent | false
            half a percent | 0.5% | true
            two-thirds of them | 66% | true
            −20 | 20 | false
            fell by 3% | -3% | true
            fell to 3% | -3% | false
            a loss of €3.1 million | -3,100 thousand euros | true
            $48.2 million | $48,200 thousand | true
            $48,200 | $48,200 thousand | false
            USD 5bn | $5B | true
            """)
    void figuresAgreeWithinTheirBoundsAndRounding(String one, String other, boolean agree) {
        assertThat(List.of(read(one).agreesWith(read(other)), read(other).agreesWith(read(one))))
                .containsOnly(agree);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120 | more than 100 | true
            more than 120 | over 100 | true
            about 120 | at least 100 | true
            more than 100 | 120 | false
            more than 100 | more than 200 | false
            more than 100 | fewer than 100 | false
            more than 100 | about 100 | true
            at least 100 | more than 100 | false
            100+ | ≥ 100 | true
            100+ | over 100 | true
            50+ miles | at least 50 miles | true
            5% | more than 5% | false
            nearly 100 | at least 100 | false
            nearly 100 | under 100 | true
            97 | nearly 100 | true
            108 | nearly 100 | false
            about 100 | 108 | false
            up to 60 | 60 | false
            up to 60 | at least 60 | false
            up to 60 | no more than 60 | true
            up to 40 | up to 60 | false
            went up to 60 | 60 | true
            must not exceed 60 | at most 60 | true
            less than or equal to 60 | 60 or less | true
            p < .05 | under 0.1 | true
            over 12 weeks | 12 weeks | true
            more than 62 miles | more than 100 km | true
            1,000 m | more than 1 km | false
            between 10% and 20% | 20% | false
            10-20 km | 15 km | false
            $5-10m | at least $5 million | true
            $7 million | $5 million-$10 million | true
            rose $2 to $45 | $45 | true
            15 km | 10-20 km | true
            from 40 to 44% | 44% | true
            5\uFFFD0 mg | 5 | false
            50 \uFFFDg | 50 g | false
            \uFFFD20 | 20 | false
            $5 mi\uFFFDlion | $5 | false
            50 g caf\uFFFD | 50 g | true
            """)
    void aFigureSupportsWhatItsIntervalLiesIn(String given, String claimed, boolean supports) {
        assertThat(read(given).supports(read(claimed))).isEqualTo(supports);
    }

    @Test
    void symbolsOfDifferentUnitsAreDifferentNames() {
        var byKey = new HashMap<String, Unit>();
        assertThat(UnitNames.symbols().stream().filter(symbol -> {
                    Unit unit = UnitNames.find(symbol);
                    return !byKey.computeIfAbsent(Labels.key("5 " + symbol), unused -> unit)
                            .equals(unit);
                }))
                .isEmpty();
    }

    @Property(tries = 300, seed = "1")
    void aCountSupportsJustTheBoundsThatHoldOfIt(
            @ForAll @IntRange(min = 2, max = 999) int count, @ForAll @IntRange(min = 2, max = 999) int limit) {
        Quantity given = read(count + " boats");

        assertThat(given.supports(read("more than " + limit))).isEqualTo(count > limit);
        assertThat(given.supports(read("at most " + limit))).isEqualTo(count <= limit);
        assertThat(read("at least " + limit).supports(given)).isFalse();
    }

    private static Quantity read(String text) {
        return Quantities.of(Tidy.of(text)).get(0);
    }
}
