package dev.sillok.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.Field;
import dev.sillok.input.json.JsonFiles;
import dev.sillok.input.json.JsonRow;
import dev.sillok.input.table.Columns;
import dev.sillok.input.table.Table;
import dev.sillok.input.table.TableRow;
import dev.sillok.input.values.TextChecks;
import dev.sillok.input.values.Times;
import dev.sillok.input.values.UniqueIds;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import dev.sillok.text.documents.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads claims. A claim is never dropped: one that is faulty refuses the run. */
final class ClaimReader {
    private static final Columns COLUMNS = new Columns(List.of("text"), List.of("id", "as_of", "sources"));
    private static final Pattern BETWEEN_IDS = Pattern.compile("[;,|\\n]");

    private final List<Claim> claims = new ArrayList<>();
    private final UniqueIds ids = new UniqueIds("claims");
    private final List<Source> sources;
    private final Set<String> known;
    private final Map<String, List<String>> byPage = new HashMap<>();

    private ClaimReader(List<Source> sources) {
        this.sources = new ArrayList<>(sources);
        sources.forEach(source -> source.imprint()
                .page()
                .ifPresent(page -> byPage.computeIfAbsent(page, unused -> new ArrayList<>())
                        .add(source.id())));
        this.known = sources.stream().map(Source::id).collect(toSet());
    }

    /** @param other takes a row that is no claim, and says whether it did */
    static Inputs read(InputFile file, List<Source> sources, Predicate<JsonNode> other) {
        var claims = new ClaimReader(sources);
        JsonFiles.rows(
                new InputFile(
                        file.place(),
                        file.format(),
                        file.size(),
                        () -> decoded(file.opener().call())),
                (object, line) -> {
                    if (!other.test(object)) {
                        claims.add(new JsonRow(object, file.place().line(line)));
                    }
                });
        return new Inputs(claims.claims, claims.sources, null);
    }

    /** Each CSV row is turned into a JSON object, so that both formats get the same checks. */
    static Inputs readTable(InputFile file, List<Source> sources, Consumer<String> notices) {
        var claims = new ClaimReader(sources);
        var table = new Table(file, COLUMNS, notices);
        table.forEach(row -> {
            InputPlace line = file.place().line(row.line());
            claims.add(new JsonRow(line.parse(() -> claims.object(row, table)), line));
        });
        table.checkHeadings(List.of());
        return new Inputs(claims.claims, claims.sources, null);
    }

    private JsonNode object(TableRow row, Table table) {
        String named = row.get("sources");
        ObjectNode object = JsonFiles.JSON
                .createObjectNode()
                .put("id", row.values().containsKey("id") ? row.get("id") : "c" + (claims.size() + 1))
                .put("text", row.get("text"));
        table.unknown().limit(Limits.HEADINGS).forEach(object::putNull);
        Stream.of("as_of", "sources")
                .filter(row.values()::containsKey)
                .forEach(column -> object.put(column, row.get(column).isEmpty() ? null : row.get(column)));
        if (!named.isEmpty()) {
            ArrayNode list = object.putArray("sources");
            (known.contains(named) ? Stream.of(named) : BETWEEN_IDS.splitAsStream(named))
                    .map(String::strip)
                    .forEach(list::add);
        }
        return object;
    }

    private void add(JsonRow row) {
        String id = row.id();
        ids.add(id, row.place(Field.ID));
        String text = checked(row.text(), row.place(Field.TEXT));
        claims.add(new Claim(id, text, row.time(Field.AS_OF, Times::end), named(row)));
    }

    static List<Claim> of(List<String> texts) {
        var ids = new UniqueIds("claims");
        List<Claim> claims = new ArrayList<>();
        for (String text : texts) {
            int number = claims.size() + 1;
            var place = new InputPlace("claim " + number);
            ids.add("c" + number, place);
            claims.add(new Claim("c" + number, checked(text, place)));
        }
        return claims;
    }

    private static String checked(String text, InputPlace place) {
        if (TextChecks.isEmpty(text)) {
            throw place.refuse("the claim is empty");
        }
        return TextChecks.checked(text, Limits.CLAIM_CHARACTERS, place);
    }

    private @Nullable List<String> named(JsonRow row) {
        List<String> named = row.ids(Field.SOURCES);
        return named == null
                ? null
                : named.stream()
                        .flatMap(name -> resolve(name, row).stream())
                        .distinct()
                        .toList();
    }

    /** Resolves a source id or URL. A URL stands for the saved copies of its page; with none, the page is fetched. */
    private List<String> resolve(String name, JsonRow row) {
        if (known.contains(name)) {
            return List.of(name);
        }
        if (!Pages.isWeb(name)) {
            throw unknown(name, sources, row.place(Field.SOURCES));
        }
        return byPage.computeIfAbsent(Pages.key(name).orElse(name), page -> {
            sources.add(Source.at(name));
            row.place(Field.SOURCES).check(sources.size(), Limits.COUNT, "sources");
            return List.of(name);
        });
    }

    /** A file's id depends on how its path was given, so the message shows the likeliest id. */
    private static Refusal unknown(String id, List<Source> sources, InputPlace place) {
        String hint = sources.stream()
                .map(Source::id)
                .filter(other -> other.equalsIgnoreCase(id) || other.contains(id) || id.endsWith("/" + other))
                .findFirst()
                .map(other -> "; did you mean " + Printable.quote(other) + "?")
                .orElse(sources.isEmpty() ? ", and no sources were given" : "");
        return place.refuse("no source has the id " + Printable.quote(id) + hint);
    }

    /** A longer file is not held, so that one with too many claims is refused as it is read. It must be Unicode. */
    private static InputStream decoded(InputStream file) throws IOException {
        byte[] opening = file.readNBytes(Limits.SOURCE_SIZE + 1);
        return new SequenceInputStream(
                new ByteArrayInputStream(
                        opening.length > Limits.SOURCE_SIZE
                                ? opening
                                : Decoding.text(opening).getBytes(UTF_8)),
                file);
    }
}
