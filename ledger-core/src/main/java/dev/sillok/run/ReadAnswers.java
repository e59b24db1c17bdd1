package dev.sillok.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.RunEvent.AnswerSubmitted;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The answers that a run's claims were taken from, as a {@link Manuscript} is the report. */
public record ReadAnswers(String name, List<String> headings, AnswerGate gate, List<Row> rows) {
    /**
     * @param given with its id and line, and its contexts under the ids of the run's sources
     * @param statements one for each of its claims, which follow those of the row before
     */
    public record Row(AnswerRow given, List<Statement<String>> statements, List<Skip> skipped) {}

    public ReadAnswers {
        rows = List.copyOf(rows);
        if (!gate.failOn().stream().allMatch(word -> word.matches("[a-z0-9_]{1,40}"))) {
            throw new Refusal("a gate names only verdicts and rules"); // It goes into an entry, where no user text may.
        }
    }

    /** @throws Refusal unless the rows have all these claims between them, and each claim keeps to its row's contexts */
    void check(List<Claim> claims, Set<String> sources) {
        boolean sound = rows.stream().mapToInt(row -> row.statements().size()).sum() == claims.size();
        Iterator<Claim> next = claims.iterator();
        for (Row row : rows) {
            Set<String> own = row.given().contexts().stream().map(Source::id).collect(toSet());
            sound = sound
                    && sources.containsAll(own)
                    && row.statements().stream()
                            .allMatch(statement ->
                                    statement.sources().allMatch(own::contains) && keepsTo(next.next(), own));
        }
        if (!sound) {
            throw new Refusal("answers must place every claim, with no cutoff, and no source but their own contexts");
        }
    }

    private static boolean keepsTo(Claim claim, Set<String> contexts) {
        return claim.asOf() == null
                && claim.tracing() == null
                && claim.sources() != null
                && contexts.containsAll(claim.sources());
    }

    /** JSON has no NaN or infinity, with which a data frame fills its gaps, and UTF-8 has no lone surrogate. */
    private static String json(Map<String, JsonNode> columns) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        columns.forEach((name, cell) ->
                object.set(name, cell.isDouble() && !Double.isFinite(cell.doubleValue()) ? null : cell));
        return new String(object.toString().getBytes(UTF_8), UTF_8);
    }

    /** @param numbers of the run's sources, by their ids */
    List<AnswerSubmitted> events(Function<String, Integer> numbers) {
        var events = new ArrayList<AnswerSubmitted>();
        int claims = 0;
        for (Row row : rows) {
            AnswerRow given = row.given();
            events.add(new AnswerSubmitted(
                    Text.of(requireNonNull(given.id())),
                    requireNonNull(given.line()),
                    Text.of(given.question()),
                    Text.of(given.answer()),
                    given.contexts().stream().map(Source::id).map(numbers).toList(),
                    claims,
                    row.statements().stream()
                            .map(statement -> statement.map(numbers))
                            .toList(),
                    row.skipped(),
                    Text.of(json(given.columns())),
                    Text.ofNullable(given.rejected())));
            claims += row.statements().size();
        }
        return events;
    }
}
