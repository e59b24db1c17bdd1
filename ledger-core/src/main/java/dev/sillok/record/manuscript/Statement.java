package dev.sillok.record.manuscript;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a claim is made, and what it cites.
 *
 * @param <S> how a source is named: by its id, or in the ledger by its number
 * @param reworded whether the claim has words from elsewhere, such as its pronoun's antecedent or its table's headings
 */
public record Statement<S>(Place place, boolean reworded, List<Citation<S>> citations) {
    /**
     * @param sources every version of what it cites; none if it dangles, or names nothing that can be read
     * @param dangling whether the reference that it points to is missing
     * @param candidates for one with no sources, those that fit it equally well, if any do. Null in revision 1
     */
    public record Citation<S>(
            Place place,
            List<S> sources,
            boolean dangling,
            @Nullable List<S> candidates) {
        <T> Citation<T> map(Function<S, T> rename) {
            return new Citation<>(
                    place,
                    sources.stream().map(rename).toList(),
                    dangling,
                    candidates == null ? null : candidates.stream().map(rename).toList());
        }
    }

    public <T> Statement<T> map(Function<S, T> rename) {
        return new Statement<>(
                place,
                reworded,
                citations.stream().map(cited -> cited.map(rename)).toList());
    }

    public Stream<S> sources() {
        return citations.stream()
                .flatMap(citation -> citation.sources().stream())
                .distinct();
    }
}
