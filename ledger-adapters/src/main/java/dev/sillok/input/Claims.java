package dev.sillok.input;

import static java.util.stream.Collectors.toSet;

import dev.sillok.ledger.Refusal;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.transparency.Printable;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads claims. A claim is never dropped: one that is faulty refuses the run. */
final class Claims {
    private Claims() {}

    static List<Claim> read(Path file, InputStream stdin, List<Source> sources) {
        Set<String> known = sources.stream().map(Source::id).collect(toSet());
        var ids = new Ids("claims");
        List<Claim> claims = new ArrayList<>();
        Rows.read(file, stdin, row -> {
            String id = row.id();
            ids.add(id, row.place(Field.ID));
            String text = checked(row.text(), row.place(Field.TEXT));
            claims.add(new Claim(id, text, row.time(Field.AS_OF, Times::end), named(row, known, sources)));
        });
        return claims;
    }

    static List<Claim> of(List<String> texts) {
        var ids = new Ids("claims");
        List<Claim> claims = new ArrayList<>();
        for (String text : texts) {
            int number = claims.size() + 1;
            var place = new Place("claim " + number);
            ids.add("c" + number, place);
            claims.add(new Claim("c" + number, checked(text, place)));
        }
        return claims;
    }

    private static String checked(String text, Place place) {
        if (Texts.isEmpty(text)) {
            throw place.refuse("the claim is empty");
        }
        return Texts.checked(text, Limits.CLAIM_CHARACTERS, place);
    }

    private static @Nullable List<String> named(Row row, Set<String> known, List<Source> sources) {
        List<String> named = row.ids(Field.SOURCES);
        for (String id : named == null ? List.<String>of() : named) {
            if (!known.contains(id)) {
                throw unknown(id, sources, row.place(Field.SOURCES));
            }
        }
        return named;
    }

    /** A file's id depends on how its path was given, so the message shows the likeliest id. */
    private static Refusal unknown(String id, List<Source> sources, Place place) {
        String hint = sources.stream()
                .map(Source::id)
                .filter(other -> other.equalsIgnoreCase(id) || other.contains(id) || id.endsWith("/" + other))
                .findFirst()
                .map(other -> "; did you mean " + Printable.quote(other) + "?")
                .orElse(sources.isEmpty() ? ", and no sources were given" : "");
        return place.refuse("no source has the id " + Printable.quote(id) + hint);
    }
}
