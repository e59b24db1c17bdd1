package dev.sillok.text.grammar;

/**
 * Knows of each English word whether it can be a noun, a verb, an adjective or an adverb, and a cluster of words that are
 * used like it. So a word that the models never met is read like those that they did.
 */
public final class Lexicon {
    /** A bit for each of the four. */
    static final int CLASSES = 0;

    static final int CLUSTER = 1;

    static final int NOUN = 1;
    static final int VERB = 2;
    private static final int ADJECTIVE = 4;

    /** 1 if it is mostly written with a capital, -1 if it is mostly not, and 0 if it is too rare to tell. */
    private static final int CAPITAL = 2;

    /** 1 if it is a noun for a person. */
    private static final int PERSON = 3;

    private Lexicon() {}

    private static final class Model {
        static final Weights WORDS = new Weights("lexicon", 4);
    }

    /** Whether it is an ordinary word, as "harbour" is, and "norway" and "orlow" are not. */
    public static boolean isCommon(String lowerCase) {
        int[] entry = entry(lowerCase);
        return entry[CAPITAL] < 0 || (entry[CAPITAL] == 0 && entry[CLASSES] != 0);
    }

    public static boolean isNoun(String lowerCase) {
        return (entry(lowerCase)[CLASSES] & NOUN) != 0;
    }

    public static boolean isVerb(String lowerCase) {
        return (entry(lowerCase)[CLASSES] & VERB) != 0;
    }

    public static boolean isAdjective(String lowerCase) {
        return (entry(lowerCase)[CLASSES] & ADJECTIVE) != 0;
    }

    public static boolean isPerson(String lowerCase) {
        return entry(lowerCase)[PERSON] == 1;
    }

    /** Also by an ending that a noun for a thing may have too. */
    public static boolean mayBePerson(String lowerCase) {
        return isPerson(lowerCase) || lowerCase.matches(".*(?:[eo]r|(?:sid|g|li)ent|ist|man|person|ee|ian)");
    }

    /** All are 0 for a word that it does not know. */
    static int[] entry(String lowerCase) {
        return Model.WORDS.scores(key(lowerCase));
    }

    static Features key(String lowerCase) {
        return new Features().with(lowerCase.hashCode());
    }
}
