package dev.sillok.text.discourse;

import static dev.sillok.text.grammar.Relation.ADVMOD;
import static dev.sillok.text.grammar.Relation.ATTR;
import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.CCOMP;
import static dev.sillok.text.grammar.Relation.DOBJ;
import static dev.sillok.text.grammar.Relation.PREP;
import static dev.sillok.text.grammar.Relation.XCOMP;

import dev.sillok.text.Quantities;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Tells a heading, a caption or alt text that states a fact from one that only names a topic. */
public final class Headlines {
    private static final int LONGEST = 600;

    private static final Pattern INQUIRES = Pattern.compile("(?i)(?:how|what|where|when|which|who|why)\\b.*|.*\\?");

    /** "Budget: $4 million", "A 40% rise in fares". */
    private static final Pattern VALUE = Pattern.compile(
            "\\p{Sc}\\d|\\d ?%|: (?:about |over )?(?!(?:19|20)\\d\\d\\b)\\d[\\d,.]++(?: \\p{L}++){0,2}$");

    private Headlines() {}

    /** @param plain with the capitals of a sentence */
    public static boolean states(String plain) {
        String words =
                plain.replaceFirst("^[^\\p{L}\\d]*+(?:\\d{1,2}(?:\\.\\d{1,2})*+[.)]|\\d{1,2}(?:\\.\\d{1,2})++) ", "");
        return words.length() > LONGEST
                || Arrays.stream(words.split(": | [–—] | show(?:s|ing) (?:that )?"))
                        .filter(part ->
                                !part.isBlank() && !INQUIRES.matcher(part).matches())
                        .anyMatch(Headlines::isStatement)
                || (!INQUIRES.matcher(words).matches()
                        && VALUE.matcher(words).find()
                        && !Quantities.of(words).isEmpty());
    }

    private static boolean isStatement(String part) {
        boolean stopped = part.endsWith(".") || part.endsWith("!");
        Parse parse = Parse.of(Inflection.capitalised(part));
        return parse.root()
                        .filter(root -> root.isClause() && (stopped || isFull(root)))
                        .isPresent()
                || parse.words().stream().anyMatch(word -> word.is(CCOMP) && word.isClause());
    }

    /** "Investment approaches" could be a clause, and "Fares fell" or "Fares fall sharply" is one. */
    private static boolean isFull(Word verb) {
        return verb.has(DOBJ, ATTR, AUX, ADVMOD, XCOMP, CCOMP, PREP) || verb.tag() == Tag.VBD;
    }
}
