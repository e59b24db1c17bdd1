package dev.sillok.input.answers;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.circuit.Budget;
import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.AnswerGate;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.run.AnswerRow;
import dev.sillok.run.AnswerSet;
import dev.sillok.run.Claim;
import dev.sillok.run.Progress;
import dev.sillok.run.ReadAnswers;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import dev.sillok.text.reading.Reading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Takes the claims out of each answer of a set, and ties them to its own contexts. A bad row costs no other. */
public final class AnswerReader {
    private static final int SLOW_ROWS = 1_000;
    private static final int CONTEXTS = 200;
    private static final int ANSWER_CHARACTERS = 100_000;

    /** Claims, citations and skipped passages together, which one entry must hold. */
    private static final int PIECES = 4_000;

    private final List<Claim> claims = new ArrayList<>();
    private final List<ReadAnswers.Row> rows = new ArrayList<>();
    private final Map<String, Integer> lines = new HashMap<>();
    private final Contexts contexts = new Contexts();

    /** By id, so that the order of one row's contexts, which breaks ties, is the same whatever other rows there are. */
    private final SortedMap<String, Source> sources = new TreeMap<>();

    private AnswerReader() {}

    /** @throws Refusal if the set as a whole is past a limit */
    public static Submission read(AnswerSet set, AnswerGate gate, Budget budget, Progress progress) {
        var reader = new AnswerReader();
        var place = new InputPlace(set.name());
        for (AnswerRow row : set.rows()) {
            reader.add(row);
            place.check(reader.claims.size(), Submission.MAX_CLAIMS, "claims");
            place.check(reader.sources.size(), Submission.MAX_SOURCES, "contexts");
            if (set.rows().size() >= SLOW_ROWS) {
                progress.update(
                        "Reading answers", reader.rows.size(), set.rows().size());
            }
        }
        var answers = new ReadAnswers(set.name(), set.headings(), gate, reader.rows);
        return new Submission(
                reader.claims, List.copyOf(reader.sources.values()), budget, null, null, null, answers, null);
    }

    private void add(AnswerRow given) {
        int line = requireNonNullElse(given.line(), rows.size() + 1);
        String id = requireNonNullElse(given.id(), String.valueOf(rows.size() + 1));
        try {
            if (given.rejected() != null) {
                throw new Refusal(given.rejected());
            }
            check(id, given);
            Integer earlier = lines.putIfAbsent(id, line);
            if (earlier != null) {
                throw new Refusal("its id is also that of line " + earlier);
            }
            List<Source> own = given.contexts().stream().map(contexts::source).toList();
            read(id, new AnswerRow(id, given.question(), own, given.answer(), given.columns(), line, null));
        } catch (Refusal e) {
            var rejected = new AnswerRow(
                    kept(id),
                    kept(given.question()),
                    List.of(),
                    kept(given.answer()),
                    given.columns(),
                    line,
                    e.getMessage());
            rows.add(new ReadAnswers.Row(rejected, List.of(), List.of()));
        }
    }

    private static void check(String id, AnswerRow row) {
        TextChecks.checked(id, Limits.LABEL_CHARACTERS, new InputPlace("id"));
        TextChecks.checked(row.question(), ANSWER_CHARACTERS, new InputPlace("question"));
        TextChecks.checked(row.answer(), ANSWER_CHARACTERS, new InputPlace("answer"));
        InputPlace.NONE.check(row.contexts().size(), CONTEXTS, "contexts");
    }

    /** A rejected row is still shown, less whatever cannot be recorded. */
    private static String kept(String text) {
        return TextChecks.fault(text, ANSWER_CHARACTERS).isEmpty() ? text : "";
    }

    private void read(String id, AnswerRow row) {
        var numbered = new ArrayList<Source>();
        var ids = new HashMap<String, String>();
        for (Source context : row.contexts()) {
            String number = String.valueOf(numbered.size() + 1);
            numbered.add(context.with(context.imprint().named(number)));
            ids.put(number, context.id());
        }
        Reading reading =
                new InputPlace("answer").parse(() -> Reading.ofAnswer(id, row.question(), row.answer(), numbered));
        List<Statement<String>> statements = reading.manuscript().statements().stream()
                .map(made -> among(made, ids))
                .toList();
        List<Skip> skipped = reading.manuscript().skipped();
        new InputPlace("answer")
                .check(
                        skipped.size()
                                + statements.stream()
                                        .mapToLong(made -> 1L + made.citations().size())
                                        .sum(),
                        PIECES,
                        "claims, citations and skipped passages");
        List<String> all = row.contexts().stream().map(Source::id).distinct().toList();
        for (int i = 0; i < statements.size(); i++) {
            Claim claim = reading.claims().get(i);
            List<String> cited = statements.get(i).sources().toList();
            claims.add(new Claim(id + "." + claim.id(), claim.text(), null, cited.isEmpty() ? all : cited));
        }
        row.contexts().forEach(context -> sources.putIfAbsent(context.id(), context));
        rows.add(new ReadAnswers.Row(row, statements, skipped));
    }

    /** A link to anything but a context is no citation here, so nothing is fetched, and its claim is checked against them all. */
    private static Statement<String> among(Statement<String> made, Map<String, String> ids) {
        List<Statement.Citation<String>> citations = made.citations().stream()
                .map(cited -> new Statement.Citation<>(
                        cited.place(),
                        cited.sources().stream()
                                .flatMap(number -> Stream.ofNullable(ids.get(number)))
                                .distinct()
                                .toList(),
                        cited.dangling(),
                        List.of()))
                .filter(cited -> cited.dangling() || !cited.sources().isEmpty())
                .toList();
        return new Statement<>(made.place(), made.reworded(), citations);
    }
}
