package dev.sillok.text;

import static dev.sillok.text.grammar.Relation.ACL;
import static dev.sillok.text.grammar.Relation.ADVCL;
import static dev.sillok.text.grammar.Relation.APPOS;
import static dev.sillok.text.grammar.Relation.ATTR;
import static dev.sillok.text.grammar.Relation.AUX;
import static dev.sillok.text.grammar.Relation.CC;
import static dev.sillok.text.grammar.Relation.CCOMP;
import static dev.sillok.text.grammar.Relation.CONJ;
import static dev.sillok.text.grammar.Relation.DET;
import static dev.sillok.text.grammar.Relation.DOBJ;
import static dev.sillok.text.grammar.Relation.MOD;
import static dev.sillok.text.grammar.Relation.NSUBJ;
import static dev.sillok.text.grammar.Relation.POBJ;
import static dev.sillok.text.grammar.Relation.PREP;
import static dev.sillok.text.grammar.Relation.RELCL;
import static dev.sillok.text.grammar.Relation.XCOMP;

import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Cuts a statement into sentences that it implies. Each cut must leave a clause, when that is parsed afresh, and where the
 * grammar is in doubt the statement stays whole.
 */
public final class Clauses {
    private static final int MOST_PARTS = 4;
    private static final int MOST_CHARACTERS = 1000;
    private static final Set<String> JOINERS = ContentWords.setOf("and but while whereas ;");

    /** What comes after one of these is within its reach: neither half of "if A and B" is claimed. */
    private static final Set<String> OPERATORS = ContentWords.setOf("""
            if unless whether either or between that not n't never no none nobody nothing neither nor without few
            rarely seldom hardly only when whenever once " “""");

    private static final Set<String> ADJUNCTS =
            ContentWords.setOf("after at before during following for from in on since until with");

    /** Only a statement of this many words is cut for its length, and its verb keeps this many. */
    private static final int LONG_WORDS = 15;

    private static final int SHORTEST_PREDICATE = 4;

    private final Parse parse;
    private final List<Word> words;
    private final Word verb;
    private final Word subject;

    private Clauses(Parse parse, Word verb, Word subject) {
        this.parse = parse;
        this.words = parse.words();
        this.verb = verb;
        this.subject = subject;
    }

    /** There may be none, or only one if the rest cannot stand alone. Each keeps the statement's topic, as in "Heron: …". */
    public static List<String> of(String statement) {
        if (statement.length() > MOST_CHARACTERS) {
            return List.of();
        }
        int start = statement.lastIndexOf(": ") < 0 ? 0 : statement.lastIndexOf(": ") + 2;
        String whole = statement.substring(start).replaceFirst("\\.$", "");
        List<String> parts = cut(whole, MOST_PARTS)
                .filter(part -> !part.equals(whole))
                .limit(MOST_PARTS)
                .toList();
        return (parts.isEmpty() ? clause(whole).flatMap(Clauses::core).stream() : parts.stream())
                .map(part ->
                        statement.substring(0, start) + Character.toUpperCase(part.charAt(0)) + part.substring(1) + ".")
                .distinct()
                .toList();
    }

    private static Stream<String> cut(String text, int depth) {
        return clause(text)
                .filter(clause -> depth > 0)
                .flatMap(clause -> clause.aside()
                        .or(clause::coordinated)
                        .or(clause::withoutTail)
                        .or(clause::objects))
                .map(parts -> parts.stream().flatMap(part -> cut(part, depth - 1)))
                .orElse(Stream.of(text));
    }

    private static Optional<Clauses> clause(String text) {
        Parse parse = Parse.of(text + ".");
        return parse.root()
                .filter(Word::isFinite)
                .flatMap(verb -> verb.dependent(NSUBJ)
                        .filter(subject -> subject.index() < verb.index())
                        .map(subject -> new Clauses(parse, verb, subject)));
    }

    /** "Voss, an engineer, drew it" and "The mill, which opened in 1998, has a shop" each say two things. */
    private Optional<List<String>> aside() {
        int open = subject.index() + 1;
        Word aside = subject.dependent(APPOS, RELCL).orElse(null);
        if (aside == null
                || !isAt(open, ",")
                || aside.first().index() > open + 1
                || subject.has(CONJ)
                || !isPlain(open)) {
            return Optional.empty();
        }
        int close = open + 1;
        while (close < verb.index() && !isAt(close, ",")) {
            close++;
        }
        boolean relative = aside.is(RELCL)
                && (isAt(open + 1, "which") || isAt(open + 1, "who"))
                && words.get(open + 1).is(NSUBJ);
        boolean described = aside.is(APPOS) && subject.tag().isName() && (isAt(open + 1, "a") || isAt(open + 1, "an"));
        if (close == verb.index() || subject.last().index() > close || !(relative || described)) {
            return Optional.empty();
        }
        String name = text(subject.first().index(), open);
        return all(
                text(0, open) + " " + text(close + 1, end()),
                relative ? name + " " + text(open + 2, close) : name + " is " + text(open + 1, close));
    }

    /** Two clauses, or two verbs of one subject. */
    private Optional<List<String>> coordinated() {
        for (int at = verb.index() + 2; at < end() - 1 && isPlain(at); at++) {
            boolean joiner = JOINERS.contains(words.get(at).lower());
            boolean listed = isAt(at, ",")
                    && words.get(at + 1).tag().isFinite()
                    && words.get(at + 1).has(CC, CONJ);
            Optional<String> rest = joiner || listed ? second(at) : Optional.empty();
            if (rest.isPresent()) {
                return all(text(0, at), rest.get());
            }
        }
        return Optional.empty();
    }

    /** What follows a joiner, with what it borrows from the first clause. */
    private Optional<String> second(int joiner) {
        Word other = verb.dependents(CONJ, ADVCL)
                .filter(word -> word.tag().isVerb()
                        && word.first().index() >= joiner
                        && word.first().index() <= joiner + 1)
                .findFirst()
                .orElse(null);
        boolean paused = isAt(joiner - 1, ",") || !words.get(joiner).isWordy();
        // In "wants to buy the mill and sells bread", the second verb may belong to either of those before it.
        boolean nested =
                words.subList(verb.index() + 1, joiner).stream().anyMatch(word -> word.is(CCOMP, XCOMP, RELCL, ADVCL));
        if (other == null || (nested && !(paused && other.isClause()))) {
            return Optional.empty();
        }
        Word own = other.dependent(NSUBJ).orElse(null);
        if (own == null) {
            boolean sharesAuxiliary =
                    verb.has(AUX) && !other.has(AUX) && (other.tag() == verb.tag() || !other.isFinite());
            return Optional.of(text(0, sharesAuxiliary ? afterAuxiliaries() : afterSubject()) + " "
                            + text(joiner + 1, end()))
                    .filter(unused -> other.is(CONJ) && (sharesAuxiliary || other.isFinite()));
        }
        if (own.tag() != Tag.PRP) {
            return Optional.of(text(joiner + 1, end())).filter(unused -> other.isFinite() && !hasPronoun(joiner));
        }
        // After "The dairy bought a van, and it", nobody can say which.
        return Optional.of(text(0, afterSubject()) + " " + text(own.index() + 1, end()))
                .filter(unused -> own.index() == joiner + 1
                        && !verb.has(DOBJ)
                        && (own.lower().equals("they") == isPlural()));
    }

    /** A clause stands without what a comma adds to its end, and without its reason. */
    private Optional<List<String>> withoutTail() {
        for (int at = verb.index() + 2; at < end() - 2 && isPlain(at); at++) {
            Word next = words.get(at + 1);
            boolean added = isAt(at, ",")
                    && (next.tag() == Tag.WDT
                            || isAt(at + 1, "where")
                            || isAt(at + 1, "with")
                            || (next.tag() == Tag.VBG && next.is(ADVCL, ACL, PREP)));
            boolean reason = isAt(at, "because") || ((isAt(at, "thanks") || isAt(at, "due")) && isAt(at + 1, "to"));
            if (added || (reason && !words.get(at - 1).is(ATTR) && !verb.lower().matches("is|was|are|were|be|been"))) {
                return all(text(0, at));
            }
        }
        return Optional.empty();
    }

    /** "Has four lanes and a path" has two objects, but "flu and covid reports" and "Trinidad and Tobago" may be one. */
    private Optional<List<String>> objects() {
        Word first = verb.dependent(DOBJ, PREP)
                .flatMap(word -> word.is(PREP) ? word.dependent(POBJ) : Optional.of(word))
                .orElse(null);
        Word second = first == null ? null : first.dependent(CONJ).orElse(null);
        if (first == null || second == null || first.index() < verb.index()) {
            return Optional.empty();
        }
        boolean counted = second.has(DET) || second.dependents(MOD).anyMatch(word -> word.tag() == Tag.CD);
        boolean pair = isAt(first.index() + 1, "and")
                && second.first().index() == first.index() + 2
                && second.index() == end() - 1;
        return pair && isPlain(end()) && !second.tag().isName() && (counted || !(first.has(MOD) || second.has(MOD)))
                ? all(text(0, first.index() + 1), text(0, first.first().index()) + " " + text(first.index() + 2, end()))
                : Optional.empty();
    }

    /** A long statement from its subject up to the first phrase that only adds to it. */
    private Optional<String> core() {
        if (words.stream().filter(Word::isWordy).count() < LONG_WORDS) {
            return Optional.empty();
        }
        boolean dated = words.get(0).is(PREP) && ADJUNCTS.contains(words.get(0).lower());
        // "The largest port in Orlow" need not be the largest port.
        for (int at = verb.index() + 1; at < end() - 1 && isPlain(at) && !ranks(words.get(at - 1)); at++) {
            Word word = words.get(at);
            boolean withinName =
                    word.lower().equals("for") && words.get(at - 1).tag().isName();
            if (at >= verb.index() + SHORTEST_PREDICATE
                    && word.is(PREP)
                    && ADJUNCTS.contains(word.lower())
                    && !withinName
                    && endsPhrase(words.get(at - 1))) {
                return all(text(dated ? subject.first().index() : 0, at)).map(parts -> parts.get(0));
            }
        }
        return Optional.empty();
    }

    private static boolean endsPhrase(Word word) {
        return word.tag().isNoun() || word.tag() == Tag.CD || (!word.isWordy() && word.tag() != Tag.HYPH);
    }

    private static boolean ranks(Word word) {
        return word.tag() == Tag.JJR
                || word.lower().matches("most|least|first|second|third|last|top|same|\\d+(?:st|nd|rd|th)");
    }

    /** Whether all that comes before this word is simply asserted. */
    private boolean isPlain(int before) {
        return words.subList(0, before).stream().noneMatch(word -> OPERATORS.contains(word.lower()) || word.is(CCOMP))
                && words.subList(0, before).stream()
                                .mapToInt(word -> word.tag() == Tag.OPEN ? 1 : word.tag() == Tag.CLOSE ? -1 : 0)
                                .sum()
                        == 0
                && words.stream()
                        .noneMatch(word -> word.lower().matches("if|unless|respectively")
                                || (word.is(CCOMP) && word.index() < verb.index()));
    }

    private boolean hasPronoun(int from) {
        return words.subList(from, end()).stream().anyMatch(word -> word.tag() == Tag.PRPS || word.tag() == Tag.PRP);
    }

    private boolean isPlural() {
        return subject.tag() == Tag.NNS || subject.has(CONJ) || subject.lower().equals("they");
    }

    private int afterSubject() {
        return subject.last().index() + 1;
    }

    private int afterAuxiliaries() {
        return verb.dependents(AUX).mapToInt(Word::index).max().orElseThrow() + 1;
    }

    private boolean isAt(int index, String word) {
        return index < words.size() && words.get(index).lower().equals(word);
    }

    /** The place of the stop. */
    private int end() {
        return words.size() - (isAt(words.size() - 1, ".") ? 1 : 0);
    }

    private String text(int from, int to) {
        return from >= to
                ? ""
                : parse.between(words.get(from), words.get(to - 1)).replaceFirst("[,;]$", "");
    }

    private static Optional<List<String>> all(String... parts) {
        return Optional.of(List.of(parts))
                .filter(cut -> cut.stream().allMatch(part -> clause(part).isPresent()));
    }
}
