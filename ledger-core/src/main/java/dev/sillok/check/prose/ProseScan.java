package dev.sillok.check.prose;

import static java.util.Objects.requireNonNull;

import dev.sillok.circuit.Judge;
import dev.sillok.coherence.Merges;
import dev.sillok.record.ProseEvent;
import dev.sillok.record.ProseEvent.Modality;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.Sentence;
import dev.sillok.record.ProseEvent.SentencesRead;
import dev.sillok.record.coherence.Merge;
import dev.sillok.run.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What follows from a run's recorded sentences, and from nothing else, so that a replay comes to the same. */
public final class ProseScan {
    /** With its id, names the one who says "I" in a text that nobody signed. */
    public static final String UNSIGNED = "the author of ";

    private ProseScan() {}

    /**
     * The likeliest first.
     *
     * @param ids of the snapshots
     */
    public static List<Hearing> hearings(
            List<SentencesRead> read, IntFunction<String> ids, Judge.Identity judge, Progress progress) {
        Map<Integer, Document> documents = new HashMap<>();
        for (SentencesRead part : read) {
            Document document = documents.computeIfAbsent(
                    part.snapshot(),
                    number -> new Document(ids.apply(number), part.title().value()));
            part.sentences()
                    .forEach(sentence -> document.hear(sentence.statement().value()));
        }
        List<Assertion> assertions = new ArrayList<>();
        Set<List<String>> said = new HashSet<>();
        int number = 0;
        for (SentencesRead part : read) {
            for (Sentence sentence : part.sentences()) {
                // A sentence that comes again is heard once, and its findings quote every place that has it.
                if (sentence.modality() == Modality.STATED && said.add(sentence.gist(part.title()))) {
                    assertions.add(Assertion.of(
                            number,
                            requireNonNull(documents.get(part.snapshot())),
                            sentence.statement().value(),
                            sentence.speaker().value(),
                            sentence.date().value()));
                }
                number++;
            }
        }
        return new PairIndex(assertions)
                .proposals(Pair::of, progress).stream()
                        .map(pair -> new Hearing(pair, judge))
                        .toList();
    }

    /** The merges that the rulings assume, but for those that the run has. */
    public static List<Merge> merges(Stream<ProseEvent> events, List<Merge> known) {
        Set<List<String>> seen = known.stream().map(Merge::pair).collect(Collectors.toCollection(HashSet::new));
        return events.flatMap(event -> event instanceof PairRuled ruling && ruling.outcome() == Outcome.CONTRADICTION
                        ? ruling.assumes().stream()
                        : Stream.empty())
                .map(alias -> new Merge(
                        "",
                        Merge.Kind.ENTITY,
                        alias.name().value(),
                        alias.other().value(),
                        Merge.Status.PROPOSED,
                        List.of(alias.reason())))
                .filter(merge -> seen.add(merge.pair()))
                .limit(Math.max(0, Merges.MAX_MERGES - known.size()))
                .toList();
    }
}
