package dev.sillok.check.prose;

import dev.sillok.check.prose.Difference.Kind;
import dev.sillok.ledger.Text;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.Side;
import dev.sillok.record.coherence.Merge.Reason;
import dev.sillok.text.ContentWords;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Two sentences that are worth the judge's time.
 *
 * @param one the general one of an exception, and the earlier one of a change
 * @param outcome what they are if they disagree
 */
record Pair(Assertion one, Assertion other, Sameness sameness, Difference difference, Outcome outcome) {
    private static final int MOST_ASSUMED = 2;
    private static final int MATTER_WORDS = 6;
    private static final int POINTED_WORDS = 3;

    static Optional<Pair> of(Assertion one, Assertion other) {
        return Sameness.of(one, other).flatMap(sameness -> {
            Clause ours = Clause.of(one.text());
            Clause theirs = Clause.of(other.text());
            if (ours.isOfAnotherNumber(theirs)) {
                return Optional.empty();
            }
            var pair = new Pair(one, other, sameness, Difference.between(ours, theirs), Outcome.CONTRADICTION);
            return pair.withOneObject(ours, theirs)
                    .or(() -> pair.isOfTwoParties() ? Optional.empty() : pair.inScope(ours, theirs))
                    .flatMap(found -> Timing.place(found, ours, theirs))
                    .filter(found -> Relevance.holds(found, ours, theirs))
                    // Only a contradiction is worth a question about names.
                    .filter(found -> found.outcome == Outcome.CONTRADICTION
                            || found.sameness.assumes().isEmpty());
        });
    }

    /** What one denies of "Kestwick Lines", the other may affirm of it as "Kestwick Shipping". */
    private Optional<Pair> withOneObject(Clause ours, Clause theirs) {
        if (difference.kind() != Kind.DENIAL || sameness.assumes().size() >= MOST_ASSUMED) {
            return Optional.empty();
        }
        return ours.object()
                .flatMap(first -> theirs.object()
                        .filter(second -> (first.named() || second.named())
                                && first.sharesAWord(second)
                                && !theirs.has(first.words())
                                && !ours.has(second.words()))
                        .map(second -> assuming(Sameness.assuming(
                                first,
                                second,
                                first.named() && second.named() ? Reason.SHARED_WORDS : Reason.DESCRIPTION))));
    }

    /** A contradiction has one point of difference. If each also names a party that the other does not, they speak of two. */
    private boolean isOfTwoParties() {
        return difference.kind() != Kind.WORDS
                && !strangers(one, other).isEmpty()
                && !strangers(other, one).isEmpty();
    }

    private List<Party> strangers(Assertion here, Assertion there) {
        return here.names().stream()
                .filter(name -> !there.mentions(name)
                        && there.names().stream()
                                .noneMatch(known -> known.kinship(name).isPresent())
                        && sameness.assumes().stream()
                                .noneMatch(alias -> List.of(
                                                alias.name().value(),
                                                alias.other().value())
                                        .contains(name.words())))
                .toList();
    }

    /** A narrower case is an exception, and two cases that are narrowed in different ways never meet. */
    private Optional<Pair> inScope(Clause ours, Clause theirs) {
        if (difference.kind() == Kind.WORDS || difference.kind() == Kind.DATE) {
            return Optional.of(this);
        }
        boolean first = !ours.qualifiers(theirs).isEmpty();
        boolean second = !theirs.qualifiers(ours).isEmpty();
        if (first && second) {
            return Optional.empty();
        }
        Pair narrowed = (first ? reversed() : this).as(Outcome.EXCEPTION);
        // The general one says nothing more than the other, but for its verb.
        return Optional.of((first || second) && narrowed.one.wordsBeyond(narrowed.other) <= 1 ? narrowed : this);
    }

    /** It is the likelier to bear on all that the other says. */
    Assertion longer() {
        return one.text().length() < other.text().length() ? other : one;
    }

    Assertion shorter() {
        return one.text().length() < other.text().length() ? one : other;
    }

    /** The words that both say of their subject. */
    List<String> shared() {
        Set<String> subject = ContentWords.stems(sameness.subject());
        return ContentWords.of(one.text()).stream()
                .filter(word -> one.matter().contains(word.stem())
                        && other.matter().contains(word.stem())
                        && !(sameness.named() && subject.contains(word.stem())))
                .map(ContentWords.Word::text)
                .distinct()
                .toList();
    }

    /** Whether they give two posts, or two places, and code has nothing more exact to point to. */
    boolean isOfTwoTenures() {
        return one.sharesTenureWith(other) && !difference.isExact();
    }

    /** The words of the shorter that the longer lacks. */
    long ownWords() {
        return shorter().wordsBeyond(longer());
    }

    /** Whether the shorter is one plain clause about a named subject, with few words that the longer lacks. */
    boolean isPointed() {
        return outcome == Outcome.CONTRADICTION
                && sameness.named()
                && ownWords() <= POINTED_WORDS
                && Clause.of(shorter().text()).isSimple();
    }

    PairRuled ruling() {
        return new PairRuled(
                outcome,
                side(one, difference.one()),
                side(other, difference.other()),
                difference.kind() == Kind.DENIAL,
                Text.of(sameness.subject()),
                Text.of(shared().stream()
                        .filter(word -> !sameness.subject().contains(word))
                        .limit(MATTER_WORDS)
                        .collect(Collectors.joining(" "))),
                sameness.assumes());
    }

    private static Side side(Assertion assertion, List<String> differs) {
        String time = Times.of(assertion.text()).map(Times::first).orElse(assertion.date());
        return new Side(
                assertion.number(),
                Text.of(time),
                differs.stream().map(Text::of).toList());
    }

    private Pair assuming(Sameness more) {
        return new Pair(one, other, sameness.and(more), difference, outcome);
    }

    Pair as(Outcome then) {
        return new Pair(one, other, sameness, difference, then);
    }

    Pair reversed() {
        var turned = new Difference(difference.kind(), difference.other(), difference.one());
        return new Pair(other, one, sameness, turned, outcome);
    }
}
