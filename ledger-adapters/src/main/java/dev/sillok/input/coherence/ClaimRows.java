package dev.sillok.input.coherence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.sillok.coherence.Corpus;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.table.Columns;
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
        var table = new Table(file, COLUMNS, notices);
        var rows = new ClaimRows(new TableDates(table, dateOrder, notices), sources);
        table.forEach(rows::add);
        table.checkHeadings(ESSENTIAL);
        return new Corpus(rows.claims, relations, rows.rejected);
    }

    private void add(TableRow cells) {
        try {
            StructuredClaim claim = claim(cells);
            Integer earlier = lineOf.putIfAbsent(claim.id(), cells.line());
            if (earlier != null) {
                throw new Refusal("id: %s was first used on line %s".formatted(Printable.quote(claim.id()), earlier));
            }
            claims.add(claim);
        } catch (TableDates.Ambiguous e) {
            throw e;
        } catch (Refusal e) {
            String row = cells.text()
                    .substring(0, Math.min(ROW_CHARACTERS_KEPT, cells.text().length()));
            rejected.add(new Rejection(
                    cells.line(), String.valueOf(e.getMessage()), new String(row.getBytes(UTF_8), UTF_8)));
        }
    }

    private StructuredClaim claim(TableRow cells) {
        return new StructuredClaim(
                cells.required("id"),
                shared(cells.required("subject")),
                shared(cells.required("relation")),
                shared(dates.object(cells)),
                periods.computeIfAbsent(
                        List.of(cells.get("valid_from"), cells.get("valid_to")),
                        unused -> Period.of(dates.bound(cells, "valid_from"), dates.bound(cells, "valid_to"))),
                cells.word("polarity", StructuredClaim.Polarity.class, StructuredClaim.Polarity.AFFIRM),
                cells.word("modality", StructuredClaim.Modality.class, StructuredClaim.Modality.STATED),
                cells.word("role", StructuredClaim.Voice.class, StructuredClaim.Voice.ADDRESSEE),
                Scope.parse(cells.get("scope")),
                shared(cells.get("source")),
                span(cells));
    }

    /** A corpus repeats its names many times over, so each is kept once. */
    private String shared(String name) {
        return names.computeIfAbsent(name, Function.identity());
    }

    private StructuredClaim.@Nullable Extent span(TableRow cells) {
        if (cells.get("span_start").isEmpty() && cells.get("span_end").isEmpty()) {
            return null;
        }
        var span = new StructuredClaim.Extent(offset(cells, "span_start"), offset(cells, "span_end"));
        if (!span.liesWithin(sourceLengths.getOrDefault(cells.get("source"), Integer.MAX_VALUE))) {
            throw new Refusal("the span [%s, %s) is not within its source".formatted(span.start(), span.end()));
        }
        return span;
    }

    private static int offset(TableRow cells, String column) {
        String written = cells.required(column);
        try {
            return new BigDecimal(written).intValueExact(); // Spreadsheets write 117 as 117.0 or 1.17E+02.
        } catch (NumberFormatException | ArithmeticException e) {
            throw new Refusal(column + ": " + Printable.quote(written) + " is not a count of characters", e);
        }
    }
}
