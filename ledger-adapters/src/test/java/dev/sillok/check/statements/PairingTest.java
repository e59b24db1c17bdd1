package dev.sillok.check.statements;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.check.prose.Hearing;
import dev.sillok.check.prose.ProseScan;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.run.Progress;
import dev.sillok.snapshot.Imprint;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What code makes of two fictional texts, under a judge that sees a contradiction in everything. " / " parts their lines. */
class PairingTest {
    private static final Probabilities AGAINST = new Probabilities(0, 1, 0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            The Orlow bridge opened in 1998. | The Orlow bridge opened in 2001. | contradiction
            The Orlow bridge opened in 1998. | The Orlow tram opened in 2001. |
            UPDATE: Halden sells bread. The Orlow bridge opened in 1998. | The Orlow bridge opened in 2001. | contradiction
            The Orlow bridge opened in 1998 / Halden sells bread. | The Orlow bridge opened in 2001. | contradiction
            Peter Holm is 44 years old. | Anna Holm is 51 years old. |
            The film Night Tide runs 95 minutes. | The film Red Kelp runs 120 minutes. |
            Oda Fenwright was born in 1968. | O. Fenwright was born in 1971. | contradiction if Oda Fenwright = O. Fenwright
            Peter Fenwright was born in 1968. | O. Fenwright was born in 1971. |
            Oda Fenwright was born in 1968. | The governor was born in 1971. | contradiction if Oda Fenwright = The governor
            Oda Fenwright was born in 1968. | The wall was born in 1971. |
            Halden never advised Kestwick Lines. | Halden advised Kestwick Shipping. | contradiction if Kestwick Lines = Kestwick Shipping
            Halden never advised Kestwick. | Halden advised Brindlemoor. |
            Halden will allow no drilling. | Halden will allow geothermal drilling. | exception
            Halden will cut the tax on second homes. | Halden will freeze the tax on second homes in Norrow. | exception
            Halden will raise fares in Norrow. | Halden will cut fares in Tolvane. |
            Halden will build a road. | Halden will build homes. |
            Halden took a degree at Ostrabeck. | Halden also took a degree at Pellmarsh. |
            Revenue was $5 million in 2022. | Revenue was $6 million in 2023. | change
            The Orlow bridge opened on 4/13/1998. | The Orlow bridge opened on 31 February 1998. | contradiction
            Revenue rose in 2022. | Revenue rose in 2023. |
            Halden sold the ferry. | Halden plans to buy the ferry. |
            Halden sold the ferry. | Did Halden not sell the ferry? |
            Halden sold the ferry. | If Halden did not sell the ferry, all is well. |
            The harbour wall cost $2 million. | Critics claim that the harbour wall cost $5 million. |
            Notice / 1 May 2023 / Halden has 40 berths. | Circular / 1 May 2024 / Halden has 55 berths. | change
            Notice / 1 May 2023 / The harbour wall cost $2 million. | Circular / 1 May 2024 / The harbour wall cost $3 million. | contradiction
            Minutes / 1 May 2023 / The Board set the fare at $2. | Minutes / 1 June 2023 / The Board set the fare at $3. | change
            Minutes / 1 May 2023 / The Board last met in March. | Minutes / 1 June 2023 / The Board last met in May. |
            Minutes / 1 May 2023 / The Board met on 1 May 2023. | Minutes / 1 June 2023 / The Board met on 1 June 2023. |
            Speech by Ida Marsh / I never sold the ferry. | Letter from Ida Marsh / I sold the ferry. | contradiction
            Speech by Ida Marsh / I never sold the ferry. | Letter from Tom Reed / I sold the ferry. |
            Speech by Ida Marsh / I never sold the ferry. | Ida Marsh sold the ferry. |
            Speech by Ida Marsh / I never sold the ferry. | "I sold the ferry," Ida Marsh said. | contradiction
            Speech by Ida Marsh / My wall cost $2 million. | Letter from Ida Marsh / I am sure. My opponent says that my wall cost $5 million. |
            I never sold the ferry. | I sold the ferry. | contradiction if the author of 0.txt = the author of 1.txt
            Speech by Ida Marsh / I lived in Norrow from 2010 until 2020. | Letter from Ida Marsh / My home was in Tolvane from 2020 on. | change
            Speech by Ida Marsh / I lived in Norrow from 2010 until 2020. | Letter from Ida Marsh / My home was in Tolvane from 2015 on. | contradiction
            """)
    void twoTextsAreRuledOn(String one, String other, String ruling) {
        assertThat(rulings(hearings(one, other), AGAINST)).isEqualTo(ruling == null ? "" : ruling);
    }

    @Test
    void aJudgeThatSeesNoContradictionMakesNone() {
        List<Hearing> hearings = hearings("Halden will keep the ferry fee.", "Halden will abolish the ferry fee.");

        assertThat(rulings(hearings, AGAINST)).isEqualTo("contradiction");
        assertThat(rulings(hearings, new Probabilities(0, 0, 1))).isEmpty();
    }

    @Property(tries = 5, seed = "1")
    void thePairsGrowNoFasterThanTheSentencesOfOneSubject(@ForAll @IntRange(min = 50, max = 300) int count) {
        String[] texts = IntStream.range(0, count)
                .mapToObj(berths -> "The Orlow harbour has " + (berths + 2) + " berths.")
                .toArray(String[]::new);

        assertThat(hearings(texts)).hasSizeBetween(count / 2, 2 * count);
    }

    private static List<Hearing> hearings(String... texts) {
        List<SentencesRead> read = IntStream.range(0, texts.length)
                .mapToObj(at -> ProseReader.read(at, Imprint.of(at + ".txt", null), texts[at].replace(" / ", "\n\n")))
                .toList();
        return ProseScan.hearings(read, at -> at + ".txt", new Judge.Identity("custom", "test", null), Progress.NONE);
    }

    private static String rulings(List<Hearing> hearings, Probabilities answer) {
        return hearings.stream()
                .flatMap(hearing -> hearing.hold(question -> new Hearing.Answer(answer, false, null, null)).stream())
                .filter(PairRuled.class::isInstance)
                .map(PairRuled.class::cast)
                .map(ruling -> ruling.outcome().name().toLowerCase(Locale.ROOT)
                        + ruling.assumes().stream()
                                .map(alias -> " if " + alias.name() + " = " + alias.other())
                                .collect(joining()))
                .collect(joining("; "));
    }
}
