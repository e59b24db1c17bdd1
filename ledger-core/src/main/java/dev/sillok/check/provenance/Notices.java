package dev.sillok.check.provenance;

import dev.sillok.check.lineage.SourceSet;
import dev.sillok.record.LineageEvent.Edge;
import dev.sillok.record.LineageEvent.Mark.Nature;
import java.util.List;
import java.util.stream.Stream;

/** Tells which corrections and retractions are about a source. */
public final class Notices {
    private final SourceSet sources;
    private final ClaimLineage lineage;

    public Notices(ClaimLineage lineage) {
        this.sources = lineage.sources();
        this.lineage = lineage;
    }

    /** The current ones: on its own page, linking to it, or put out later by its publisher on the same matter. */
    public List<Integer> about(int source) {
        Stream<Integer> linking = sources.versions(source).stream()
                .flatMap(version -> sources.graph().to(version.number()).stream())
                .filter(edge -> edge.status() == Edge.Status.DIRECT && edge.kind() == Edge.Kind.CITES)
                .filter(edge -> sources.isNotice(edge.from())
                        && (sources.sharePublisher(edge.from(), source) || retractsAt(edge)))
                .map(Edge::from);
        Stream<Integer> unlinked = sources.noticesOfItsPublisher(source).stream()
                .filter(notice ->
                        lineage.stated(notice).noneMatch(edge -> edge.to() != null) && lineage.speaksToIt(notice))
                .filter(notice -> !lineage.isForAnother(notice, Stream.of(source)));
        return Stream.concat(
                        Stream.of(sources.latest(source)).filter(this::isAboutItself),
                        Stream.concat(linking, unlinked).filter(notice -> mayBeAbout(notice, source)))
                .filter(sources::isCurrent)
                .distinct()
                .toList();
    }

    public boolean isRetracted(int source) {
        return about(source).stream()
                .anyMatch(notice ->
                        sources.graph().mark(notice, Nature.RETRACTION::equals).isPresent()
                                || ((notice != sources.latest(source)
                                                || sources.versions(notice).size() > 1)
                                        && sources.graph()
                                                .mark(notice, Nature.RETRACTION_OF_ANOTHER::equals)
                                                .isPresent()));
    }

    /** A story that tells of some paper's retraction is not itself retracted. A page that has come to say so is. */
    private boolean isAboutItself(int source) {
        return sources.graph()
                        .mark(source, nature -> nature == Nature.CORRECTION || nature == Nature.RETRACTION)
                        .isPresent()
                || (sources.isNotice(source) && sources.versions(source).size() > 1);
    }

    /** A story that has corrected or withdrawn itself still links to its record, and says nothing against that. */
    private boolean mayBeAbout(int notice, int source) {
        return notice != source
                && sources.versions(notice).size() == 1
                && !sources.get(notice).imprint().isBefore(sources.get(source).imprint());
    }

    /** Another publisher's word counts only for the link beside it, and can only take a voice away. */
    private boolean retractsAt(Edge link) {
        return isWithin(1, link, Nature.RETRACTION_OF_ANOTHER) || isWithin(0, link, Nature.RETRACTION);
    }

    private boolean isWithin(int sentences, Edge link, Nature nature) {
        return sources.graph()
                .mark(link.from(), nature::equals)
                .filter(mark -> lineage.distance(link, mark.basis()) <= sentences)
                .isPresent();
    }
}
