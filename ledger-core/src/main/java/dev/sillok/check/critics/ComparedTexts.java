package dev.sillok.check.critics;

import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import dev.sillok.text.Names;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a critic reviews: a statement, a passage's sentences and the judge's answer. Each text is parsed once. */
final class ComparedTexts {
    /**
     * @param index its place in the passage
     * @param stems of its own words
     * @param understood those and the stems of its setting
     */
    record Line(
            int index,
            String text,
            String setting,
            Set<String> stems,
            Set<String> understood,
            List<Quantity> quantities,
            List<Moment> dates,
            List<Names.Name> names) {
        static Line of(int index, Sentence sentence) {
            String text = sentence.text();
            Set<String> stems = ContentWords.stems(text);
            Set<String> understood = new HashSet<>(stems);
            understood.addAll(ContentWords.stems(sentence.setting()));
            return new Line(
                    index,
                    text,
                    sentence.setting(),
                    stems,
                    understood,
                    Quantities.of(text),
                    Dates.of(text),
                    Names.of(text));
        }

        /** What it is about: its stems, less those of its figures and dates. */
        Set<String> matter() {
            Set<String> matter = new HashSet<>(stems);
            quantities.forEach(quantity -> matter.removeAll(ContentWords.stems(quantity.text())));
            dates.forEach(date -> matter.removeAll(ContentWords.stems(date.text())));
            return matter;
        }
    }

    /** The share of the matter that brings a sentence near it. */
    static final double NEAR = 0.5;

    /** A name among this many first characters is probably the subject. */
    private static final int OPENING = 20;

    final Critics.Question question;
    final Critics.Answer answer;
    final Line claim;

    /** Never empty. */
    final List<Line> lines = new ArrayList<>();

    /** The matter: what the statement is about, as its stems less those of its figures and dates. */
    final Set<String> matter;

    ComparedTexts(Critics.Question question, Critics.Answer answer) {
        this.question = question;
        this.answer = answer;
        claim = Line.of(-1, new Sentence(ActorCritic.withoutRivals(question.statement()), ""));
        question.passage().forEach(sentence -> lines.add(Line.of(lines.size(), sentence)));
        matter = claim.matter();
    }

    /** The share of the matter that is among these stems. */
    double share(Set<String> stems) {
        return (double) matter.stream().filter(stems::contains).count() / Math.max(1, matter.size());
    }

    /** The sentence that has most of the matter, its own words counting for more than those of its setting. */
    Line closest() {
        return Collections.max(lines, Comparator.comparingDouble(this::closeness));
    }

    /** The sentences that assert something with all of the matter's words. */
    List<Line> onTheSameMatter() {
        return nearTheMatter().stream()
                .filter(line -> share(line.understood()) == 1)
                .toList();
    }

    /** Those with a good share of them, closest first. None is about another year's figures or another subject. */
    List<Line> nearTheMatter() {
        return lines.stream()
                .filter(line -> share(line.understood()) >= NEAR && share(line.stems()) > 0)
                .filter(line -> !ContentWords.isQuestion(line.text()) && !bringsInAnother(line))
                .filter(line -> Siblings.label(this, line).isEmpty())
                .filter(line -> claim.quantities().isEmpty() || !isOfAnotherYear(line))
                .sorted(Comparator.comparingDouble(this::closeness).reversed())
                .toList();
    }

    private double closeness(Line line) {
        return 2 * share(line.understood()) + share(line.stems());
    }

    /** "Its rival, Kestwick, has 95" has the claim's name only in its setting, and is about someone else. */
    boolean bringsInAnother(Line line) {
        return claim.names().stream().noneMatch(name -> line.stems().containsAll(name.stems()))
                && line.names().stream()
                        .anyMatch(name -> name.sure()
                                && name.start() < OPENING
                                && claim.names().stream().noneMatch(name::mayBe));
    }

    boolean isOfAnotherYear(Line line) {
        List<Moment> claimed =
                years(claim).stream().filter(date -> !date.loose()).toList();
        List<Moment> given = years(line);
        return !claimed.isEmpty()
                && !given.isEmpty()
                && claimed.stream().noneMatch(date -> given.stream().anyMatch(date::sameYear));
    }

    /** Every stem of the passage, its titles included. */
    Set<String> stems() {
        return lines.stream().flatMap(line -> line.understood().stream()).collect(Collectors.toSet());
    }

    /** All that a reader finds in the sentences and their settings. */
    <T> List<T> all(Function<String, List<T>> reader) {
        return lines.stream()
                .flatMap(line -> Stream.of(line.text(), line.setting()))
                .distinct()
                .flatMap(text -> reader.apply(text).stream())
                .toList();
    }

    static List<Moment> years(Line line) {
        return line.dates().stream().filter(date -> date.year() > 0).toList();
    }
}
