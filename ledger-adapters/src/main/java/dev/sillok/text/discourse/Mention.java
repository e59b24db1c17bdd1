package dev.sillok.text.discourse;

import static dev.sillok.text.grammar.Relation.ACL;
import static dev.sillok.text.grammar.Relation.APPOS;
import static dev.sillok.text.grammar.Relation.ATTR;
import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.CONJ;
import static dev.sillok.text.grammar.Relation.NSUBJ;
import static dev.sillok.text.grammar.Relation.RELCL;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Months;
import dev.sillok.text.grammar.Lexicon;
import dev.sillok.text.grammar.NameKind;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A noun phrase that later words may stand for.
 *
 * @param words as they would stand in mid-sentence
 * @param named whether it has a name, as "the Heron ferry" does
 * @param nouns the stems by which it may be called again: its own last word, and what it is said to be
 */
record Mention(String words, boolean plural, boolean named, Set<NameKind> kinds, Set<String> nouns) {
    private static final int LONGEST = 12;
    private static final Pattern ACRONYM = Pattern.compile("(?:the )?\\p{Lu}{2,}s?");
    private static final Pattern TIME = Pattern.compile(Months.NAMES + "|\\w+day");

    /** Empty for what nothing can stand for, such as "no ferry" or "this". */
    static Optional<Mention> of(Word head, Parse parse, Spellings spellings) {
        List<Word> phrase = core(head, parse);
        if (!(head.tag().isNoun() || head.tag() == Tag.VBG || phrase.size() > 1)
                || phrase.get(0).lower().matches("no|none|neither|few|it|they|wh(?:o|at|ich|en|ere|y)|how")
                || TIME.matcher(head.text()).matches()) {
            return Optional.empty();
        }
        String words = parse.between(phrase.get(0), phrase.get(phrase.size() - 1));
        boolean proper = isName(head, spellings);
        boolean named = proper
                || phrase.stream()
                        .anyMatch(word -> word.index() < head.index()
                                && word.tag() != Tag.JJ
                                && isName(word, spellings)
                                && !phrase.get(0).lower().matches("an?"));
        Optional<Word> verb = head.head().filter(unused -> head.is(NSUBJ));
        var nouns = new HashSet<String>();
        Stream.of(
                        Optional.of(head),
                        head.dependent(APPOS),
                        head.head().filter(unused -> head.is(APPOS)),
                        verb.filter(word -> word.lower().matches("is|was|are|were"))
                                .flatMap(word -> word.dependent(ATTR)))
                .flatMap(Optional::stream)
                .forEach(noun -> nouns.addAll(ContentWords.stems(noun.text())));
        Set<NameKind> kinds = proper ? NameKind.of(head) : kinds(head.lower());
        return Optional.of(new Mention(
                phrase.get(0).index() == 0 && !isName(phrase.get(0), spellings)
                        ? Inflection.lowered(words, spellings)
                        : words,
                isPlural(head, proper, verb, phrase),
                named,
                kinds,
                nouns));
    }

    static Mention of(Topic topic) {
        String words = topic.name().isEmpty() ? topic.words() : topic.name();
        String last = words.substring(words.lastIndexOf(' ') + 1);
        boolean named = !topic.name().isEmpty();
        return new Mention(
                named && last.matches("\\p{Ll}+") ? "the " + words : words,
                words.matches(".* (?:and|&|vs\\.?) .*")
                        || ((!named || last.matches("\\p{Ll}+")) && last.matches(".*[^sui]s")),
                named,
                // Nothing shows that an acronym in a heading is anyone who could be "they".
                ACRONYM.matcher(words).matches() ? EnumSet.of(NameKind.THING) : EnumSet.allOf(NameKind.class),
                ContentWords.stems(last));
    }

    /** A noun with an agent's ending, such as "driver" or "agent", may be a person's or a thing's. */
    private static Set<NameKind> kinds(String noun) {
        EnumSet<NameKind> person = EnumSet.of(NameKind.PERSON);
        return Lexicon.isPerson(noun)
                ? person
                : Lexicon.mayBePerson(noun) ? EnumSet.allOf(NameKind.class) : EnumSet.complementOf(person);
    }

    /** The phrase without the clauses and asides that follow its noun. */
    private static List<Word> core(Word head, Parse parse) {
        int first = head.first().index();
        // A name such as "Live Oak Cafe" may open with a word that the parser took for something else.
        while (first > 0
                && Spellings.isCapitalised(parse.words().get(first).text())
                && Spellings.isCapitalised(parse.words().get(first - 1).text())
                && !ContentWords.isFunctionWord(parse.words().get(first - 1).text())) {
            first--;
        }
        List<Word> phrase = parse.words().subList(first, head.last().index() + 1);
        int end = head.index() + 1 - first;
        int aside = head.dependents(RELCL, ACL, APPOS)
                .filter(word -> word.index() > head.index() && word.tag() != Tag.CD)
                .mapToInt(word -> word.first().index())
                .min()
                .orElse(Integer.MAX_VALUE);
        while (end < phrase.size()
                && first + end < aside
                && (phrase.get(end).isWordy()
                        || phrase.get(end).tag() == Tag.HYPH
                        || phrase.get(end).lower().equals("&")
                        || (head.has(CONJ) && phrase.get(end).tag() == Tag.COMMA))
                && phrase.get(end).tag() != Tag.WDT) {
            end++;
        }
        return phrase.subList(
                0,
                end > LONGEST
                                || !(phrase.get(end - 1).tag().isNoun()
                                        || phrase.get(end - 1).tag() == Tag.CD)
                        ? head.index() + 1 - first
                        : end);
    }

    private static boolean isName(Word word, Spellings spellings) {
        return word.index() == 0
                ? spellings.isName(word.text())
                : word.tag() != Tag.PRP && (Spellings.isCapitalised(word.text()) || spellings.isName(word.text()));
    }

    /** "Prewitt Mills" is one, unless its verb says otherwise. */
    private static boolean isPlural(Word head, boolean proper, Optional<Word> verb, List<Word> phrase) {
        Optional<Word> finite = verb.map(word -> word.dependent(AUX).orElse(word));
        if (finite.filter(word -> word.tag() == Tag.VBZ || word.lower().equals("was"))
                .isPresent()) {
            return false;
        }
        return finite.filter(word -> word.lower().matches("are|were|have")).isPresent()
                || (head.has(CONJ)
                        && phrase.stream().anyMatch(word -> word.lower().equals("and")))
                || (proper ? head.text().matches("\\p{Lu}{2,}s") : head.tag() == Tag.NNS);
    }

    /** Once it has been mentioned, "a van" is "the van". */
    String again() {
        return words.replaceFirst("^an? ", "the ");
    }

    boolean isNew() {
        return words.matches("an? .*");
    }

    boolean abbreviates(Mention other) {
        return ACRONYM.matcher(words).matches()
                && words.replaceAll("\\P{Lu}", "")
                        .equalsIgnoreCase(other.again().replaceAll("\\b(?:the|of|for|and)\\b|\\B\\p{L}|\\P{L}", ""));
    }

    boolean isPerson() {
        return kinds.equals(Set.of(NameKind.PERSON));
    }
}
