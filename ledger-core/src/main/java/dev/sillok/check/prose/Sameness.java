package dev.sillok.check.prose;

import dev.sillok.ledger.Text;
import dev.sillok.record.ProseEvent.Alias;
import dev.sillok.record.coherence.Merge.Reason;
import dev.sillok.text.Names;
import dev.sillok.text.grammar.Lexicon;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * That two sentences are about one subject, and in one voice.
 *
 * @param assumes the names that must be one for that to be so
 */
record Sameness(String subject, boolean named, List<Alias> assumes) {
    /** Texts that share this much of their casts tell one story, in which "the suspect" is one person. */
    private static final double ONE_STORY = 1.0 / 3;

    static Optional<Sameness> of(Assertion one, Assertion other) {
        if (one.speaker().isEmpty() || other.speaker().isEmpty()) {
            // A speaker's word never conflicts with the record's.
            return one.speaker().equals(other.speaker()) ? subjects(one, other) : Optional.empty();
        }
        return speakers(
                        one.speaker().get(),
                        other.speaker().get(),
                        one.document().isInSeriesWith(other.document()))
                .flatMap(voice -> one.isOwnAffair() || other.isOwnAffair()
                        ? Optional.of(voice).filter(unused -> !isOfAnother(one, other) && !isOfAnother(other, one))
                        : subjects(one, other).map(voice::and));
    }

    private static boolean isOfAnother(Assertion one, Assertion other) {
        return !one.isOwnAffair()
                && one.subject()
                        .filter(party -> party.named() && !other.mentions(party))
                        .isPresent();
    }

    private static Optional<Sameness> speakers(Party one, Party other, boolean series) {
        long unsigned = Stream.of(one, other)
                .filter(party -> party.words().startsWith(ProseScan.UNSIGNED))
                .count();
        if (unsigned > 0) {
            boolean same = (series && unsigned == 2) || one.words().equals(other.words());
            return Optional.of(same ? plain(one) : assuming(one, other, Reason.DESCRIPTION));
        }
        return names(one, other);
    }

    private static Optional<Sameness> names(Party one, Party other) {
        return one.is(other) ? Optional.of(plain(one)) : one.kinship(other).map(reason -> assuming(one, other, reason));
    }

    private static Optional<Sameness> subjects(Assertion one, Assertion other) {
        if (isOffTopic(one, other) || isOffTopic(other, one)) {
            return Optional.empty();
        }
        Optional<Party> shared = Stream.of(
                        one.subject().filter(Party::named).filter(other::mentions),
                        other.subject().filter(Party::named).filter(one::mentions))
                .flatMap(Optional::stream)
                .findFirst();
        if (shared.isPresent()) {
            return shared.map(Sameness::plain);
        }
        if (one.subject().isEmpty() || other.subject().isEmpty()) {
            return described(one, other).or(() -> described(other, one));
        }
        Party ours = one.subject().get();
        Party theirs = other.subject().get();
        if (ours.named() && theirs.named()) {
            return names(ours, theirs);
        }
        if (ours.named() || theirs.named()) {
            return ours.named() ? describes(other, one) : describes(one, other);
        }
        return described(one, other).or(() -> described(other, one));
    }

    /** One is about a party that the other does not know, in a text whose title names another. */
    private static boolean isOffTopic(Assertion one, Assertion other) {
        return one.subject()
                        .filter(party -> party.named()
                                && !other.document().knows(party)
                                && other.cast().noneMatch(party::sharesAWord))
                        .isPresent()
                && other.document()
                        .topic
                        .filter(topic -> one.cast().noneMatch(topic::sharesAWord) && !one.mentions(topic))
                        .isPresent()
                && other.subject().filter(Party::named).isPresent();
    }

    /** "The governor" may be anyone, so the rest of the two sentences must be alike. */
    private static Optional<Sameness> describes(Assertion vague, Assertion exact) {
        Party description = vague.subject().orElseThrow();
        Party name = exact.subject().orElseThrow();
        String words = description.words().toLowerCase(Locale.ROOT);
        List<String> said = vague.matter().stream()
                .filter(stem -> !description.stems().contains(stem))
                .toList();
        boolean alike = !said.isEmpty() && exact.matter().containsAll(said);
        boolean fits = Lexicon.mayBePerson(words.substring(words.lastIndexOf(' ') + 1))
                || name.stems().contains(description.head())
                || Names.opensWithStandIn(description.words());
        return words.startsWith("the ") && alike && fits
                ? Optional.of(assuming(name, description, Reason.DESCRIPTION))
                : Optional.empty();
    }

    /** The other speaks of what this one's subject is described as. */
    private static Optional<Sameness> described(Assertion one, Assertion other) {
        Party subject = one.subject()
                .filter(party -> !party.named() && other.matter().contains(party.head()))
                .orElse(null);
        if (subject == null) {
            return Optional.empty();
        }
        Document ours = one.document();
        Document theirs = other.document();
        boolean oneStory = one.speaker().isPresent()
                || !ours.namesAnyone()
                || !theirs.namesAnyone()
                || ours.castShared(theirs) >= ONE_STORY;
        if (oneStory) {
            return Optional.of(plain(subject));
        }
        // "The sea wall" says more of which is meant than "the suspect" does.
        return subject.stems().size() > 1 && other.matter().containsAll(subject.stems())
                ? Optional.of(assuming(in(subject, ours), in(subject, theirs), Reason.DESCRIPTION))
                : Optional.empty();
    }

    private static Party in(Party description, Document document) {
        return Party.named(description.words() + " (in " + document.id + ")");
    }

    private static Sameness plain(Party party) {
        return new Sameness(party.words(), party.named(), List.of());
    }

    static Sameness assuming(Party one, Party other, Reason reason) {
        return new Sameness(
                one.words(), one.named(), List.of(new Alias(Text.of(one.words()), Text.of(other.words()), reason)));
    }

    boolean isUnsigned() {
        return assumes.stream()
                .flatMap(alias -> Stream.of(alias.name(), alias.other()))
                .anyMatch(name -> name.value().startsWith(ProseScan.UNSIGNED));
    }

    Sameness and(Sameness more) {
        return new Sameness(
                subject,
                named,
                Stream.concat(assumes.stream(), more.assumes.stream()).toList());
    }
}
