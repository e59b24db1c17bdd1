package dev.sillok.input.coherence;

import static java.util.stream.Collectors.joining;

import dev.sillok.ledger.Words;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes structured claims as {@link ClaimRows} reads them. */
public final class ClaimTable {
    private static final List<String> COLUMNS = Stream.concat(
                    ClaimRows.COLUMNS.required().stream(), ClaimRows.COLUMNS.optional().stream())
            .toList();

    private ClaimTable() {}

    public static String csv(List<StructuredClaim> claims) {
        return Stream.concat(Stream.of(COLUMNS), claims.stream().map(ClaimTable::cells))
                .map(row -> row.stream().map(cell -> quoted(cell.toString())).collect(joining(",", "", "\n")))
                .collect(joining());
    }

    private static String quoted(String cell) {
        return cell.chars().anyMatch(c -> ",\"\r\n".indexOf(c) >= 0) ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
    }

    /** One line of JSON Lines. */
    public static Map<String, Object> object(StructuredClaim claim) {
        var row = new LinkedHashMap<String, Object>();
        cells(claim).forEach(cell -> row.put(COLUMNS.get(row.size()), cell));
        return row;
    }

    private static List<Object> cells(StructuredClaim claim) {
        StructuredClaim.Extent span = claim.span();
        return List.of(
                claim.id(),
                claim.subject(),
                claim.relation(),
                claim.object(),
                claim.period().from(),
                claim.period().to(),
                claim.source(),
                Words.of(claim.polarity()),
                Words.of(claim.modality()),
                Words.of(claim.role()),
                claim.scope().toString(),
                span == null ? "" : span.start(),
                span == null ? "" : span.end());
    }
}
