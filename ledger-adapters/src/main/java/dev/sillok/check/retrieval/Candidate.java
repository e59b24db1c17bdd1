package dev.sillok.check.retrieval;

import dev.sillok.snapshot.Atom;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Tidy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An atom that may go into a passage.
 *
 * @param stems the stems of its own words
 * @param fellows the other atoms of its index
 */
record Candidate(Snapshot source, int index, String text, Set<String> stems, Candidates fellows) {
    static final Comparator<Candidate> IN_READING_ORDER =
            Comparator.<Candidate>comparingInt(c -> c.source().number()).thenComparingInt(Candidate::index);

    private static final Pattern DENIAL =
            Pattern.compile("(?:But |However, )?(?i:that|this|these|those|it|the (?:claim|report|story|rumou?r)s?)\\b"
                    + ".{0,40}\\b(?:false|untrue|wrong|incorrect|not true|myth|hoax|denied|retracted|withdrawn)\\b");

    private static final Pattern NESTED_FIELD = Pattern.compile("([^:]{1,80}) [^: ]{1,30}: .{1,40}");
    private static final int MOST_SIBLINGS = 12;

    static String text(Snapshot source, Atom atom) {
        return Tidy.of(source.text().slice(atom.start(), atom.end()));
    }

    boolean repeats(Candidate other) {
        return source.number() == other.source.number() && text.equals(other.text);
    }

    /** By place alone: a snapshot's own equality would compare all of its atoms. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Candidate candidate && IN_READING_ORDER.compare(this, candidate) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * source.number() + index;
    }

    Atom atom() {
        return source.atoms().get(index);
    }

    /** It names a topic, a column or a speaker, and asserts nothing by itself. */
    boolean isHeading() {
        return atom().role().isHeading() || atom().role() == Atom.Role.SPEAKER || atom().role() == Atom.Role.HEADER;
    }

    Span span() {
        return source.span(atom());
    }

    /** Itself, with its context and its sequel, in reading order. */
    List<Candidate> withContext() {
        List<Candidate> all = new ArrayList<>(context());
        all.add(this);
        sequel().filter(next -> !all.contains(next)).ifPresent(all::add);
        all.sort(IN_READING_ORDER);
        return all;
    }

    /** The stems of all that it is read with, the source's title included. */
    Set<String> understood() {
        Set<String> understood = new HashSet<>(fellows.titleStems(source));
        withContext().forEach(candidate -> understood.addAll(candidate.stems));
        return understood;
    }

    /** What to show for it: a question's answer, a report with its denial. */
    List<Candidate> quoted() {
        List<Candidate> quoted = new ArrayList<>();
        if (!ContentWords.isQuestion(text) || sequel().isEmpty()) {
            quoted.add(this);
        }
        sequel().ifPresent(quoted::add);

        return quoted;
    }

    private List<Candidate> context() {
        return atom().context().stream()
                .map(context -> fellows.of(source, context))
                .toList();
    }

    /** The next sentence, if this one would mislead without it. */
    private Optional<Candidate> sequel() {
        return next().filter(next ->
                ContentWords.isQuestion(text) || DENIAL.matcher(next.text).lookingAt());
    }

    Optional<Candidate> next() {
        return at(1);
    }

    /** The atom so many after it, or before. */
    Optional<Candidate> at(int distance) {
        int other = index + distance;
        return other >= 0 && other < source.atoms().size() ? Optional.of(fellows.of(source, other)) : Optional.empty();
    }

    /** Itself, and if it is a field, the neighbours whose names differ from its own only in the last word. */
    List<Candidate> withSiblings() {
        List<Candidate> all = new ArrayList<>(List.of(this));
        Optional<String> parent = parent();
        for (int step : parent.isEmpty() ? List.<Integer>of() : List.of(-1, 1)) {
            IntStream.rangeClosed(1, MOST_SIBLINGS)
                    .mapToObj(distance -> at(step * distance))
                    .takeWhile(near -> near.flatMap(Candidate::parent).equals(parent))
                    .forEach(near -> near.ifPresent(all::add));
        }
        return all;
    }

    private Optional<String> parent() {
        Matcher field = NESTED_FIELD.matcher(text);
        return atom().role() == Atom.Role.ITEM && field.matches() ? Optional.of(field.group(1)) : Optional.empty();
    }
}
