package dev.sillok.app.check;

import dev.sillok.run.Source;
import dev.sillok.snapshot.CodePoints;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Tidy;
import dev.sillok.text.sentences.Sentences;
import java.util.Optional;

/** What a page claims, for a user who has not said. */
final class Headline {
    private static final int FEWEST_STEMS = 3;
    private static final int MOST_CHARACTERS = 600;
    private static final int OPENING_ATOMS = 12;

    private Headline() {}

    /** Unless it is a question, or as short as a label. */
    static Optional<String> of(Source page) {
        return Optional.ofNullable(page.imprint().title()).map(Tidy::of).filter(Headline::states);
    }

    /** The first whole sentence. */
    static Optional<String> lead(Source page) {
        var text = new CodePoints(page.text());
        return new Sentences()
                .decompose(page.text()).stream()
                        .limit(OPENING_ATOMS)
                        .map(atom -> Tidy.of(text.slice(atom.start(), atom.end())))
                        .filter(sentence -> states(sentence) && sentence.matches("(?s).*[.。][\"”’')]?"))
                        .findFirst();
    }

    private static boolean states(String words) {
        return words.length() <= MOST_CHARACTERS
                && !words.matches("(?s).*[?？]")
                && ContentWords.stems(words).size() >= FEWEST_STEMS;
    }
}
