package dev.sillok.check.lineage;

import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Locators;
import dev.sillok.snapshot.Snapshot;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A source in hand, with what is kept of it between arrivals. */
final class LinkedSource {
    static final Comparator<LinkedSource> OLDEST_FIRST = Comparator.comparing(
                    (LinkedSource source) -> source.imprint().date().orElse(Instant.MAX))
            .thenComparing(source -> Objects.requireNonNullElse(source.imprint().availableAt(), Instant.MAX))
            .thenComparingInt(source -> source.arrival);

    final Snapshot snapshot;
    final int arrival;
    final Optional<String> page;
    /** The keys of its outlet and of its domain, which its publisher's other sources share. */
    final List<String> outlets;

    private @Nullable Story story;

    LinkedSource(Snapshot snapshot, int arrival) {
        this.snapshot = snapshot;
        this.arrival = arrival;
        page = Optional.ofNullable(imprint().url()).map(Locators::page).filter(key -> !key.isBlank());
        outlets = outlets(imprint());
    }

    static List<String> outlets(Imprint imprint) {
        String domain = imprint.domain();
        String label = domain == null ? null : domain.split("\\.", -1)[0];
        return keys(Stream.of(imprint.outlet(), domain, label));
    }

    /** The keys of the names that belong to one text alone. */
    static List<String> titles(Imprint imprint) {
        String file = imprint.id().substring(imprint.id().lastIndexOf('/') + 1);
        return keys(Stream.of(imprint.id(), file.contains(".") ? file : null, imprint.title()));
    }

    int number() {
        return snapshot.number();
    }

    Imprint imprint() {
        return snapshot.imprint();
    }

    Story story() {
        if (story == null) {
            Tokens tokens = new Tokens(snapshot);
            story = new Story(tokens, Mentions.in(tokens, this::isCalled));
        }
        return story;
    }

    /** Spares a second reading, for a source whose story is likely to be asked for. */
    void learnStory(Tokens tokens, Mentions mentions) {
        if (story == null) {
            story = new Story(tokens, mentions);
        }
    }

    /** By date if the dates tell, else by arrival. */
    boolean isAfter(LinkedSource other) {
        return other.imprint().isBefore(imprint()) || (!imprint().isBefore(other.imprint()) && arrival > other.arrival);
    }

    boolean isVersionOf(LinkedSource other) {
        return arrival == other.arrival || (page.isPresent() && page.equals(other.page));
    }

    boolean isCalled(String key) {
        return outlets.contains(key) || key.equals(page.orElse(null));
    }

    private static List<String> keys(Stream<@Nullable String> names) {
        return names.flatMap(Stream::ofNullable)
                .map(Locators::name)
                .filter(key -> !key.isEmpty())
                .distinct()
                .toList();
    }
}
