package dev.sillok.text.sentences;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.CodePoints;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentencesTest {
    @Test
    void spansAreInCodePoints() {
        assertThat(atoms("🚢👩‍🔧 𠮷田 says: cafe\u0301 open!\r\nThe Tolvane ferry carries 240 passengers. 🎉"))
                .contains(new Atom(27, 68, List.of()));
    }

    @Test
    void chineseSentencesEndAtTheirOwnFullStop() {
        assertThat(sentences("图书馆于2018年开馆。馆内共有三间阅览室。")).containsExactly("图书馆于2018年开馆。", "馆内共有三间阅览室。");
    }

    @Test
    void abbreviationsAndDecimalsEndNoSentence() {
        String sale = "Dr. Imre Valkonen of Pellmarsh Mfg. Co. paid $4.7 million for Lot No. 12.";

        assertThat(sentences(sale + " Two lots went unsold.")).containsExactly(sale, "Two lots went unsold.");
    }

    @Test
    void citationMarkersStayWithTheSentenceBeforeThem() {
        assertThat(sentences("Fares rose.[1][2] Ridership fell.[3]"))
                .containsExactly("Fares rose.[1][2]", "Ridership fell.[3]");
    }

    @Test
    void aWrappedLineCarriesOnAndAListItemDoesNot() {
        assertThat(sentences("The ferry leaves from the\nTolvane pier.\n- cars\n- bicycles"))
                .containsExactly("The ferry leaves from the\nTolvane pier.", "- cars", "- bicycles");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---\ntitle: The ferry sank\n---\n",
                "\uFEFF---\r\ntitle: The ferry sank\r\n---\r\n",
                "\n--- \n# a comment\n\"title\": The ferry sank\n...\n",
                "+++\ntitle = \"The ferry sank\"\n+++\n"
            })
    void frontMatterIsNeverEvidence(String front) {
        assertThat(sentences(front + "The ferry sails.")).containsExactly("The ferry sails.");
    }

    @Test
    void proseBetweenTwoRulesIsNotFrontMatter() {
        assertThat(sentences("---\nThe ferry sank.\n\n---\nIt was raised."))
                .containsExactly("The ferry sank.", "It was raised.");
    }

    @Test
    void aSentenceHasItsHeadingAndWhatItPointsBackTo() {
        assertThat(
                        atoms(
                                "# Ferries\n\nThe Marigold is new. It is quiet. The vessel is red. Gulls cry.\n\n# Piers\n\nIt is long."))
                .extracting(Atom::context)
                .containsExactly(
                        List.of(), List.of(0), List.of(0, 1), List.of(0, 1), List.of(0), List.of(), List.of(5));
    }

    @Test
    void aRowHasItsCaptionAndHeader() {
        assertThat(atoms("Passengers\n\n| Port | 2022 |\n|---|---|\n| Tolvane | 4,100 |\n| Sarn | 900 |"))
                .extracting(Atom::context)
                .containsExactly(List.of(), List.of(0), List.of(0, 1), List.of(0, 1));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "Word",
                        "it ",
                        "It ",
                        " ",
                        ". ",
                        "?",
                        "。",
                        "\n",
                        "\r\n",
                        "\u2028",
                        "\u0085",
                        "\u00A0",
                        "\u001C",
                        "# ",
                        "|",
                        "---",
                        "[1]",
                        "Dr. ",
                        "𠮷",
                        "𠮷".repeat(350),
                        "🎉",
                        "7",
                        "\uD83D")
                .list()
                .ofMaxSize(30)
                .map(pieces -> String.join("", pieces));
    }

    @Property(tries = 2000, seed = "1")
    void atomsAreInOrderAndHoldEveryLetter(@ForAll("texts") String text) {
        List<Atom> atoms = atoms(text);
        var points = new CodePoints(text);
        for (int i = 0; i < atoms.size(); i++) {
            Atom atom = atoms.get(i);
            int own = i;
            assertThat(atom.start())
                    .isGreaterThanOrEqualTo(i == 0 ? 0 : atoms.get(i - 1).end());
            assertThat(atom.end() - atom.start()).isBetween(1, 600);
            assertThat(atom.context()).allMatch(earlier -> 0 <= earlier && earlier < own);
            assertThat(points.slice(atom.start(), atom.end())).isEqualTo(slice(text, atom));
        }
        assertThat(letters(String.join("", sentences(text)))).isEqualTo(letters(text));
        assertThat(atoms).hasSizeLessThanOrEqualTo(Sentences.atMost(text));
    }

    /** A cut that backtracked or rescanned would overflow the stack here, or never finish. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a", "a ", "A. ", ". ", ". 1", "[1]", "a.[1]", "-", "|a", "a,\n", "\n", " ", "𠮷", "\u0301", "(", "1,"
            })
    void oneEnormousRunIsCutLikeAnyOther(String piece) {
        String text = "Go. " + piece.repeat(500_000) + "\n\nThe end.";
        List<Atom> atoms = atoms(text);

        assertThat(slice(text, atoms.get(atoms.size() - 1))).isEqualTo("The end.");
        assertThat(atoms).allMatch(atom -> atom.end() - atom.start() <= 600);
    }

    private static List<Atom> atoms(String text) {
        return new Sentences().decompose(text);
    }

    private static List<String> sentences(String text) {
        return atoms(text).stream().map(atom -> slice(text, atom)).toList();
    }

    private static String slice(String text, Atom atom) {
        return text.substring(text.offsetByCodePoints(0, atom.start()), text.offsetByCodePoints(0, atom.end()));
    }

    private static int[] letters(String text) {
        return text.codePoints().filter(Character::isLetterOrDigit).toArray();
    }
}
