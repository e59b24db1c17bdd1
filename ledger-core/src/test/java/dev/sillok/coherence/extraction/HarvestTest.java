package dev.sillok.coherence.extraction;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.coherence.Corpus;
import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.record.coherence.StructuredClaim.Modality;
import dev.sillok.record.coherence.StructuredClaim.Polarity;
import dev.sillok.record.coherence.StructuredClaim.Voice;
import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Imprint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HarvestTest {
    private static final String HEAD = "🌊 Statement of Ilse Marrow, 9 May 2021\n";

    private final Harvest harvest = new Harvest(List.of(new Relation("Member of", Relation.Cardinality.MULTI)));

    /** Proposes a claim on the sentence, with the usual fields but for those given as {@code name: value / name: value}. */
    private Corpus gather(String sentence, String fields) {
        var given = new HashMap<>(Map.of(
                "quote",
                sentence,
                "subject",
                "Ilse Marrow",
                "relation",
                "has",
                "object",
                "Trust",
                "role",
                "addressee",
                "modality",
                "stated",
                "polarity",
                "affirm"));
        Stream.of(fields.split(" / "))
                .map(field -> field.split(": ?", 2))
                .forEach(field -> given.put(field[0], field[1]));
        var proposal = new Proposal(
                given.get("quote"),
                given.get("subject"),
                given.get("relation"),
                given.get("object"),
                given.getOrDefault("from", ""),
                given.getOrDefault("to", ""),
                Stream.ofNullable(given.get("scope")).toList(),
                given.getOrDefault("speaker", ""),
                Words.parse(Voice.class, given.get("role")),
                Words.parse(Modality.class, given.get("modality")),
                Words.parse(Polarity.class, given.get("polarity")));
        int head = HEAD.codePointCount(0, HEAD.length());
        var atoms = List.of(new Atom(0, head - 1, List.of()), new Atom(head, head + sentence.length(), List.of()));
        harvest.gather(
                Piece.of(0, Imprint.of("s", null), HEAD + sentence, atoms).get(0), List.of(proposal, proposal));
        return harvest.corpus();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            She led the Trust from 2009 until 2017.        | from: 2009 / to: 2017
            She led the Trust in 2009-17.                  | from: 2009 / to: 2017
            She led the Trust from March to 2 June 2020.   | from: 2020-03 / to: 2020-06-02
            She has led the Trust since 4 March 2020.      | from: 2020 / quote: led the Trust
            She was born on 4 March 1961.                  | object: 1961-03
            She was paid about £2.4 million.               | object: about £2.4 million
            It carries 2000 passengers.                    | object: 2000 passengers
            I led the Trust.                               | role: utterer / speaker: Statement of Ilse Marrow
            She never led the Trust.                       | polarity: deny
            She denied leading the Trust.                  | polarity: deny
            She did not resign, and led the Trust.         | polarity: affirm
            Did she lead the Trust?                        | modality: question
            She led the Trust in Tollen.                   | scope: Town = tollen
            """)
    void whatTheSentenceGivesIsAcceptedOnce(String sentence, String fields) {
        Corpus corpus = gather(sentence, fields);
        assertThat(corpus.rejected()).isEmpty();
        assertThat(corpus.claims()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            She led the Trust.                     | quote: She ran the Trust.                         | quote
            She led the Trust.                     | subject: Piet Oudry                               | subject
            She led the Trust.                     | subject: Marr                                     | subject
            She led the Trust.                     | subject:                                          | subject
            She led the Trust.                     | relation: -                                       | relation
            She led the Trust.                     | object: Water Trust                               | object
            She led the Trust.                     | object: Statement                                 | object
            She has 240 sheep.                     | object: 40                                        | object
            She has 2.4 million sheep.             | object: 2.4                                       | scale, unit or bound
            She has more than 100 sheep.           | object: 100 sheep                                 | scale, unit or bound
            She walked 12 km.                      | object: 12                                        | scale, unit or bound
            She was born in 1961.                  | object: 1961-01-01                                | object
            She was born on 01/02/1961.            | object: 01/02/1961                                | written like
            She leads the Trust.                   | from: 2021                                        | valid_from
            She joined the Trust in 2009.          | from: 2009-01                                     | valid_from
            She joined the Trust in May 2009.      | from: 2009-05-01                                  | valid_from
            She joined the Trust in 2009.          | from: 2009-00                                     | valid_from
            She led the Trust from 2009 for years. | from: 2009 / to: 2012                             | valid_to
            She led the Trust since 2009.          | from: 2009 / to: 9999                             | valid_to
            She led the Trust in the 1990s.        | from: 1990                                        | valid_from
            She gave the Trust 2000 books.         | from: 2000                                        | valid_from
            The Trust met in May 2009, June 2010.  | from: 2010-05                                     | valid_from
            She led the Trust from 2009 to 2017.   | from: 2017 / to: 2009                             | before it begins
            She led the Trust.                     | role: utterer / speaker: Statement of Ilse Marrow | role
            I led the Trust.                       | role: utterer                                     | role
            I led the Trust.                       | role: utterer / speaker: Statement                | role
            I led the Trust.                       | role: utterer / speaker: said Ilse Marrow         | role
            Did she lead the Trust?                | quote: she lead the Trust                         | modality
            If elected, she leads the Trust.       | quote: she leads the Trust                        | modality
            She led the Trust.                     | polarity: deny                                    | polarity
            She never led the Trust.               | quote: led the Trust                              | polarity
            She led the Trust.                     | scope: town=Skerry                                | scope
            She led the Trust in Tollen.           | scope: Tollen                                     | key=value
            She led the Trust\uFFFD.               | object: Trust\uFFFD                               | broken character
            """)
    void whatItDoesNotGiveIsRejectedWhole(String sentence, String fields, String reason) {
        Corpus corpus = gather(sentence, fields);
        assertThat(corpus.claims()).isEmpty();
        assertThat(corpus.rejected())
                .singleElement()
                .satisfies(row -> assertThat(row.reason()).contains(reason));
    }

    @Test
    void aSpanCountsCodePointsAndADateIsSpeltOneWay() {
        StructuredClaim claim = gather(
                        "She was born on 4 March 1961.", "quote: born  on 4 March 1961 / object: 4 March 1961")
                .claims()
                .get(0);
        assertThat(claim.span()).isEqualTo(new StructuredClaim.Extent(47, 67));
        assertThat(claim.object()).isEqualTo("1961-03-04");
    }

    @Test
    void spellingsOfALabelAreOneButItsInverseIsAnother() {
        Stream.of("is_a_member_of", "member-of", "Owns", "owns", "owned by", "was_owned_by")
                .forEach(label -> gather("She led the Trust.", "relation: " + label));
        assertThat(harvest.terms().relations()).containsExactly("Member of", "owned_by", "owns");
        assertThat(harvest.corpus().claims().get(0).relation()).isEqualTo("Member of");
    }

    @Property(tries = 100, seed = "5")
    void piecesCoverTheTextAndSplitNoSentenceThatFits(
            @ForAll @Size(min = 1, max = 12) List<@IntRange(min = 1, max = 2500) Integer> lengths) {
        var text = new StringBuilder();
        var atoms = new ArrayList<Atom>();
        for (int length : lengths) {
            int start = text.codePointCount(0, text.length());
            atoms.add(new Atom(start, start + length + 1, List.of()));
            text.append("a").append("🌊".repeat(length));
        }
        List<Piece> pieces = Piece.of(0, Imprint.of("s", null), text.toString(), atoms);
        assertThat(pieces.stream().map(Piece::text).collect(joining())).isEqualTo(text.toString());
        assertThat(pieces).allSatisfy(piece -> {
            assertThat(piece.text().length()).isLessThanOrEqualTo(4000);
            assertThat(text.codePoints()
                            .skip(piece.span().start())
                            .limit(piece.span().end() - piece.span().start())
                            .toArray())
                    .isEqualTo(piece.text().codePoints().toArray());
            assertThat(piece.text().startsWith("a") || Collections.max(lengths) >= 2000)
                    .isTrue();
        });
    }
}
