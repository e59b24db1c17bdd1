package dev.sillok.input.evaluation;

import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.GoldClaim.Excerpt;
import dev.sillok.evaluation.GoldClaim.Label;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonDocument;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.UniqueIds;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code gold.jsonl}: a label for each claim, and perhaps its evidence. */
public final class GoldRows {
    private static final int MOST_QUOTES = 1000;

    private final UniqueIds ids = new UniqueIds("claims");
    private final List<GoldClaim> claims = new ArrayList<>();

    GoldRows() {}

    /**
     * @param stdin read if the file is {@code -}, and left open
     * @throws dev.sillok.ledger.Refusal naming the file, line and field of the first fault
     */
    public static List<GoldClaim> read(Path file, InputStream stdin) {
        var rows = new GoldRows();
        JsonDocument.each(InputFile.of(file, stdin), rows::add, null);
        return rows.claims();
    }

    List<GoldClaim> claims() {
        return claims;
    }

    void add(JsonValue row) {
        row.only(List.of("id", "label", "evidence", "evidence_sets"));
        String id = row.get("id").id();
        ids.add(id, row.get("id").place());
        List<Excerpt> evidence =
                row.items("evidence", MOST_QUOTES).map(GoldRows::excerpt).toList();
        List<List<Integer>> sets = row.items("evidence_sets", MOST_QUOTES)
                .map(set -> indexes(set, evidence.size()))
                .toList();
        claims.add(new GoldClaim(id, row.get("label").word(Label.class), evidence, sets));
    }

    private static Excerpt excerpt(JsonValue given) {
        given.only(List.of("source", "quote"));
        return new Excerpt(given.get("source").id(), given.get("quote").text(Limits.SOURCE_SIZE));
    }

    private static List<Integer> indexes(JsonValue set, int quotes) {
        if (quotes == 0) {
            throw set.place().refuse("points into \"evidence\", but the row has none");
        }
        return set.list(1, MOST_QUOTES).stream()
                .map(index -> index.integer(0, quotes - 1))
                .distinct()
                .toList();
    }
}
