package dev.sillok.check.cases;

import static java.util.Objects.requireNonNull;

import dev.sillok.check.lineage.LineageGraph;
import dev.sillok.check.lineage.Speakers;
import dev.sillok.check.provenance.Trail;
import dev.sillok.circuit.Verdict;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.TrailStep;
import dev.sillok.record.Voice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Groups the sources that have a verdict on a claim by independent origin. One that only repeats another adds no origin. */
final class Voices {
    /** Sources that have something upstream, or a publisher, in common. */
    private record Group(SortedSet<Integer> sources, SortedSet<Integer> echoes, Set<String> ties) {}

    private final CaseContext context;
    private final SourceVerdicts verdicts;
    private final Set<Integer> originals;
    private final SortedMap<Integer, Trail> trails = new TreeMap<>();
    private final List<Group> groups = new ArrayList<>();

    private Voices(CaseContext context, SourceVerdicts verdicts) {
        this.context = context;
        this.verdicts = verdicts;
        this.originals = new HashSet<>(verdicts.originals());
        verdicts.sources().forEach(source -> trails.put(source, verdicts.trail(source)));
        originals.forEach(source -> trails.computeIfAbsent(source, silent -> verdicts.trail(silent, null)));
    }

    static List<Voice> of(CaseContext context, SourceVerdicts verdicts) {
        var voices = new Voices(context, verdicts);
        voices.trails.keySet().forEach(voices::place);
        return voices.groups.stream()
                .sorted(Comparator.comparing(group -> group.sources().first()))
                .map(voices::voice)
                .toList();
    }

    private void place(int source) {
        int head = source;
        Set<Integer> passed = new HashSet<>();
        for (Optional<Integer> up = retold(head); up.isPresent() && passed.add(head); up = retold(head)) {
            head = up.get();
        }
        var group = new Group(
                new TreeSet<>(Set.of(head)), new TreeSet<>(), trail(head).ties());
        if (head != source) {
            group.echoes().add(source);
            // An echo may cite two origins, so it ties only its own publisher to the one.
            context.sources()
                    .publisher(source)
                    .ifPresent(publisher -> group.ties().add("publisher " + publisher));
        }
        if (originals.contains(head) && verdicts.isForAnother(head)) {
            // Or it would speak with its publisher's record of the thing at issue.
            group.ties().clear();
            group.ties().add("apart " + head);
        }
        verdicts.joint().stream()
                .filter(together -> together.contains(source))
                .forEach(together -> group.ties().add("jointly " + together));
        for (Group other : List.copyOf(groups)) {
            if (!Collections.disjoint(other.ties(), group.ties())) {
                groups.remove(other);
                group.sources().addAll(other.sources());
                group.echoes().addAll(other.echoes());
                group.ties().addAll(other.ties());
            }
        }
        groups.add(group);
    }

    /** The source that it repeats: an original upstream, or else a source upstream with the same verdict. */
    private Optional<Integer> retold(int source) {
        return trail(source).steps().stream()
                .map(TrailStep::snapshot)
                .filter(other -> trails.containsKey(other) && !trail(other).passes(source))
                .filter(other -> originals.contains(other) || verdicts.verdict(other) == verdicts.verdict(source))
                .min(Comparator.comparing(other -> !originals.contains(other)))
                .or(() -> isACopy(source)
                        ? firstToSay(verdicts.verdict(source)).filter(other -> other != source)
                        : Optional.empty());
    }

    /** An avowed copy of a text that it does not name may be of any that says the same. */
    private Optional<Integer> firstToSay(Verdict verdict) {
        return verdicts.sources().stream()
                .filter(other -> verdicts.verdict(other) == verdict)
                .min(Comparator.comparing(this::isACopy));
    }

    private boolean isACopy(int source) {
        return Speakers.isACopy(context.sources().get(source).text().toString());
    }

    private Voice voice(Group group) {
        List<Integer> own = group.sources().stream().filter(originals::contains).toList();
        List<Integer> heads = own.isEmpty() ? List.copyOf(group.sources()) : own;
        List<Integer> live =
                heads.stream().filter(source -> !isRetracted(source)).toList();
        List<Integer> sources = live.isEmpty()
                ? heads
                : live.stream().flatMap(this::lastWord).distinct().toList();
        List<Integer> echoes = Stream.concat(group.sources().stream(), group.echoes().stream())
                .filter(source -> !sources.contains(source))
                .sorted()
                .distinct()
                .toList();
        LineageGraph graph = context.sources().graph();
        int texts = Stream.concat(sources.stream(), echoes.stream())
                .map(source -> graph.copies(source).get(0))
                .distinct()
                .mapToInt(first -> graph.copies(first).size())
                .sum();
        if (live.isEmpty()) {
            return new Voice(Voice.Standing.RETRACTED, Verdict.UNRESOLVED, sources, echoes, texts);
        }
        Verdict verdict =
                EvidenceVerdict.together(sources.stream().map(verdicts::verdict).toList());
        Voice.Standing standing =
                live.stream().allMatch(this::isHearsay) ? Voice.Standing.HEARSAY : Voice.Standing.REPORT;
        return new Voice(own.isEmpty() ? standing : Voice.Standing.ORIGINAL, verdict, sources, echoes, texts);
    }

    /** A publisher's correction of a source speaks in its place, if it speaks to the claim at all. */
    private Stream<Integer> lastWord(int source) {
        List<Integer> corrections = context.notices().about(source).stream()
                .filter(notice -> context.sources().sharePublisher(source, notice)
                        && EvidenceVerdict.settles(verdicts.verdict(notice)))
                .toList();
        return corrections.isEmpty() ? Stream.of(source) : corrections.stream();
    }

    private boolean isRetracted(int source) {
        return trail(source).steps().stream().anyMatch(step -> context.notices().isRetracted(step.snapshot()));
    }

    private boolean isHearsay(int source) {
        Trail trail = trail(source);
        return trail.lacksALinkedSource()
                || !trail.circles().isEmpty()
                || trail.missing().stream().anyMatch(edge -> edge.status() == Edge.Status.UNRESOLVED);
    }

    private Trail trail(int source) {
        return requireNonNull(trails.get(source));
    }
}
