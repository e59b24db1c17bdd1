package dev.sillok.text.grammar;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;

/**
 * Gives each word its part of speech, from left to right, and twice. The second pass knows what lies ahead, and so can
 * tell that "seats" must be the verb of "The ferry seats 240", which has no other.
 */
@SuppressWarnings("EnumOrdinal") // The weights know a class by its ordinal.
final class Tagger {
    static final List<Tag> TAGS = List.of(Tag.values());

    /** By how much a verb may have lost: it was at least a twentieth as likely. */
    private static final int SECOND_HEARING = 36;

    private Tagger() {}

    private static final class Model {
        static final Weights FIRST = new Weights("first-tags", TAGS.size());
        static final Weights SECOND = new Weights("tags", TAGS.size());
    }

    /** The ordinals of the tags. */
    static int[] tag(List<Token> tokens) {
        int[] draft =
                pass(tokens, new int[0], (features, at) -> Model.FIRST.choose(features, tag -> mayBe(tokens, at, tag)));
        int[] doubts = new int[tokens.size()];
        int[] verbs = new int[tokens.size()];
        int[] tags = pass(tokens, draft, (features, at) -> {
            int[] scores = Model.SECOND.scores(features);
            int best = Weights.best(scores, tag -> mayBe(tokens, at, tag));
            verbs[at] = Weights.best(scores, tag -> TAGS.get(tag).isFinite());
            doubts[at] = scores[best] - scores[verbs[at]];
            return best;
        });
        if (tag(tags, tags.length - 1) != Tag.STOP.ordinal()
                || IntStream.of(tags).anyMatch(tag -> TAGS.get(tag).isFinite() || tag == Tag.VB.ordinal())) {
            return tags;
        }
        // What ends like a sentence mostly has a verb, so the word that came nearest gets another hearing.
        return IntStream.range(1, tags.length - 1)
                .filter(at -> doubts[at] < SECOND_HEARING
                        && (tokens.get(at).classes() & Lexicon.VERB) != 0
                        && TAGS.get(tags[at - 1]).isNoun())
                .boxed()
                .min(Comparator.comparingInt(at -> doubts[at]))
                .map(verb -> pass(
                        tokens,
                        draft,
                        (features, at) -> at.equals(verb)
                                ? verbs[at]
                                : Model.SECOND.choose(
                                        features, tag -> !TAGS.get(tag).isFinite())))
                .orElse(tags);
    }

    /** A rare noun is easily taken for a verb. It is none if the dictionary has it only as a noun, or lacks it and has the next word as a verb. */
    private static boolean mayBe(List<Token> tokens, int at, int tag) {
        Token token = tokens.get(at);
        boolean unknown = token.classes() == 0
                && token.text().length() > 4
                && (Token.at(tokens, at + 1).classes() & Lexicon.VERB) != 0;
        return !(token.classes() == Lexicon.NOUN ? TAGS.get(tag).isFinite() : unknown && tag == Tag.VBZ.ordinal());
    }

    /** @param draft the tags of the pass before, or none */
    static int[] pass(List<Token> tokens, int[] draft, ToIntBiFunction<Features, Integer> choose) {
        int[] tags = new int[tokens.size()];
        int[] ahead = landmarks(draft);
        int behind = -1;
        for (int at = 0; at < tags.length; at++) {
            Features features = features(tokens, tags, at, behind);
            if (draft.length > 0) {
                lookAhead(features, tokens.get(at), draft, at, tag(tags, at - 1), behind, ahead[at]);
            }
            tags[at] = choose.applyAsInt(features, at);
            behind = isLandmark(tags[at]) ? tags[at] : behind;
        }
        return tags;
    }

    private static Features features(List<Token> tokens, int[] tags, int at, int behind) {
        Token token = tokens.get(at);
        Token before = Token.at(tokens, at - 1);
        Token after = Token.at(tokens, at + 1);
        int last = tag(tags, at - 1);
        return new Features()
                .with(token.word())
                .with(token.stem())
                .with(token.last2())
                .with(token.last3())
                .with(token.cluster())
                .with(token.classes(), token.last2())
                .with(token.classes(), token.shape(), last)
                .with(token.classes(), after.classes(), after.last2())
                .with(token.shape(), Features.flag(at == 0), token.classes())
                .with(before.shape(), token.shape(), after.shape())
                .with(last, tag(tags, at - 2))
                .with(last, token.word())
                .with(last, token.last2())
                .with(last, behind)
                .with(before.word())
                .with(before.cluster())
                .with(before.word(), token.last2())
                .with(Token.at(tokens, at - 2).word())
                .with(after.word())
                .with(after.last2())
                .with(after.cluster())
                .with(token.word(), after.word())
                .with(Token.at(tokens, at + 2).word());
    }

    private static void lookAhead(
            Features features, Token token, int[] draft, int at, int last, int behind, int ahead) {
        int next = tag(draft, at + 1);
        int stop = tag(draft, draft.length - 1) == Tag.STOP.ordinal() ? 1 : 0;
        features.with(next, tag(draft, at + 2))
                .with(last, next)
                .with(token.word(), next)
                .with(token.last2(), token.classes(), next)
                .with(behind, ahead, stop, token.classes(), token.last2())
                .with(behind, ahead, stop, last, draft[at])
                .with(behind, ahead, stop, next, draft[at]);
    }

    /** For each word, the next tag that shows a clause: a verb with a tense, or what may open another clause. */
    private static int[] landmarks(int[] tags) {
        int[] ahead = new int[tags.length];
        int next = -1;
        for (int at = tags.length - 1; at >= 0; at--) {
            ahead[at] = next;
            next = isLandmark(tags[at]) ? tags[at] : next;
        }
        return ahead;
    }

    private static boolean isLandmark(int ordinal) {
        Tag tag = TAGS.get(ordinal);
        return tag.isFinite() || tag == Tag.VB || tag == Tag.WDT || tag == Tag.WP || tag == Tag.COLON;
    }

    static int tag(int[] tags, int at) {
        return at < 0 || at >= tags.length ? -1 : tags[at];
    }
}
