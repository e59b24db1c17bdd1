package dev.sillok.text.discourse;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.HeadingDate;
import dev.sillok.text.Names;
import dev.sillok.text.blocks.Wording;
import dev.sillok.text.grammar.Lexicon;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The topics that a sentence stands under, and which of them it needs so as to stand alone. */
final class Topics {
    /** The level of a list's lead-in or label is this and its depth, which puts it under every heading. */
    static final int LISTS = 100;

    /** More would bury the claim. */
    private static final int MOST = 2;

    private static final int FEW_WORDS = 4;

    private final TreeMap<Integer, Topic> open = new TreeMap<>();
    private final Spellings spellings;

    /** A long title, which is the last resort. */
    private Optional<Topic> title = Optional.empty();

    Topics(Spellings spellings) {
        this.spellings = spellings;
    }

    void enter(int level, Topic topic) {
        leave(level);
        open.put(level, topic);
    }

    void leave(int level) {
        open.tailMap(level).clear();
    }

    void title(Topic topic) {
        title = Optional.of(topic);
    }

    /** The innermost first. */
    private Stream<Topic> having(Function<Topic, String> part) {
        return open.descendingMap().values().stream()
                .filter(topic -> !part.apply(topic).isEmpty());
    }

    /** What a pronoun stands for if no sentence offers anything. */
    Optional<Topic> nearest() {
        return having(Topic::name)
                .findFirst()
                .or(() -> having(Topic::words).findFirst())
                .or(this::namingTitle);
    }

    private Optional<Topic> namingTitle() {
        return title.filter(topic -> !topic.name().isEmpty());
    }

    /**
     * @param claim with any label or lead-in that it has
     * @param body what follows those
     * @param item whether it stands in a list
     */
    String around(String claim, Parse body, boolean item) {
        boolean labelled = !claim.equals(body.text());
        Set<String> stems = ContentWords.stems(claim);
        List<String> before = new ArrayList<>(hasOwnSubject(body) ? List.of() : subjects(claim, body, stems, labelled));
        if (item) {
            govern(before, stems, !labelled && isFragment(body), claim);
        }
        having(Topic::period)
                .findFirst()
                .filter(unused -> isUndated(claim, body))
                .ifPresent(topic -> before.add(period(topic)));
        return before.isEmpty()
                ? claim
                : String.join(", ", before) + (labelled && Labels.end(claim) > 0 ? ", " : ": ") + claim;
    }

    /** Under "Banned on the Heron", neither "Dogs" nor "Heron: Dogs" is what the author said. */
    private void govern(List<String> subjects, Set<String> stems, boolean fragment, String claim) {
        // What is long and ends in a stop, or has a verb, may be a sentence that the parser missed.
        boolean bare = fragment
                && (Wording.words(claim).size() <= FEW_WORDS
                        || !(Wording.endsLikeSentence(claim) || Wording.hasVerb(claim)));
        Optional.ofNullable(open.lowerEntry(LISTS))
                .map(Map.Entry::getValue)
                .or(() -> title)
                .filter(topic -> bare || Topic.denies(topic.governor(), fragment))
                .filter(topic -> !stems.containsAll(ContentWords.stems(topic.governor())))
                .filter(topic -> !subjects.contains(topic.governor()))
                .ifPresent(topic -> {
                    subjects.remove(topic.name());
                    subjects.add(topic.governor());
                });
    }

    private static boolean isFragment(Parse body) {
        return !body.isClause()
                && body.root().filter(verb -> verb.tag() == Tag.VB).isEmpty();
    }

    private List<String> subjects(String claim, Parse body, Set<String> stems, boolean labelled) {
        var subjects = new ArrayList<String>();
        // A claim that names the party of an inner heading needs no outer one. A label, or an acronym, may be no party.
        having(Topic::name)
                .takeWhile(topic -> !topic.isNamedBy(stems)
                        || !isParty(topic)
                        || open.tailMap(LISTS).containsValue(topic))
                .filter(topic -> !topic.isNamedBy(stems))
                .limit(MOST)
                .forEach(topic -> {
                    if (subjects.stream().noneMatch(inner -> topic.isNamedBy(ContentWords.stems(inner)))) {
                        subjects.add(0, topic.name());
                    }
                });
        boolean fragment = isFragment(body);
        boolean nameless = Names.of(claim).stream()
                .noneMatch(name -> name.sure()
                        && spellings.isName(name.text().split("[ -]", 2)[0])
                        && !name.text().matches("\\p{Lu}+"));
        boolean adrift = (fragment && (!labelled || Wording.words(body.text()).size() <= FEW_WORDS))
                || body.subject()
                        .filter(word -> word.tag() == Tag.PRP || Referents.isDemonstrative(word.first()))
                        .filter(word -> !word.lower().matches("you|we|i"))
                        .isPresent()
                || (nameless
                        && (Wording.hasFigure(body.text())
                                || Wording.words(claim).size() < 3));
        boolean named = having(Topic::name).findAny().isPresent();
        int plain = named
                ? fragment && !labelled && !subjects.isEmpty() ? 1 : 0
                : adrift && (nameless || !labelled || Wording.words(claim).size() <= FEW_WORDS) ? MOST : 0;
        int at = subjects.size();
        having(Topic::words)
                .takeWhile(topic -> topic.name().isEmpty())
                .limit(plain)
                .filter(topic -> !stems.containsAll(ContentWords.stems(topic.words())))
                .forEach(topic -> subjects.add(at, topic.words()));
        if (!labelled && subjects.size() < MOST && !named && isBarePredicate(body)) {
            // A long heading is a poor subject, and still better than none.
            having(Topic::whole)
                    .filter(topic -> topic.words().isEmpty())
                    .findFirst()
                    .filter(topic -> !stems.containsAll(ContentWords.stems(topic.whole())))
                    .ifPresent(topic -> subjects.add(0, topic.whole()));
        }
        namingTitle()
                .filter(topic -> adrift && !named && subjects.isEmpty() && !topic.isNamedBy(stems))
                .ifPresent(topic -> subjects.add(topic.name()));
        return subjects;
    }

    /** "Requires a furnace." */
    private static boolean isBarePredicate(Parse body) {
        return body.root()
                .filter(verb -> verb.tag() == Tag.VBZ && verb.index() <= 1 && !verb.isClause())
                .isPresent();
    }

    private static boolean isParty(Topic topic) {
        return Wording.words(topic.name()).stream()
                .anyMatch(word -> word.matches("\\p{Lu}\\p{Ll}++") && !Lexicon.isCommon(word.toLowerCase(Locale.ROOT)));
    }

    /** An acronym with an article or a figure, as in "the SDK" or "EBIT rose 4%", is more often a common noun than a name. */
    private boolean hasOwnSubject(Parse body) {
        return body.isClause()
                && body.subject().stream()
                        .flatMap(subject ->
                                body.phrase(subject).stream().filter(word -> word.index() <= subject.index()))
                        .filter(word -> word.index() == 0
                                ? spellings.isName(word.text()) && word.tag().isNoun()
                                : Spellings.isCapitalised(word.text())
                                        && word.tag().isName())
                        .map(Word::text)
                        .anyMatch(name -> !name.matches("\\p{Lu}+")
                                || (body.subject().orElseThrow().first().tag() != Tag.DT
                                        && body.words().stream().noneMatch(word -> word.tag() == Tag.CD)));
    }

    /** What is said in the present tense, with no figure, holds whatever the period. */
    private static boolean isUndated(String claim, Parse body) {
        return Dates.of(claim).isEmpty()
                && HeadingDate.of(claim).isEmpty()
                && (Wording.hasFigure(body.text())
                        || Wording.words(body.text()).size() <= FEW_WORDS
                        || body.words().stream().anyMatch(word -> word.tag() == Tag.VBD));
    }

    /** A quarter or a month takes its year from further out. */
    private String period(Topic topic) {
        return topic.period().matches(".*\\d{4}")
                ? topic.period()
                : topic.period()
                        + having(Topic::period)
                                .map(Topic::period)
                                .filter(year -> year.matches("\\d{4}"))
                                .findFirst()
                                .map(year -> " " + year)
                                .orElse("");
    }
}
