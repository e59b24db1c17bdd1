package dev.sillok.check.cases;

import dev.sillok.circuit.Grounding;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Retriever;
import dev.sillok.circuit.Stance;
import dev.sillok.record.CaseEvent;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.record.CaseEvent.PassageWeighed;
import dev.sillok.snapshot.Span;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One weighed passage: the judge's answer, and the critic's objection if there was one. */
public record Judgement(
        String statement,
        PassageRetrieved passage,
        PassageWeighed weighed,
        @Nullable CriticObjected objection) {
    /** All that a case's events hold, in the order in which they were weighed. */
    public static List<Judgement> among(List<CaseEvent> events) {
        var readings = new ReadingState();
        events.forEach(readings::evolve);
        return readings.judgements();
    }

    Probabilities answer() {
        return weighed.answer();
    }

    Stance stance() {
        return objection == null ? answer().stance() : objection.stance();
    }

    int probe() {
        return passage.probe();
    }

    /** Whether the judge saw support, and a critic found some of the statement's words unbacked. */
    boolean lowered() {
        return answer().stance() == Stance.SUPPORTS && stance() == Stance.NEUTRAL;
    }

    Optional<Grounding> grounding() {
        return Optional.ofNullable(weighed.grounding());
    }

    /** The words that the judge found unbacked, if it can name them. */
    List<Grounding.Words> doubted() {
        return grounding().map(Grounding::unsupported).orElse(List.of());
    }

    /** The spans to quote, the one that matters first. */
    List<Span> quotes() {
        Span found = objection == null ? null : objection.found();
        if (found != null && stance() == Stance.CONTRADICTS) {
            return List.of(found);
        }
        if (weighed.quoted().isEmpty()) {
            return passage.key();
        }
        return weighed.grounding() == null
                ? weighed.quoted()
                : Stream.concat(
                                weighed.quoted().stream(),
                                passage.key().stream().filter(this::isStillNeeded))
                        .distinct()
                        .toList();
    }

    /** Beside the sentences that heads picked, a key one stays if it speaks for another source, or may deny the one before it. */
    private boolean isStillNeeded(Span key) {
        int at = passage.spans().indexOf(key);
        return !sourcesOf(weighed.quoted()).contains(key.snapshot())
                || (at > 0 && weighed.quoted().contains(passage.spans().get(at - 1)));
    }

    /** All the sources that the judge read. */
    Set<Integer> sources() {
        return sourcesOf(passage.spans());
    }

    /** Those that the answer is owed to. */
    Set<Integer> speakers() {
        return sourcesOf(quotes());
    }

    /** Whether it is the judge's answer on the whole claim from this source alone, read as a passage. */
    boolean isReadingOf(int source) {
        return probe() == 0
                && passage.reach() != Retriever.Reach.EACH_SENTENCE
                && sources().equals(Set.of(source));
    }

    private static Set<Integer> sourcesOf(List<Span> spans) {
        return spans.stream().map(Span::snapshot).collect(Collectors.toCollection(TreeSet::new));
    }
}
