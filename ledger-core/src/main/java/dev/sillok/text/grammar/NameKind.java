package dev.sillok.text.grammar;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a name is the name of. */
@SuppressWarnings("EnumOrdinal") // The weights know a class by its ordinal.
public enum NameKind {
    PERSON,
    /** A firm, an agency or any other organisation. */
    BODY,
    PLACE,
    /** A product, a building, a work or an event. */
    THING;

    /** A kind that scores this much less than the best is about ten times less likely, and is ruled out. */
    private static final int MARGIN = 28;

    private static final class Model {
        static final Weights KINDS = new Weights("names", values().length);
    }

    /** The kinds that the name which this word heads may be, going by its words and by what is said of it. */
    public static Set<NameKind> of(Word name) {
        int[] scores = Model.KINDS.scores(features(name));
        int best = Arrays.stream(scores).max().orElseThrow();
        Set<NameKind> kinds = EnumSet.allOf(NameKind.class);
        kinds.removeIf(kind -> scores[kind.ordinal()] < best - MARGIN);
        return kinds;
    }

    static Features features(Word name) {
        Token last = name.token();
        List<Word> before = name.dependents(Relation.MOD).toList();
        Token first = before.isEmpty() ? Token.EDGE : before.get(0).token();
        Token head = name.head().map(Word::token).orElse(Token.EDGE);
        int relation = name.relation().ordinal();
        int article = Features.flag(name.has(Relation.DET));
        return new Features()
                .with(last.word())
                .with(last.last3())
                .with(last.cluster(), Features.flag(before.isEmpty()))
                .with(first.word())
                .with(first.cluster())
                .with(first.last2(), last.classes())
                .with(last.shape(), last.classes(), first.classes(), before.size(), article)
                .with(relation, head.word())
                .with(relation, head.cluster())
                .with(
                        relation,
                        head.word(),
                        name.head()
                                .flatMap(Word::head)
                                .map(word -> word.token().word())
                                .orElse(0))
                .with(
                        relation,
                        head.word(),
                        name.head()
                                .flatMap(verb -> verb.dependent(Relation.ATTR, Relation.DOBJ))
                                .map(word -> word.token().cluster())
                                .orElse(0));
    }
}
