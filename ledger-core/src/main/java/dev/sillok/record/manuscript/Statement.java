package dev.sillok.record.manuscript;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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
     */
    public record Citation<S>(Place place, List<S> sources, boolean dangling) {}

    public <T> Statement<T> map(Function<S, T> rename) {
        return new Statement<>(
                place,
                reworded,
                citations.stream()
                        .map(cited -> new Citation<>(
                                cited.place(),
                                cited.sources().stream().map(rename).toList(),
                                cited.dangling()))
                        .toList());
    }

    public Stream<S> sources() {
        return citations.stream()
                .flatMap(citation -> citation.sources().stream())
                .distinct();
    }
}
