package dev.sillok.input.coherence;

import static java.util.stream.Collectors.toSet;

import dev.sillok.coherence.Corpus;
import dev.sillok.findings.FindingRule;
import dev.sillok.gates.thresholds.Gold;
import dev.sillok.input.files.InputFile;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.table.Columns;
import dev.sillok.input.table.Table;
import dev.sillok.input.table.TableRow;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.StructuredClaim;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a corpus's gold: the pairs of claims that must be found to conflict, and those that must not. */
public final class GoldPairs {
    private static final Columns COLUMNS =
            new Columns(List.of("kind", "a", "b"), List.of("rule", "requires", "dissolved_by", "note"));
    private static final List<String> RULES =
            FindingRule.OF_COHERENCE.stream().map(FindingRule::label).toList();

    private GoldPairs() {}

    public static List<Gold> read(InputFile file, Corpus corpus, Consumer<String> notices) {
        Set<String> claims = corpus.claims().stream().map(StructuredClaim::id).collect(toSet());
        return new Table(file, COLUMNS, notices).strictly(row -> gold(row, claims));
    }

    private static Gold gold(TableRow row, Set<String> claims) {
        for (String column : List.of("a", "b")) { // A near-miss with a mistyped id would always pass.
            if (!claims.contains(row.required(column))) {
                throw new InputPlace(column)
                        .refuse("no claim has the id " + Printable.quote(row.get(column))
                                + ", or its row was rejected");
            }
        }
        if (row.get("a").equals(row.get("b"))) {
            throw new Refusal("a pair needs two claims");
        }
        Gold.Kind kind = row.word("kind", Gold.Kind.class, null);
        String rule = kind == Gold.Kind.PLANTED ? rule(row.required("rule")) : "";
        return new Gold(
                kind, row.get("a"), row.get("b"), rule, sets(row.get("requires")), sets(row.get("dissolved_by")));
    }

    private static String rule(String written) {
        return RULES.stream()
                .filter(rule ->
                        rule.equalsIgnoreCase(written) || rule.substring(0, 2).equalsIgnoreCase(written))
                .findFirst()
                .orElseThrow(() -> new InputPlace("rule")
                        .refuse(Printable.quote(written) + " is not one of " + String.join(", ", RULES)));
    }

    /** From {@code m1+m2|m3}: both of the first two, or else the third. */
    private static Set<Set<String>> sets(String written) {
        return Stream.of(written.split("\\|", -1))
                .filter(set -> !set.isBlank())
                .map(set -> Stream.of(set.split("\\+", -1)).map(String::strip).collect(toSet()))
                .collect(toSet());
    }
}
