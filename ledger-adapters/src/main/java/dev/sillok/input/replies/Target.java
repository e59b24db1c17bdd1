package dev.sillok.input.replies;

import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.TextChecks;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a reply cites. The words that the vendor quotes from it are left behind, as nobody can tell that they are its own.
 *
 * @param address a URL, or a file's id or name
 */
record Target(String address, String title) {
    /** What a citation has that points to nothing in the reply. */
    static final Target MISSING = new Target("", "");

    /** The vendors, and their kinds of citation, have different names for the same two things. */
    static Target of(JsonValue cited) {
        Optional<String> title = first(cited, "title", "document_title", "filename", "file_name", "name");
        return first(cited, "url", "uri", "document_uri", "source_uri", "sourceUri", "source", "file_id")
                .or(() -> title)
                .or(() -> cited.find("document_index").map(index -> "document-" + index.count(0)))
                .map(address -> new Target(address, title.orElse("")))
                .orElse(MISSING);
    }

    static Target at(JsonValue url) {
        return label(url).map(address -> new Target(address, "")).orElse(MISSING);
    }

    private static Optional<String> first(JsonValue cited, String... keys) {
        return Stream.of(keys)
                .flatMap(key -> cited.find(key).flatMap(Target::label).stream())
                .findFirst();
    }

    private static Optional<String> label(JsonValue value) {
        return Optional.of(TextChecks.checked(value.string().strip(), Limits.LABEL_CHARACTERS, value.place()))
                .filter(label -> !label.isEmpty());
    }

    /** A link in Markdown. A page chooses its own title, which must not be able to end the link or begin a line. */
    String link() {
        String shown = (title.isEmpty() ? address : title).replaceAll("[\\s\\p{Z}\\p{Cc}\\[\\]<>`~\\\\]++", " ");
        var escaped = new StringBuilder();
        boolean paired = address.matches("[^()]*+(?:\\([^()]*+\\)[^()]*+){0,9}+");
        address.chars()
                .forEach(unit -> escaped.append(
                        unit < ' ' || "<>`".indexOf(unit) >= 0 || (!paired && "()".indexOf(unit) >= 0)
                                ? "%" + HexFormat.of().withUpperCase().toHexDigits((byte) unit)
                                : Character.toString(unit)));
        return "[" + shown.strip() + "](<" + escaped + ">)";
    }
}
