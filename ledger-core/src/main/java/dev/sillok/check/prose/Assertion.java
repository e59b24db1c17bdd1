package dev.sillok.check.prose;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Names;
import dev.sillok.text.Quantities;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Relation;
import dev.sillok.text.grammar.Tag;
import dev.sillok.text.grammar.Word;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A sentence that states something, with what the index needs to know of it.
 *
 * @param date when it was said; empty if that is not known
 * @param matter its stems, less those of its figures and dates
 * @param subject for "I" and "our", the speaker
 */
record Assertion(
        int number,
        Document document,
        String text,
        Optional<Party> speaker,
        String date,
        Set<String> matter,
        List<Party> names,
        Optional<Party> subject,
        Optional<Tenure> tenure) {
    /** What a party holds for a stretch of time, and seldom two of at once. Any words may tell of it. */
    enum Tenure {
        POST,
        PLACE
    }

    private static final Set<String> FIRST_PERSON = Set.of("i", "we", "my", "our");

    static Assertion of(int number, Document document, String text, String speaker, String date) {
        Optional<Party> voice =
                Optional.of(speaker).filter(name -> !name.isEmpty()).map(Party::named);
        List<Party> names = Names.of(text).stream()
                .filter(Names.Name::isParty)
                .map(name -> document.inFull(Party.of(name, text)))
                .toList();
        Parse parse = Parse.of(text);
        Optional<Party> subject = parse.subject().flatMap(head -> party(head, parse, document, voice));
        return new Assertion(number, document, text, voice, date, matterOf(text), names, subject, tenure(parse));
    }

    private static Optional<Party> party(Word head, Parse parse, Document document, Optional<Party> speaker) {
        if (FIRST_PERSON.contains(head.first().lower())) {
            return speaker;
        }
        // What a relative clause names is not the subject.
        int end = head.dependent(Relation.RELCL, Relation.ACL)
                .map(clause -> clause.first().start())
                .orElse(head.last().end());
        Optional<Party> name = Names.of(parse.text()).stream()
                .filter(one -> one.isParty() && head.first().start() < one.end() && one.start() < end)
                .findFirst()
                // "The Orlow bridge" is not the Orlow tram, nor Orlow.
                .map(one -> one.end() <= head.start()
                                && (head.tag() == Tag.NN || head.tag() == Tag.NNS)
                                && Character.isLowerCase(head.text().charAt(0))
                        ? Party.named(parse.text().substring(one.start(), head.end()))
                        : document.inFull(Party.of(one, parse.text())));
        if (name.isPresent()) {
            return name;
        }
        boolean pronoun = head.tag() == Tag.PRP || head.first().tag() == Tag.PRPS;
        if (pronoun || Names.opensWithStandIn(capitalised(parse.textOf(head)))) {
            return document.topic.or(() -> pronoun ? Optional.empty() : described(head, parse));
        }
        return head.tag().isNoun() ? described(head, parse) : Optional.empty();
    }

    private static Optional<Tenure> tenure(Parse parse) {
        Word verb = parse.root()
                .filter(root -> !root.has(Relation.DOBJ) && Times.lasts(parse.text()))
                .orElse(null);
        if (verb == null) {
            return Optional.empty();
        }
        // English leaves the article out before a post that has one holder: "was chair", "served as envoy".
        if (Stream.concat(verb.dependents(Relation.ATTR), after(verb, "as"))
                .anyMatch(noun -> noun.tag().isNoun() && !noun.has(Relation.DET, Relation.POSS))) {
            return Optional.of(Tenure.POST);
        }
        return after(verb, "in").filter(noun -> noun.tag().isName()).findAny().map(unused -> Tenure.PLACE);
    }

    private static Stream<Word> after(Word verb, String preposition) {
        return verb.dependents(Relation.PREP)
                .filter(word -> word.lower().equals(preposition))
                .flatMap(word -> word.dependents(Relation.POBJ));
    }

    private static Optional<Party> described(Word head, Parse parse) {
        return Optional.of(Party.described(parse.between(head.first(), head), head.text()));
    }

    private static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    static Set<String> matterOf(String text) {
        Set<String> matter = new LinkedHashSet<>(ContentWords.stems(text));
        Quantities.of(text).forEach(quantity -> matter.removeAll(ContentWords.stems(quantity.text())));
        Dates.of(text).forEach(date -> matter.removeAll(ContentWords.stems(date.text())));
        return matter;
    }

    /** Its matter, and the name that "it" or "she" stands for. */
    Set<String> terms() {
        Set<String> terms = new LinkedHashSet<>(matter);
        subject.filter(party -> !isOwnAffair()).ifPresent(party -> terms.addAll(party.stems()));
        tenure.map(Tenure::name).ifPresent(terms::add);
        terms.removeIf(ContentWords::isFigure);
        return terms;
    }

    /** Those and its title's, which are understood in it. */
    Set<String> understood() {
        Set<String> understood = terms();
        document.topic.filter(unused -> speaker.isEmpty()).ifPresent(party -> understood.addAll(party.stems()));
        return understood;
    }

    long wordsBeyond(Assertion other) {
        Set<String> understood = other.understood();
        understood.addAll(other.matter);
        return matter.stream().filter(stem -> !understood.contains(stem)).count();
    }

    /** Whether the speaker speaks of themselves, or of what is theirs. */
    boolean isOwnAffair() {
        return speaker.isPresent() && subject.equals(speaker);
    }

    boolean sharesTenureWith(Assertion other) {
        return tenure.isPresent() && tenure.equals(other.tenure);
    }

    /** Those that it names, and that its title does. */
    Stream<Party> cast() {
        return Stream.concat(names.stream(), document.billed.stream());
    }

    /** By that very name, or by its words where they are part of no longer one. */
    boolean mentions(Party party) {
        return cast().anyMatch(party::is)
                || (understood().containsAll(party.stems())
                        && names.stream()
                                .filter(party::sharesAWord)
                                .allMatch(name ->
                                        name.stems().size() < party.stems().size()
                                                && party.stems().containsAll(name.stems())));
    }
}
