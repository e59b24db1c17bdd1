package dev.sillok.input.answers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import dev.sillok.circuit.Decomposer;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.sources.Publishers;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Imprint;
import dev.sillok.snapshot.Unreadable;
import dev.sillok.text.documents.Documents;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a source of each distinct context, with an id that follows from nothing else. */
final class Contexts {
    private static final int ID_DIGITS = 16;
    private static final int LABEL_CHARACTERS = 80;
    private static final Pattern RECORD = Pattern.compile("\\s*+(?:\\{\\s*+\"|\\[\\s*+\\{)");

    private final Map<String, Source> known = new HashMap<>();

    /** A date is dropped, as it would let one passage of a page supersede another. */
    Source source(Source given) {
        var place = new InputPlace("a context");
        Imprint said = given.imprint();
        if (given.unreadable() != null) {
            throw place.refuse("it has no text, and nothing is fetched for an answer");
        }
        TextChecks.checked(given.text(), Limits.SOURCE_SIZE, place);
        List<String> labels = Stream.of(said.id(), said.url(), said.title())
                .map(label -> TextChecks.checked(requireNonNullElse(label, ""), Limits.LABEL_CHARACTERS, place))
                .toList();
        String digest = Hash.of(String.join("\0", labels) + "\0" + given.text()).toString();
        String label = said.id().isBlank()
                ? "context"
                : Ascii.truncate(said.id().strip(), LABEL_CHARACTERS, "").replaceFirst("\\p{Cs}$", "");
        return known.computeIfAbsent(digest, unused -> read(label + "#" + digest.substring(0, ID_DIGITS), given));
    }

    /** What only looks like JSON, such as a record that a splitter has cut, is read as the text that it is. */
    private static Source read(String id, Source given) {
        Source read = Optional.of(given.text())
                .filter(text -> RECORD.matcher(text).lookingAt())
                .map(text -> Documents.read(id, text.getBytes(UTF_8), "context.json", null))
                .filter(record -> record.unreadable() == null)
                .orElseGet(() -> new Source(id, given.text()));
        Source screened = read.text().length() > Decomposer.MAX_ATOMS ? Documents.screen(read) : read;
        if (screened.unreadable() != null && screened.unreadable().state() == Unreadable.State.OVERSIZED) {
            throw new InputPlace("a context").refuse(screened.unreadable().detail());
        }
        Imprint said = given.imprint();
        String title = Optional.ofNullable(said.title()).orElse(read.imprint().title());
        return Publishers.withDomain(read.with(new Imprint(id, said.url(), title, null, null, null, null)));
    }
}
