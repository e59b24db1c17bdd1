package dev.sillok.check.prose;

import static dev.sillok.text.grammar.Relation.ADVCL;
import static dev.sillok.text.grammar.Relation.ATTR;
import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.DOBJ;
import static dev.sillok.text.grammar.Relation.MOD;
import static dev.sillok.text.grammar.Relation.NEG;
import static dev.sillok.text.grammar.Relation.NSUBJ;
import static dev.sillok.text.grammar.Relation.POBJ;
import static dev.sillok.text.grammar.Relation.PREP;
import static dev.sillok.text.grammar.Relation.XCOMP;
import static java.util.stream.Collectors.toSet;

import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The grammar of a sentence, as far as it bears on a comparison. It is worked out only for those that are paired. */
record Clause(Parse parse, Set<String> stems) {
    private static final Set<String> LIMITING = Set.of("for", "in", "on", "at", "among", "of");

    static Clause of(String text) {
        return new Clause(Parse.of(text), ContentWords.stems(text));
    }

    String text() {
        return parse.text();
    }

    boolean has(String words) {
        return stems.containsAll(ContentWords.stems(words));
    }

    /** Its verb, unless that only links, as "is" does. In "decided to raise" it is the second. */
    Optional<String> deed() {
        return parse.root()
                .map(root -> root.dependent(XCOMP).orElse(root))
                .filter(verb -> verb.tag().isVerb() && !ContentWords.isFunctionWord(verb.text()))
                .map(Word::text);
    }

    /** Whether it has one verb with a tense, something after it, and nothing set off by commas. */
    boolean isSimple() {
        return parse.words().stream().filter(word -> word.tag().isFinite()).count() == 1
                && parse.root().filter(verb -> verb.has(DOBJ, PREP, ATTR)).isPresent()
                && parse.words().stream().noneMatch(word -> word.tag() == Tag.COMMA || word.is(ADVCL, XCOMP));
    }

    /** Whether it denies something that the other speaks of. */
    boolean denies(Clause other) {
        Stream<String> governed = parse.words().stream()
                .filter(word -> word.is(NEG) || word.lower().equals("no"))
                .flatMap(word -> word.head().stream())
                .flatMap(head -> ContentWords.stems(head.text()).stream());
        return ContentWords.isNegated(text())
                && Stream.concat(governed, ContentWords.denied(text()).stream()).anyMatch(other.stems::contains);
    }

    /** Whether it tells what has happened, which stays so, and not how things stand or will. */
    boolean isPast() {
        return parse.root()
                .filter(root -> root.tag() == Tag.VBD
                        || root.dependents(AUX)
                                .anyMatch(aux ->
                                        aux.tag() == Tag.VBD || aux.lower().matches("has|have|'ve")))
                .isPresent();
    }

    /** Whether its subject is a measure, such as "revenue", which has a value at any time, and is no one event. */
    boolean isOfAMeasure() {
        return parse.subject()
                .filter(head -> head.tag().isNoun()
                        && !head.tag().isName()
                        && head.first().tag() != Tag.DT
                        && head.first().tag() != Tag.PRPS)
                .isPresent();
    }

    /** Whether their subjects are told apart by a number that follows a noun, as "Pier 2" is from "Pier 3". It names, and counts nothing. */
    boolean isOfAnotherNumber(Clause other) {
        Set<String> ours = subjectNumbers();
        Set<String> theirs = other.subjectNumbers();
        return !ours.isEmpty() && !theirs.isEmpty() && Collections.disjoint(ours, theirs);
    }

    private Set<String> subjectNumbers() {
        List<Word> words = parse.words();
        return parse.subject().stream()
                .flatMap(head ->
                        words.subList(head.first().index() + 1, Math.min(words.size(), head.index() + 2)).stream())
                .filter(word -> word.tag() == Tag.CD
                        && words.get(word.index() - 1).tag().isNoun())
                .map(Word::lower)
                .collect(toSet());
    }

    /** The phrases that limit what both speak of to a case that only this one names: "geothermal", "for deckhands". */
    List<String> qualifiers(Clause other) {
        Word root = parse.root().orElse(null);
        if (root == null) {
            return List.of();
        }
        List<Word> nouns = root.dependents(NSUBJ, DOBJ)
                .filter(noun -> noun.tag().isNoun() && !noun.tag().isName() && other.has(noun.text()))
                .toList();
        Stream<Word> before = nouns.stream()
                .flatMap(noun -> noun.dependents(MOD))
                .filter(word -> word.tag() == Tag.JJ
                        || word.tag() == Tag.VBG
                        || word.tag().isNoun());
        Stream<Word> after = Stream.concat(Stream.of(root), nouns.stream())
                .flatMap(Clause::limits)
                .flatMap(word -> word.dependent(POBJ).stream())
                .filter(noun -> !noun.first().lower().matches("any|all|every"));
        return Stream.concat(before.map(Word::text), after.map(noun -> parse.between(noun.first(), noun)))
                .filter(words -> !Assertion.matterOf(words).isEmpty()
                        && Collections.disjoint(Assertion.matterOf(words), other.stems)
                        && words.chars().noneMatch(Character::isDigit))
                .toList();
    }

    /** What its verb is done to, or with, less its article. */
    Optional<Party> object() {
        return parse.root()
                .flatMap(root -> root.dependent(DOBJ)
                        .or(() -> root.dependents(PREP)
                                .flatMap(word -> word.dependents(POBJ))
                                .findFirst()))
                .filter(noun -> noun.tag().isNoun())
                .map(noun -> {
                    List<Word> phrase = Stream.concat(
                                    noun.dependents(MOD).filter(word -> word.index() < noun.index()), Stream.of(noun))
                            .toList();
                    String words = parse.between(phrase.get(0).first(), noun);
                    return phrase.stream().anyMatch(word -> word.tag().isName())
                            ? Party.named(words)
                            : Party.described(words, noun.text());
                });
    }

    /** Whether its verb is done to something that the other does not speak of. */
    boolean hasOwnObject(Clause other) {
        return parse.root()
                .flatMap(root -> root.dependent(DOBJ))
                .filter(noun -> !other.has(noun.text()))
                .isPresent();
    }

    /** With those that limit them in turn: "on second homes in Norrow". */
    private static Stream<Word> limits(Word head) {
        return head.dependents(PREP)
                .filter(word -> LIMITING.contains(word.lower()))
                .flatMap(word ->
                        Stream.concat(Stream.of(word), word.dependents(POBJ).flatMap(Clause::limits)));
    }
}
