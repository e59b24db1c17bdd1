package dev.sillok.text.grammar;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A sentence, or a piece of one, as a tree of words. It is a model's guess, so a rule that uses it must fail safe. */
public record Parse(String text, List<Word> words) {
    public static Parse of(String text) {
        List<Token> tokens = Token.in(text);
        int[] tags = Tagger.tag(tokens);
        Parser parser = Parser.parse(tokens, tags);
        List<Word> words = IntStream.range(0, tags.length)
                .mapToObj(at -> new Word(tokens.get(at), at, Tagger.TAGS.get(tags[at]), parser.relation(at)))
                .toList();
        words.stream()
                .filter(word -> !word.is(Relation.ROOT))
                .forEach(word -> word.dependOn(words.get(parser.heads[word.index()])));
        return new Parse(text, words);
    }

    /** The parts of speech alone, which take less time. */
    public static List<Tag> tags(String text) {
        return IntStream.of(Tagger.tag(Token.in(text)))
                .mapToObj(Tagger.TAGS::get)
                .toList();
    }

    /** Empty if the text is blank. */
    public Optional<Word> root() {
        return words.stream().filter(word -> word.is(Relation.ROOT)).findFirst();
    }

    /** Whether it has a subject and a verb with a tense. */
    public boolean isClause() {
        return root().filter(Word::isClause).isPresent();
    }

    public Optional<Word> subject() {
        return root().flatMap(root -> root.dependent(Relation.NSUBJ));
    }

    /** A word with all that depends on it. */
    public List<Word> phrase(Word head) {
        return words.subList(head.first().index(), head.last().index() + 1);
    }

    /** As it is written, from one word to another. */
    public String between(Word first, Word last) {
        return text.substring(first.start(), last.end());
    }

    public String textOf(Word head) {
        return between(head.first(), head.last());
    }
}
