package dev.sillok.text.discourse;

import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.CCOMP;
import static dev.sillok.text.grammar.Relation.CONJ;
import static dev.sillok.text.grammar.Relation.DOBJ;
import static dev.sillok.text.grammar.Relation.NSUBJ;
import static java.util.stream.Collectors.joining;

import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The words in a sentence's subject that stand for something said before: "it", "its", or "the company". */
record Anaphor(Parse sentence, Word first, Word last) {
    private static final Pattern PRONOUN = Pattern.compile("it|its|they|their|he|his|she|her");

    /** In "It seems that", "It took a year to" and "It rained", the pronoun stands for nothing. */
    private static final Pattern EMPTY_IT = Pattern.compile(
            "(?i)it(?:['’]s)? (?:\\w++ ){0,3}?(?:(?:seem|appear|follow|turn)\\w*+ (?:out )?(?:that|as if|like)|t(?:akes?|ook) .*\\bto"
                    + "|rain(?:s|ed)|snow(?:s|ed)|depends\\W*$|worth \\w+ing|time to|a good idea|makes sense|helps to)\\b");

    /** More would bury the claim. */
    private static final int MOST_RIVALS = 3;

    static Optional<Anaphor> in(Parse sentence) {
        Optional<Word> subject = sentence.subject();
        for (Word word : sentence.words()) {
            boolean within = subject.filter(head -> head.first().equals(word) || head.tag() == Tag.PRP)
                    .isPresent();
            if (PRONOUN.matcher(word.lower()).matches()
                    && !word.text().equals("IT")
                    && (word.index() == 0
                            || (within
                                    && (word.is(NSUBJ)
                                            || subject.orElseThrow().first().equals(word))))) {
                return isEmpty(word, sentence) ? Optional.empty() : Optional.of(new Anaphor(sentence, word, word));
            } else if (word.is(NSUBJ) || word.tag() == Tag.QUOTE) {
                break;
            }
        }
        return subject.flatMap(head -> description(sentence, head.first().index()));
    }

    /** A bare noun with "the" or "this". One that says which it means, as "the mayor of Orlow" does, needs nothing. */
    private static Optional<Anaphor> description(Parse sentence, int at) {
        if (at + 2 >= sentence.words().size()) {
            return Optional.empty();
        }
        Word article = sentence.words().get(at);
        Word noun = sentence.words().get(at + 1);
        boolean bare = sentence.words().get(at + 2).tag() == Tag.POS
                || (noun.is(NSUBJ) && noun.last().equals(noun));
        return Optional.of(new Anaphor(sentence, article, noun))
                .filter(unused -> bare
                        && noun.tag().isNoun()
                        && noun.text().matches("\\p{Ll}+|Company|Group|Fund")
                        && article.lower().matches("the|this|these"));
    }

    private static boolean isEmpty(Word it, Parse sentence) {
        if (!it.lower().equals("it")) {
            return false;
        }
        List<Word> rest = sentence
                .words()
                .subList(it.index() + 1, sentence.words().size())
                .stream()
                .dropWhile(word -> word.is(AUX)
                        || word.tag() == Tag.RB
                        || word.lower().matches("is|'s|was|be|been|more|most|less|(?:seem|remain|bec[ao]me)\\w*"))
                .toList();
        boolean judged = rest.size() > 2
                && rest.get(0).index() > it.index() + 1
                && List.of(Tag.JJ, Tag.JJR, Tag.VBN).contains(rest.get(0).tag());
        boolean extraposed = judged
                && (rest.get(1).lower().matches("that|whether|how|why|what|who|if")
                        || (rest.get(1).lower().matches("to|for") && judgesADeed(rest)));
        return extraposed
                || EMPTY_IT.matcher(sentence.text())
                        .region(it.start(), sentence.text().length())
                        .lookingAt();
    }

    /** "It is easy to clean" and "It is designed to float" are said of something, and "It is wise to clean" of nothing. */
    private static boolean judgesADeed(List<Word> predicate) {
        Word word = predicate.get(0);
        Optional<Word> deed = predicate.stream()
                .filter(verb -> verb.tag() == Tag.VB)
                .findFirst()
                .filter(verb -> predicate.get(1).lower().equals("for") || verb.index() <= word.index() + 3);
        if (word.tag() == Tag.VBN) {
            return deed.isPresent() && word.lower().matches("recommended|advised|suggested");
        }
        return word.lower()
                        .matches(
                                "eas(?:y|ier)|hard(?:er)?|difficult|simpler?|safer?|cheap(?:er)?|expensive|quick(?:er)?|good|useful|suitable|ideal")
                ? deed.filter(verb -> verb.has(DOBJ, CCOMP)).isPresent()
                : deed.isPresent() && !word.lower().matches("(?:un)?(?:able|likely|available)|free|ready|due|set|open");
    }

    boolean isPronoun() {
        return first.equals(last);
    }

    boolean isPossessive() {
        return isPronoun()
                ? first.lower().matches("its|their|his|her")
                : next().lower().matches("'s?");
    }

    List<Mention> among(Referents referents) {
        boolean acts = first.is(NSUBJ)
                && first.head()
                        .filter(verb -> verb.tag() != Tag.VBN && !verb.lower().matches("are|were|'re|be|have|had"))
                        .isPresent();
        return isPronoun()
                ? referents.forPronoun(first.lower(), acts)
                : referents.forNoun(last, last.tag() == Tag.NNS, !first.lower().equals("the"));
    }

    /** Whether it must be one of the parties that have been named, even if none seems to fit. */
    boolean needsAParty() {
        return last.lower().matches("its?|they|their|company|firm");
    }

    /** The sentence with all who may be meant beside it, which keeps a sentence about anyone else from supporting it. */
    String doubting(List<Mention> rivals) {
        int end = next().text().matches("['’].*") ? next().end() : last.end();
        return sentence.text().substring(0, end)
                + rivals.stream()
                        .limit(MOST_RIVALS)
                        .map(Mention::again)
                        .collect(joining(" or ", rivals.size() == 1 ? " (perhaps " : " (", ")"))
                + sentence.text().substring(end);
    }

    String replacedBy(Mention one) {
        String text = sentence.text();

        var changed = new StringBuilder(text);
        if (first.lower().equals("they") && !one.plural()) {
            sentence.words().stream()
                    .filter(word -> word.tag() == Tag.VBP || word.lower().equals("were"))
                    .filter(word -> isVerbOf(word.is(AUX) ? word.head().orElseThrow() : word)
                            && word.text().matches("\\p{L}+"))
                    .sorted((left, right) -> right.index() - left.index())
                    .forEach(verb -> changed.replace(verb.start(), verb.end(), Inflection.withS(verb.text())));
        }
        String name = isPronoun() && isPossessive() ? Inflection.possessive(one.again()) : one.again();
        String spelled = isPronoun() ? spelledOut(next(), one.plural()) : "";
        return changed.replace(
                        first.start(),
                        spelled.isEmpty() ? last.end() : next().end(),
                        (first.start() == 0 ? Inflection.capitalised(name) : name) + spelled)
                .toString();
    }

    private boolean isVerbOf(Word verb) {
        return first.head().equals(Optional.of(verb))
                || (verb.is(CONJ)
                        && !verb.has(NSUBJ)
                        && verb.head().filter(this::isVerbOf).isPresent());
    }

    private static String spelledOut(Word verb, boolean plural) {
        return switch (verb.lower()) {
            case "'s" ->
                verb.head()
                                .filter(head -> head.lower().equals("been")
                                        || (verb.is(AUX) && head.has(DOBJ) && head.tag() == Tag.VBN))
                                .isPresent()
                        ? " has"
                        : " is";
            case "'re" -> plural ? " are" : " is";
            case "'ve" -> plural ? " have" : " has";
            case "'ll" -> " will";
            default -> "";
        };
    }

    private Word next() {
        return sentence.words().get(Math.min(last.index() + 1, sentence.words().size() - 1));
    }
}
