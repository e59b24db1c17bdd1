package dev.sillok.coherence.scan;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a scan has to say.
 *
 * @param exceptions pairs that would conflict, but that one's scope narrows the other's
 * @param merges the undecided first, by how many findings hang on each
 * @param delta in an alternate, how it differs from the merges as they are recorded
 */
public record Findings(
        List<Finding> findings,
        List<Finding> exceptions,
        List<Unlisted> unlisted,
        List<MergeStake> merges,
        @Nullable Delta delta) {
    /** What one subject and relation have beyond the first thousand. Each can be had, and is built when it is asked for. */
    public static final class Unlisted {
        public final String subject;
        public final String relation;

        /** Whether these are exceptions, and not findings. */
        public final boolean exceptions;

        public final long count;

        private final Supplier<Stream<Finding>> rest;

        Unlisted(Group group, Describer describer) {
            this.subject = group.first.claim().subject();
            this.relation = group.first.claim().relation();
            this.exceptions = group.kind == Group.Kind.EXCEPTIONS;
            this.count = group.unlisted;
            this.rest = () -> group.rest().map(describer::finding);
        }

        public Stream<Finding> stream() {
            return rest.get();
        }
    }

    /** With who decided each merge. */
    public Findings signed(Map<String, MergeDecision> decisions) {
        return new Findings(
                findings,
                exceptions,
                unlisted,
                merges.stream()
                        .map(merge -> merge.with(decisions.get(merge.id())))
                        .toList(),
                delta);
    }

    /** How many of the listed findings an undecided merge could bring about or end. */
    public long conditionalCount() {
        return findings.stream().filter(Finding::isConditional).count();
    }

    /** How many findings there are past the limit of their group. */
    public long unlistedCount() {
        return unlisted.stream()
                .filter(group -> !group.exceptions)
                .mapToLong(group -> group.count)
                .sum();
    }

    /** Listed or not. They may be millions, and an iterator would hold a whole group's, so take them as a stream. */
    public Stream<Finding> everyFinding() {
        return Stream.concat(findings.stream(), moreFindings());
    }

    /** The findings, and then the exceptions, that are not listed. */
    public Stream<Finding> rest() {
        return Stream.concat(moreFindings(), moreExceptions());
    }

    public Stream<Finding> moreFindings() {
        return unlisted.stream().filter(group -> !group.exceptions).flatMap(Unlisted::stream);
    }

    public Stream<Finding> moreExceptions() {
        return unlisted.stream().filter(group -> group.exceptions).flatMap(Unlisted::stream);
    }
}
