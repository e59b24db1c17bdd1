package dev.sillok.check.provenance;

import dev.sillok.check.lineage.SourceSet;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.LineageEvent.Mark.Nature;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Tidy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads each source for one claim: which of its edges bear on it, and whether it is an original. A page links to much
 * that has nothing to do with the sentence at issue.
 */
public final class ClaimLineage {
    private static final int NEARBY_ATOMS = 2;
    private static final int OBSERVED_ATOMS = 10;
    private static final Pattern SOURCE_WORD = Pattern.compile(
            "(?i)\\b(?:sourc|record|report|data|figure|according|minutes|statement|filing|document|stud(?:y|ies)|result"
                    + "|transcript|ruling|judge?ment|publish|release|original|full|detail)");

    private final SourceSet sources;
    private final String claim;
    private final ClosestSentence.Matter matter;
    private final Map<Integer, Optional<ClosestSentence>> closestSentences = new HashMap<>();

    public ClaimLineage(SourceSet sources, String claim) {
        this.sources = sources;
        this.claim = claim;
        this.matter = ClosestSentence.Matter.of(Tidy.of(claim));
    }

    SourceSet sources() {
        return sources;
    }

    Optional<Span> closestSentence(int source) {
        return closest(source).map(ClosestSentence::span);
    }

    private Optional<ClosestSentence> closest(int source) {
        return closestSentences.computeIfAbsent(source, unread -> ClosestSentence.in(sources.get(unread), matter));
    }

    boolean speaksToIt(int source) {
        return closest(source).filter(ClosestSentence::speaksToIt).isPresent();
    }

    /** Whether it says that it is for a thing that neither the claim nor these sources speak of. */
    public boolean isForAnother(int source, Stream<Integer> known) {
        String words = known.map(other -> opening(other) + "\n"
                        + closestSentence(other).map(sources.get(other)::slice).orElse(""))
                .collect(Collectors.joining("\n", claim + "\n", ""));
        return Subjects.isForAnother(opening(source), ClosestSentence.withoutLinks(words));
    }

    private String opening(int number) {
        Snapshot source = sources.get(number);
        return Tidy.title(source) + ". "
                + source.atoms().stream()
                        .findFirst()
                        .map(atom -> Tidy.of(source.slice(source.span(atom))))
                        .orElse("");
    }

    /** What a source cites, quotes or credits for the claim, as it tells it at this span. */
    List<Edge> upstream(int source, @Nullable Span anchor) {
        return stated(source)
                .filter(edge -> edge.whole() || bears(edge, distance(edge, anchor)))
                .toList();
    }

    Stream<Edge> stated(int source) {
        return sources.graph().from(source).stream()
                .filter(edge -> edge.status() != Edge.Status.INFERRED && edge.kind() != Edge.Kind.REVISES);
    }

    private boolean bears(Edge edge, int distance) {
        if (distance == 0 || (edge.to() != null && speaksToIt(edge.to()))) {
            return true;
        }
        if (distance > NEARBY_ATOMS || edge.kind() == Edge.Kind.QUOTES) {
            return false;
        }
        Snapshot source = sources.get(edge.from());
        int atom = Math.max(0, source.atomAt(place(edge).start()));
        String sentence = ClosestSentence.withoutLinks(
                source.slice(source.span(source.atoms().get(atom))));
        return SOURCE_WORD.matcher(sentence).find()
                || ContentWords.stems(sentence).isEmpty();
    }

    int distance(Edge edge, @Nullable Span anchor) {
        Snapshot source = sources.get(edge.from());
        return anchor == null
                ? Integer.MAX_VALUE
                : Math.abs(source.atomAt(place(edge).start()) - source.atomAt(anchor.start()));
    }

    private static Span place(Edge edge) {
        return edge.locator() != null ? edge.locator() : edge.basis().get(0);
    }

    /** Its page says that it is an original, and it credits nobody else for the sentence at issue. */
    Optional<Mark> original(int source, @Nullable Span anchor) {
        return Stream.concat(Stream.of(sources.get(source)), sources.versions(source).stream())
                .flatMap(version -> sources.graph().mark(version.number(), Nature::isOriginal).stream())
                .findFirst()
                .filter(mark -> covers(mark, source, anchor))
                .filter(mark -> stated(source).noneMatch(edge -> edge.whole() || distance(edge, anchor) == 0));
    }

    /** "We counted" makes a text a first-hand account of what stands near it, and not of all that it says. */
    private boolean covers(Mark mark, int source, @Nullable Span anchor) {
        if (mark.nature() != Nature.ORIGINAL_OBSERVATION || mark.basis().snapshot() != source) {
            return true;
        }
        int atom = sources.get(source).atomAt(mark.basis().start());
        return atom == 0
                || (anchor != null && Math.abs(sources.get(source).atomAt(anchor.start()) - atom) <= OBSERVED_ATOMS);
    }
}
