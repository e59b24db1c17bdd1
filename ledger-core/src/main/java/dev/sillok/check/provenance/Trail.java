package dev.sillok.check.provenance;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.lineage.Circles;
import dev.sillok.check.lineage.SourceSet;
import dev.sillok.check.lineage.Speakers;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Mark;
import dev.sillok.record.TrailStep;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that lies upstream of one source, for one claim. Stated steps are taken before inferred ones. */
public final class Trail {
    /** An original in its latest version, and the words in which its page says so. */
    public record Origin(int snapshot, Mark mark, boolean direct) {}

    /** Two writers do not arrive apart at one sentence of this length. */
    private static final int COPIED_WORDS = 16;

    private final ClaimLineage lineage;
    private final SourceSet sources;
    private final Map<Integer, TrailStep> steps = new LinkedHashMap<>();
    private final Deque<TrailStep> stated = new ArrayDeque<>();
    private final Deque<TrailStep> inferred = new ArrayDeque<>();
    private final List<Origin> origins = new ArrayList<>();
    private final List<Edge> followed = new ArrayList<>();
    private final List<Edge> missing = new ArrayList<>();
    private boolean cut;

    private Trail(ClaimLineage lineage) {
        this.lineage = lineage;
        this.sources = lineage.sources();
    }

    /**
     * @param anchor where the first source speaks of the claim, if that is known
     * @param most how many sources to go through
     */
    public static Trail from(int start, @Nullable Span anchor, ClaimLineage lineage, int most) {
        var trail = new Trail(lineage);
        trail.stated.add(new TrailStep(
                start,
                null,
                null,
                true,
                anchor != null ? anchor : lineage.closestSentence(start).orElse(null)));
        while (!trail.cut && !(trail.stated.isEmpty() && trail.inferred.isEmpty())) {
            TrailStep step = (trail.stated.isEmpty() ? trail.inferred : trail.stated).remove();
            trail.cut = trail.steps.size() >= most && !trail.passes(step.snapshot());
            if (!trail.cut && trail.steps.putIfAbsent(step.snapshot(), step) == null) {
                trail.visit(step);
            }
        }
        return trail;
    }

    private void visit(TrailStep step) {
        int source = step.snapshot();
        int latest = sources.latest(source);
        int earliest = sources.firstCopy(source);
        boolean copy = sources.latest(earliest) != latest;
        if (latest != source) {
            queue(step, latest, Edge.Kind.REVISES, true);
        }
        Optional<Mark> original = lineage.original(source, step.telling());
        // A mirror of a record repeats its heading. The one that is cited, or else the earliest, is the record.
        boolean mirror = original.isPresent()
                && copy
                && step.by() == null
                && lineage.original(earliest, lineage.closestSentence(earliest).orElse(null))
                        .isPresent();
        if (original.isPresent() && !mirror) {
            if (latest == source) {
                origins.add(new Origin(source, original.get(), step.direct()));
            }
            return;
        }
        for (Edge edge : lineage.upstream(source, step.telling())) {
            (edge.to() == null ? missing : followed).add(edge);
            if (edge.to() != null) {
                queue(step, edge.to(), edge.kind(), true);
            }
        }
        if (copy) {
            queue(step, earliest, Edge.Kind.REPRINTS, false);
        }
    }

    private void queue(TrailStep from, int next, Edge.Kind kind, boolean isStated) {
        boolean direct = from.direct() && isStated;
        (direct ? stated : inferred)
                .add(new TrailStep(
                        next,
                        from.snapshot(),
                        kind,
                        direct,
                        lineage.closestSentence(next).orElse(null)));
    }

    /** From the first source on. */
    public Collection<TrailStep> steps() {
        return Collections.unmodifiableCollection(steps.values());
    }

    public boolean passes(int source) {
        return steps.containsKey(source);
    }

    public List<Origin> origins() {
        return origins;
    }

    /** The edges whose upstream is not in hand. */
    public List<Edge> missing() {
        return missing;
    }

    /** The upstreams that it links to and are not in hand. A name may be a person's, but a link is a text that was not seen. */
    public boolean lacksALinkedSource() {
        return cut || missing.stream().anyMatch(edge -> edge.locator() != null && Locators.isUrl(locator(edge)));
    }

    public String locator(Edge edge) {
        return sources.get(edge.from()).locator(requireNonNull(edge.locator()));
    }

    /** The sources that cite one another. */
    public List<List<Integer>> circles() {
        return Circles.among(followed);
    }

    /** Two trails that have one of these in common are not independent. */
    public Set<String> ties() {
        Set<String> ties = new HashSet<>();
        for (int source : steps.keySet()) {
            ties.add("text " + sources.graph().copies(source).get(0));
            sources.get(source).imprint().page().ifPresent(page -> ties.add("named " + page));
            sources.publisher(source).ifPresent(publisher -> ties.add("publisher " + publisher));
            String sentence = sentence(source);
            Speakers.in(sentence).forEach(speaker -> ties.add(named(speaker)));
            if (sentence.chars().filter(c -> c == ' ').count() + 1 >= COPIED_WORDS) {
                ties.add("sentence " + sentence);
            }
        }
        missing.stream()
                .filter(edge -> edge.locator() != null)
                .forEach(edge -> ties.add(named(Locators.key(locator(edge)))));
        return ties;
    }

    private String named(String key) {
        return sources.publisherCalled(key)
                .map(publisher -> "publisher " + publisher)
                .orElse("named " + key);
    }

    private String sentence(int source) {
        Span anchor = requireNonNull(steps.get(source)).telling();
        return anchor == null
                ? ""
                : ClosestSentence.withoutLinks(sources.get(source).slice(anchor));
    }
}
