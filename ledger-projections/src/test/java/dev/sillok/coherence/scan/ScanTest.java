package dev.sillok.coherence.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.coherence.proposals.Proposer;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScanTest {
    private static final List<Relation> OFFICE = List.of(new Relation("office", Relation.Cardinality.FUNCTIONAL));

    private final List<StructuredClaim> claims = new ArrayList<>();

    private void claim(String subject, String relation, String object, String from, String to) {
        claims.add(new StructuredClaim("c" + claims.size(), subject, relation, object, Period.of(from, to), ""));
    }

    private Findings scan(Merge... merges) {
        return Scan.of(new Index(claims, OFFICE, Values::of), List.of(merges), null)
                .findings(Quotes.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1599-06            | 1599-06-06         | true
            1599               | 1599-12-31         | true
            1599-12-31         | 1600               | false
            0005-01-02         | 0005               | true
            1600-12-31         | 1601-01-01         | false
            2.4 million        | 2,400,000          | true
            2.4 million        | 2430000            | true
            2.4 million        | 2.5 million        | false
            2,400,000          | 2,400,001          | false
            2.4E+06            | 2,400,000          | true
            2.4E+06            | 2.5E+06            | false
            5300               | 5,300              | true
            5,300              | 5,340              | false
            35 million crowns  | 135 million crowns | false
            2000 MW            | 2 GW               | true
            5 mW               | 5 MW               | false
            5 mw               | 5 MW               | true
            8 Mb               | 8 MB               | false
            60 mph             | 60 miles per hour  | true
            60 mph             | 60 miles           | false
            10%                | 10 percentage points | false
            $5 a month         | $5 a year          | false
            1½                 | 1.5                | true
            five               | 5                  | true
            5 km               | 5,000 m            | true
            5 km               | 5 miles            | false
            5 km               | 5 kg               | false
            $5m                | USD 5 million      | true
            $5 million         | €5 million         | false
            20 °C              | 68 °F              | true
            16,4 %             | 16.4 percent       | true
            3.2%               | −3.2%              | false
            about 100          | 104                | true
            at least 100       | 250                | true
            10⁵                | 105                | false
            4 Elm Street       | 4 Oak Street       | false
            007                | 7                  | false
            90071992547409931  | 90071992547409932  | false
            2019-20            | 2019-21            | false
            Varnow  Museum     | varnow museum.     | true
            """)
    void objectsCompareByValueUnitAndPrecision(String one, String other, boolean agree) {
        claim("s", "office", one, "", "");
        claim("s", "office", other, "", "");

        assertThat(scan().findings()).hasSize(agree ? 0 : 1);
    }

    @ParameterizedTest
    @CsvSource({"14,9,2020,HIGH", "14,9,2019,NORMAL", "mayor,clerk,2020,NORMAL"})
    void differentValuesForTheSamePeriodAreSevere(String one, String other, String from, Finding.Severity severity) {
        claim("s", "office", one, "2020", "2022");
        claim("s", "office", other, from, "2022");

        assertThat(scan().findings().get(0).severity()).isEqualTo(severity);
    }

    @Test
    void aCrowdOfValuesIsOneFindingWhateverTheirIntervals() {
        IntStream.range(0, 20_000)
                .forEach(i -> claim(
                        "s", "office", "holder " + i, String.valueOf(1900 + i % 97), String.valueOf(2000 + i % 23)));
        claim("s", "office", "holder 0", "1900", "2000");

        Findings found = scan();

        assertThat(found.unlisted()).isEmpty();
        assertThat(found.findings()).singleElement().satisfies(crowd -> {
            assertThat(crowd.sides()).hasSize(20_000);
            assertThat(crowd.sides().get(0)).containsExactly("c0", "c20000");
        });
    }

    @Test
    void aMergeWithAMultiRelationFiresAndIsFlagged() {
        claim("s", "serves", "mayor", "2020", "2022");
        claim("s", "serves", "clerk", "2020", "2022");
        var merge = new Merge("m", Merge.Kind.RELATION, "serves", "office", Merge.Status.PROPOSED);

        Finding open = scan(merge).findings().get(0);
        Finding settled = scan(merge.with(Merge.Status.CONFIRMED)).findings().get(0);

        assertThat(open.requires()).containsExactly(List.of("m"));
        assertThat(settled.restsOn()).containsExactly("m");
        assertThat(List.of(open, settled))
                .allMatch(finding ->
                        finding.contestedCardinality() && finding.id().equals(open.id()));
        assertThat(scan(merge.with(Merge.Status.REJECTED)).findings()).isEmpty();
    }

    @Test
    void aLadderOfMergesHasExponentiallyManySetsAndGivesTen() {
        claim("n0", "office", "mayor", "", "");
        claim("n100", "office", "clerk", "", "");
        Merge[] ladder = IntStream.range(0, 200)
                .mapToObj(i ->
                        new Merge("m" + i, Merge.Kind.ENTITY, "n" + i / 2, "n" + (i / 2 + 1), Merge.Status.PROPOSED))
                .toArray(Merge[]::new);

        Finding finding = scan(ladder).findings().get(0);

        assertThat(finding.requires()).hasSize(10).doesNotHaveDuplicates().allMatch(set -> set.size() == 100);
        assertThat(finding.moreRequires()).isTrue();
    }

    @Test
    void aMergeCanNameWhatLooksLikeAYear() {
        claim("s", "office", "1984", "", "");
        claim("s", "office", "Nineteen Eighty-Four", "", "");

        assertThat(scan(new Merge("m", Merge.Kind.ENTITY, "1984", "Nineteen Eighty-Four", Merge.Status.CONFIRMED))
                        .findings())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Governor of Varnow       | Varnow governorship | SAME_WORDS
            Fenwright, Oda           | Dr Oda Fenwright    | SAME_WORDS
            Zoë Ilvery               | Zoe Ilvery          | SAME_WORDS
            Oda Fenwright            | Oda Fenwrihgt       | NEAR_SPELLING
            Kestwick Creamery        | Cestwick Creamery   | NEAR_SPELLING
            Oda Fenwright            | O. Fenwright        | ABBREVIATION
            Varnow Ferry Board       | VFB                 | ABBREVIATION
            Quillhaven district 4    | Quillhaven district 5 |
            Varnow ward NE           | Varnow ward NW      |
            Queen Oda II             | Queen Oda III       |
            Tomas Ilvery             | Oda Fenwright       |
            """)
    void namesSpeltAlikeAreProposed(String one, String other, Merge.Reason reason) {
        claim(one, "office", "mayor", "", "");
        claim(other, "office", "clerk", "", "");

        assertThat(Proposer.propose(new Index(claims, OFFICE, Values::of), List.of()))
                .isEqualTo(
                        reason == null
                                ? List.of()
                                : List.of(new Merge(
                                        "", Merge.Kind.ENTITY, one, other, Merge.Status.PROPOSED, List.of(reason))));
    }

    @Test
    void aShortFormIsProposedWhereItIsUsedAlikeAndANamesakeIsNot() {
        List.of("Oda Fenwright", "Fenwright", "Oda Quill")
                .forEach(name -> claim(name, "office", "mayor", "2020", "2022"));
        claim("Oda", "office", "clerk", "", "");

        assertThat(Proposer.propose(new Index(claims, OFFICE, Values::of), List.of()))
                .containsExactly(new Merge(
                        "",
                        Merge.Kind.ENTITY,
                        "Oda Fenwright",
                        "Fenwright",
                        Merge.Status.PROPOSED,
                        List.of(Merge.Reason.SHARED_WORDS, Merge.Reason.SHARED_USE)));
    }

    @Test
    void relationsInSharedUseAreProposedOnceAndNeverAfterADecision() {
        for (String town : List.of("Varnow", "Tolvane", "Pellmarsh")) {
            claim(town, "led_by", "head of " + town, "", "");
            claim(town, "mayor", "head of " + town, "", "");
        }
        var index = new Index(claims, OFFICE, Values::of);

        Merge proposed = Proposer.propose(index, List.of()).get(0);

        assertThat(proposed)
                .isEqualTo(new Merge(
                        "",
                        Merge.Kind.RELATION,
                        "led_by",
                        "mayor",
                        Merge.Status.PROPOSED,
                        List.of(Merge.Reason.SHARED_USE)));
        assertThat(Proposer.propose(index, List.of(proposed.with(Merge.Status.REJECTED))))
                .isEmpty();
    }
}
