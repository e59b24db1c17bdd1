package dev.sillok.text.grammar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A word of a parsed sentence. With all that depends on it, it makes a phrase, which has no gaps. */
public final class Word {
    private final Token token;
    private final int index;
    private final Tag tag;
    private final Relation relation;
    private final List<Word> dependents = new ArrayList<>();
    private @Nullable Word head;

    Word(Token token, int index, Tag tag, Relation relation) {
        this.token = token;
        this.index = index;
        this.tag = tag;
        this.relation = relation;
    }

    void dependOn(Word other) {
        head = other;
        other.dependents.add(this);
    }

    Token token() {
        return token;
    }

    public String text() {
        return token.text();
    }

    /** In lower case, and with a straight apostrophe. */
    public String lower() {
        return token.text().toLowerCase(Locale.ROOT).replace('’', '\'');
    }

    public int index() {
        return index;
    }

    public int start() {
        return token.start();
    }

    public int end() {
        return token.end();
    }

    public Tag tag() {
        return tag;
    }

    public Relation relation() {
        return relation;
    }

    public boolean is(Relation... any) {
        return Arrays.asList(any).contains(relation);
    }

    /** Whether it has a letter or a digit. */
    public boolean isWordy() {
        return token.text().codePoints().anyMatch(Character::isLetterOrDigit);
    }

    public Optional<Word> head() {
        return Optional.ofNullable(head);
    }

    /** In the order of the sentence: those that have one of these relations, or all if none is given. */
    public Stream<Word> dependents(Relation... any) {
        return dependents.stream().filter(word -> any.length == 0 || word.is(any));
    }

    public Optional<Word> dependent(Relation... any) {
        return dependents(any).findFirst();
    }

    public boolean has(Relation... any) {
        return dependent(any).isPresent();
    }

    /** The first word of its phrase. */
    public Word first() {
        Word first = this;
        while (!first.dependents.isEmpty() && first.dependents.get(0).index < first.index) {
            first = first.dependents.get(0);
        }
        return first;
    }

    /** The last word of its phrase. */
    public Word last() {
        Word last = this;
        while (!last.dependents.isEmpty() && last.dependents.get(last.dependents.size() - 1).index > last.index) {
            last = last.dependents.get(last.dependents.size() - 1);
        }
        return last;
    }

    /** Whether it is a verb with a tense, its own or an auxiliary's. */
    public boolean isFinite() {
        return tag.isFinite() || (tag.isVerb() && dependents(Relation.AUX).anyMatch(aux -> aux.tag.isFinite()));
    }

    /** Whether it heads a clause with a subject and a tense. */
    public boolean isClause() {
        return isFinite() && has(Relation.NSUBJ, Relation.EXPL);
    }

    @Override
    public String toString() {
        return text() + "/" + tag + "/" + relation + (head == null ? "" : ">" + head.text());
    }
}
