package dev.sillok.text.discourse;

import static dev.sillok.text.grammar.Relation.CCOMP;
import static dev.sillok.text.grammar.Relation.DOBJ;
import static dev.sillok.text.grammar.Relation.NSUBJ;
import static dev.sillok.text.grammar.Relation.POBJ;

import dev.sillok.text.ContentWords;
import dev.sillok.text.grammar.NameKind;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Relation;
import dev.sillok.text.grammar.Word;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Remembers what the last sentences spoke of, and says what an anaphor stands for. As in centering theory, a reader
 * expects the subject to stay the subject, and hesitates only if the last sentence brought in a rival as its object.
 */
final class Referents {
    private static final int SENTENCES = 4;

    /** Nouns so general that they stand for any name of their kind. */
    private static final Map<NameKind, Set<String>> GENERAL = Map.of(
            NameKind.BODY,
                    ContentWords.stems(
                            "company firm business startup corporation organisation group manufacturer maker retailer vendor provider brand"),
            NameKind.PLACE, ContentWords.stems("city town village country nation region island"),
            NameKind.THING,
                    ContentWords.stems(
                            "product device tool platform app software library framework protocol drug vessel ship boat law bill update release film book project programme program scheme"));

    /**
     * @param continued whether its subject was an anaphor, which makes that the centre of the passage
     * @param objects those that could take the subject's place in the next sentence */
    private record Spoken(boolean continued, List<Mention> subjects, List<Mention> objects, List<Mention> others) {
        Stream<Mention> all() {
            return Stream.of(subjects, objects, others).flatMap(List::stream);
        }
    }

    /** The latest first. */
    private final Deque<Spoken> spoken = new ArrayDeque<>();

    private final Map<Integer, List<Spoken>> marks = new HashMap<>();
    /** Whether each person who has been called "he" or "she" was called "he". */
    private final Map<String, Boolean> calledHe = new HashMap<>();

    private final Spellings spellings;

    Referents(Spellings spellings) {
        this.spellings = spellings;
    }

    void forget() {
        spoken.clear();
        marks.clear();
    }

    /** Keeps what is known as a list of this depth begins, for each of its items to go on from. */
    void mark(int depth) {
        marks.put(depth, List.copyOf(spoken));
    }

    void rewind(int depth) {
        spoken.clear();
        spoken.addAll(marks.getOrDefault(depth, List.of()));
    }

    /** A heading or a label puts its topic first. */
    void offer(List<Mention> topics) {
        remember(new Spoken(false, topics, List.of(), List.of()));
    }

    /** @param meant what its subject stands for, if that is an anaphor */
    void hear(Parse sentence, List<Mention> meant) {
        Optional<Word> verb = sentence.root();
        boolean continued = !meant.isEmpty();
        List<Mention> subjects = continued
                ? meant
                : sentence.isClause()
                        ? mentions(sentence, subject(sentence).stream())
                        : subjects()
                                .findFirst()
                                .filter(last -> !last.isEmpty())
                                .orElseGet(() -> mentions(
                                        sentence,
                                        Stream.concat(sentence.subject().stream(), verb.stream())
                                                .limit(1)));
        // "Said that the mill…" brings in a subject, as "bought a van" or "bought Prewitt" brings in an object.
        Stream<Word> objects = verb.stream()
                .flatMap(root -> Stream.concat(
                        root.dependents(DOBJ)
                                .filter(object -> !root.lower().matches("ha(?:s|ve|d)")
                                        && (object.tag().isName()
                                                || (!continued
                                                        && object.first()
                                                                .lower()
                                                                .matches("an?")))),
                        root.dependents(CCOMP, Relation.ADVCL, Relation.CONJ)
                                .flatMap(clause -> clause.dependents(NSUBJ)
                                        .filter(other -> clause.is(CCOMP)
                                                || (clause.index() > root.index()
                                                        && other.tag().isName())))));
        Stream<Word> others = sentence.words().stream()
                .filter(word -> (word.is(NSUBJ, DOBJ, POBJ, Relation.POSS, Relation.APPOS, Relation.ROOT)
                                && word.tag().isNoun())
                        || (word.is(Relation.ATTR) && word.tag().isName() && !word.has(Relation.DET)));
        remember(new Spoken(continued, subjects, mentions(sentence, objects), mentions(sentence, others)));
    }

    /** In "When the mill closed, it had 40 staff", that is the mill. */
    private static Optional<Word> subject(Parse sentence) {
        return sentence.subject()
                .filter(pronoun -> pronoun.lower().matches("it|they|he|she"))
                .flatMap(pronoun -> sentence.words().subList(0, pronoun.index()).stream()
                        .filter(word -> word.is(NSUBJ))
                        .findFirst())
                .or(sentence::subject);
    }

    private void remember(Spoken sentence) {
        spoken.push(sentence);
        if (spoken.size() > SENTENCES) {
            spoken.removeLast();
        }
    }

    private List<Mention> mentions(Parse sentence, Stream<Word> heads) {
        return heads.flatMap(head -> Mention.of(head, sentence, spellings).stream())
                .toList();
    }

    /**
     * One if there is no doubt, several if there is, and none if nothing fits.
     *
     * @param acts whether the pronoun is the subject of an active verb, as people and firms are more often than things
     */
    List<Mention> forPronoun(String pronoun, boolean acts) {
        return switch (pronoun) {
            case "he", "she", "his", "her" -> {
                boolean he = pronoun.matches("he|his");
                List<Mention> found = latest(one -> !one.plural()
                        && one.kinds().contains(NameKind.PERSON)
                        && calledHe.getOrDefault(one.words(), he) == he);
                found.stream()
                        .filter(one -> found.size() == 1 && one.named())
                        .forEach(one -> calledHe.put(one.words(), he));
                yield found;
            }
            case "it", "its" -> {
                Predicate<Mention> fits = one -> !one.plural() && !one.isPerson();
                List<Mention> found = latest(fits);
                // One sentence on some detail may not have moved the centre.
                Stream<Mention> centre = spoken.stream()
                        .skip(1)
                        .limit(1)
                        .filter(Spoken::continued)
                        .flatMap(earlier -> earlier.subjects().stream());
                yield found.stream().anyMatch(Mention::named)
                                || spoken.isEmpty()
                                || spoken.element().continued()
                        ? found
                        : distinct(Stream.concat(found.stream(), centre.filter(fits.and(Mention::named))));
            }
            default -> {
                // People say "they" of a firm, and of a person whom they do not know.
                Predicate<Mention> agent = one -> one.named()
                        ? !one.isPerson()
                                && !calledHe.containsKey(one.words())
                                && one.kinds().contains(NameKind.BODY)
                        : one.isPerson();
                List<Mention> last =
                        subjects().limit(1).flatMap(List::stream).filter(agent).toList();

                Stream<Mention> earlier =
                        subjects().flatMap(List::stream).filter(agent).limit(acts ? 1 : 0);
                Stream<Mention> beside = spoken.stream()
                        .limit(1)
                        .flatMap(sentence -> sentence.objects().stream())
                        .filter(agent.and(Mention::named));
                yield distinct(
                        last.isEmpty()
                                ? Stream.concat(latest(Mention::plural).stream(), earlier)
                                : Stream.concat(last.stream(), beside));
            }
        };
    }

    /** The parties that were named of late. */
    List<Mention> named() {
        return distinct(spoken.stream().flatMap(Spoken::all).filter(Mention::named));
    }

    private Stream<List<Mention>> subjects() {
        return spoken.stream().map(Spoken::subjects);
    }

    private List<Mention> latest(Predicate<Mention> fits) {
        for (Spoken sentence : spoken) {
            List<Mention> found = distinct(Stream.concat(sentence.subjects().stream(), sentence.objects().stream())
                    .filter(fits));
            if (found.isEmpty()) {
                // What stands elsewhere in a sentence is too faint to be meant, unless it is someone or has a name.
                List<Mention> people =
                        distinct(sentence.others().stream().filter(fits).filter(Mention::isPerson));
                found = !people.isEmpty()
                        ? people
                        : distinct(Stream.concat(
                                        subjects()
                                                .skip(1)
                                                .limit(1)
                                                .flatMap(List::stream)
                                                .filter(Mention::named),
                                        sentence.others().stream().filter(Mention::named))
                                .filter(fits));
            }
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /**
     * What "the ferry" or "these funds" stands for.
     *
     * @param pointed whether it has "this" or "these", which may also point to something that has no name
     */
    List<Mention> forNoun(Word noun, boolean plural, boolean pointed) {
        Set<String> stem = ContentWords.stems(noun.text());
        Predicate<Mention> agrees = one -> one.plural() == plural && !stem.isEmpty();
        for (Spoken sentence : spoken) {
            List<Mention> called = distinct(
                    sentence.all().filter(agrees).filter(one -> one.nouns().containsAll(stem)));
            List<Mention> fuller = called.stream()
                    .filter(one ->
                            (one.named() && !ContentWords.stems(one.words()).equals(stem))
                                    || ((pointed || one.isNew())
                                            && ContentWords.stems(one.words()).size() > 2))
                    .toList();
            if (!fuller.isEmpty() || called.stream().anyMatch(Mention::isNew)) {
                return fuller;
            }
        }
        return GENERAL.entrySet().stream()
                .filter(general -> !stem.isEmpty() && general.getValue().containsAll(stem))
                .flatMap(general -> latest(agrees.and(one ->
                                one.named() && Spellings.isCapitalised(one.words()) && mayBe(one, general.getKey())))
                        .stream())
                .toList();
    }

    /** Products and their makers are named alike. */
    private static boolean mayBe(Mention name, NameKind kind) {
        return name.kinds().contains(kind)
                || (kind == NameKind.THING && name.kinds().contains(NameKind.BODY));
    }

    private static List<Mention> distinct(Stream<Mention> mentions) {
        var seen = new LinkedHashMap<String, Mention>();
        mentions.forEach(one -> seen.putIfAbsent(one.again().replaceFirst("^the ", ""), one));
        return seen.values().stream()
                .filter(one -> seen.values().stream().noneMatch(one::abbreviates))
                .toList();
    }

    static boolean isDemonstrative(Word word) {
        return word.lower().matches("this|these|that|those|such");
    }
}
