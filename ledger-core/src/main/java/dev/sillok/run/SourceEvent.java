package dev.sillok.run;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.MissingContent;
import dev.sillok.ledger.Text;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.SnapshotTaken;
import dev.sillok.record.RunEvent.SourceUnreadable;
import dev.sillok.record.redaction.Storable;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Layout;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.snapshot.Unreadable.State;
import dev.sillok.snapshot.Unsaid;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a source is recorded: as a snapshot, or as unreadable. */
public final class SourceEvent {
    private SourceEvent() {}

    public static RunEvent of(int number, Source source, Storable storable, OwnWords own) {
        Optional<Content> content = storable.of(Content.of(source.text()));
        Source.Extraction extraction = source.extraction();
        Optional<Content> raw = extraction == null ? content : storable.of(extraction.raw());
        if (content.isEmpty() || raw.isEmpty()) {
            return new SourceUnreadable(
                    number,
                    Text.of(Content.GONE),
                    null,
                    State.REDACTED,
                    Text.of("its text was redacted from this ledger"));
        }
        Text id = Text.of(source.id());
        if (source.unreadable() != null || source.text().isBlank()) {
            Unreadable why = Objects.requireNonNullElse(source.unreadable(), Unreadable.EMPTY);
            return new SourceUnreadable(
                    number, id, Text.ofNullable(source.imprint().url()), why.state(), Text.of(why.detail()));
        }
        int length = source.text().codePointCount(0, source.text().length());
        Imprint imprint = source.imprint();
        Source.Availability stated = source.availability();
        return new SnapshotTaken(
                number,
                id,
                Text.ofNullable(imprint.url()),
                Text.ofNullable(imprint.title()),
                Text.ofNullable(imprint.outlet()),
                Text.ofNullable(imprint.domain()),
                imprint.publishedAt(),
                stated == null ? null : availability(imprint, stated),
                content.get(),
                length,
                extraction == null ? null : extraction(extraction, raw.get()),
                extraction == null ? Unsaid.count(source.text()) : extraction.leftOut(),
                own.areIn(number, source));
    }

    /** The source that a snapshot was taken of, unless any of it has been redacted or withheld. */
    public static Optional<Source> source(SnapshotTaken taken) {
        RunEvent.Extraction drawn = taken.extraction();
        RunEvent.Availability stated = taken.availability();
        try {
            return Optional.of(new Source(
                    new Imprint(
                            taken.id().value(),
                            value(taken.url()),
                            value(taken.title()),
                            value(taken.outlet()),
                            value(taken.domain()),
                            taken.publishedAt(),
                            stated == null ? null : stated.availableAt()),
                    taken.content().text(),
                    null,
                    stated == null
                            ? null
                            : new Source.Availability(
                                    stated.retrievedAt(), value(stated.basis()), value(stated.fetchedFrom())),
                    drawn == null
                            ? null
                            : new Source.Extraction(
                                    Content.of(drawn.raw().bytes()),
                                    drawn.reader(),
                                    drawn.modifiedAt(),
                                    taken.layout(),
                                    taken.leftOut())));
        } catch (MissingContent e) {
            return Optional.empty();
        }
    }

    private static @Nullable String value(@Nullable Text text) {
        return text == null ? null : text.value();
    }

    static RunEvent.Availability availability(Imprint imprint, Source.Availability stated) {
        return new RunEvent.Availability(
                stated.fetchedFrom() == null ? imprint.availableAt() : stated.retrievedAt(),
                stated.retrievedAt(),
                Text.ofNullable(stated.basis()),
                Text.ofNullable(stated.fetchedFrom()));
    }

    private static RunEvent.Extraction extraction(Source.Extraction given, Content raw) {
        Layout layout = given.layout();
        List<RunEvent.Extraction.Link> links = layout.links().stream()
                .map(link -> new RunEvent.Extraction.Link(link.start(), link.end(), Text.of(link.url())))
                .toList();
        return new RunEvent.Extraction(
                raw, given.reader(), given.modifiedAt(), layout.pages(), layout.unreadPages(), links);
    }
}
