package dev.sillok.input.coherence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.sillok.coherence.Corpus;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.table.Columns;
import dev.sillok.input.table.RowCount;
import dev.sillok.input.table.Table;
import dev.sillok.input.table.TableRow;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.run.Source;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads structured claims. A row that is faulty is set aside with its reason, and costs no other. */
public final class ClaimRows {
    static final Columns COLUMNS = new Columns(
            List.of("id", "subject", "relation", "object", "valid_from", "valid_to", "source"),
            List.of("polarity", "modality", "role", "scope", "span_start", "span_end"));

    /** JSON leaves out what is empty, so only these must be there. */
    private static final List<String> ESSENTIAL = List.of("id", "subject", "relation", "object");

    private static final int ROW_CHARACTERS_KEPT = 2_000;

    private final List<StructuredClaim> claims = new ArrayList<>();
    private final List<Rejection> rejected = new ArrayList<>();
    private final Map<String, Integer> lineOf = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<List<String>, Period> periods = new HashMap<>();
    private final Map<String, Integer> sourceLengths;
    private final TableDates dates;

    private ClaimRows(TableDates dates, List<Source> sources) {
        this.dates = dates;
        this.sourceLengths = sources.stream()
                .filter(source -> source.unreadable() == null)
                .collect(toMap(
                        Source::id,
                        source -> source.text().codePointCount(0, source.text().length())));
    }

    public static Corpus read(
            InputFile file,
            @Nullable DateOrder dateOrder,
            List<Relation> relations,
            List<Source> sources,
            Consumer<String> notices) {
        RowCount.check(file);
        var table = new Table(file, COLUMNS, notices);
        var rows = new ClaimRows(new TableDates(table, dateOrder, notices), sources);
        table.forEach(rows::add);
        table.checkHeadings(ESSENTIAL);
        return new Corpus(rows.claims, relations, rows.rejected);
    }

    private void add(TableRow row) {
        try {
            StructuredClaim claim = claim(row);
            Integer earlier = lineOf.putIfAbsent(claim.id(), row.line());
            if (earlier != null) {
                throw new Refusal("id: %s was first used on line %s".formatted(Printable.quote(claim.id()), earlier));
            }
            claims.add(claim);
        } catch (TableDates.Ambiguous e) {
            throw e;
        } catch (Refusal e) {
            String kept = row.text()
                    .substring(0, Math.min(ROW_CHARACTERS_KEPT, row.text().length()));
            rejected.add(
                    new Rejection(row.line(), String.valueOf(e.getMessage()), new String(kept.getBytes(UTF_8), UTF_8)));
        }
    }

    private StructuredClaim claim(TableRow row) {
        return new StructuredClaim(
                row.required("id"),
                shared(row.required("subject")),
                shared(row.required("relation")),
                shared(dates.object(row)),
                periods.computeIfAbsent(
                        List.of(row.get("valid_from"), row.get("valid_to")),
                        unused -> Period.of(dates.bound(row, "valid_from"), dates.bound(row, "valid_to"))),
                row.word("polarity", StructuredClaim.Polarity.class, StructuredClaim.Polarity.AFFIRM),
                row.word("modality", StructuredClaim.Modality.class, StructuredClaim.Modality.STATED),
                row.word("role", StructuredClaim.Voice.class, StructuredClaim.Voice.ADDRESSEE),
                Scope.parse(row.get("scope")),
                shared(row.get("source")),
                span(row));
    }

    /** A corpus repeats its names many times over, so each is kept once. */
    private String shared(String name) {
        return names.computeIfAbsent(name, Function.identity());
    }

    private StructuredClaim.@Nullable Extent span(TableRow row) {
        if (row.get("span_start").isEmpty() && row.get("span_end").isEmpty()) {
            return null;
        }
        var span = new StructuredClaim.Extent(offset(row, "span_start"), offset(row, "span_end"));
        if (!span.liesWithin(sourceLengths.getOrDefault(row.get("source"), Integer.MAX_VALUE))) {
            throw new Refusal("the span [%s, %s) is not within its source".formatted(span.start(), span.end()));
        }
        return span;
    }

    private static int offset(TableRow row, String column) {
        String written = row.required(column);
        try {
            return new BigDecimal(written).intValueExact(); // Spreadsheets write 117 as 117.0 or 1.17E+02.
        } catch (NumberFormatException | ArithmeticException e) {
            throw new Refusal(column + ": " + Printable.quote(written) + " is not a count of characters", e);
        }
    }
}
