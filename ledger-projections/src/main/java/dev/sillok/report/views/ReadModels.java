package dev.sillok.report.views;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The questions that span runs. Each that gives verdicts is told whose open runs the reader may look into. */
public final class ReadModels {
    /** A run that has a waiver, and the position at which that was given. */
    public record Waived(String run, long waiver) {}

    private static final int SETTLED_KEPT = 10_000;

    private final Queries database;

    /** A run's summary cannot change once its report is issued, and holds no user text, so readers need not queue for it. */
    private final Map<String, RunSummary> settled = new ConcurrentHashMap<>();

    /** @param folder where to keep them between commands; without one they are built in memory each time */
    public ReadModels(Ledger ledger, @Nullable Path folder) {
        this(new Database(ledger, folder));
    }

    private ReadModels(Queries database) {
        this.database = database;
    }

    /** The same, but kept open between queries until it is {@linkplain #release released}. */
    public static ReadModels held(Ledger ledger, @Nullable Path folder) {
        return new ReadModels(new HeldDatabase(ledger, new Database(ledger, folder)));
    }

    public void release() {
        database.close();
    }

    /** Oldest first. */
    public List<RunSummary> runs(Predicate<String> seesDraftsAbout) {
        return summaries(seesDraftsAbout, "order by position");
    }

    /** Newest first, of one subject or of all, and opened before a position. */
    public List<RunSummary> runs(@Nullable String subject, long before, int limit, Predicate<String> seesDraftsAbout) {
        return subject == null
                ? summaries(seesDraftsAbout, "where position < ? order by position desc limit ?", before, limit)
                : summaries(
                        seesDraftsAbout,
                        "where subject = ? and position < ? order by subject, position desc limit ?",
                        subject,
                        before,
                        limit);
    }

    public Optional<RunSummary> run(String id, Predicate<String> seesDraftsAbout) {
        return Optional.ofNullable(settled.get(id))
                .or(() ->
                        summaries(seesDraftsAbout, "where id = ?", id).stream().findFirst());
    }

    /** The runs that a server opened and that have no report, oldest first. */
    public List<RunSummary> unfinished() {
        return summaries(subject -> false, "where requested and not issued order by position");
    }

    private List<RunSummary> summaries(Predicate<String> seesDraftsAbout, String which, Object... values) {
        return database.query(
                sql -> sql.list(row -> summary(sql, row, seesDraftsAbout), "select * from runs " + which, values));
    }

    private RunSummary summary(Sql sql, ResultSet run, Predicate<String> seesDraftsAbout) throws SQLException {
        RunSummary summary = settled.get(run.getString("id"));
        if (summary == null) {
            summary = counted(sql, run, seesDraftsAbout);
            if (settled.size() == SETTLED_KEPT) {
                settled.clear();
            }
            if (summary.issued()) {
                settled.put(summary.run(), summary);
            }
        }
        return summary;
    }

    private static RunSummary counted(Sql sql, ResultSet run, Predicate<String> seesDraftsAbout) throws SQLException {
        var verdicts = new TreeMap<String, Integer>();
        sql.list(
                row -> verdicts.put(row.getString(2), row.getInt(3)),
                run.getBoolean("closed") ? "select * from tallies where run = ?" : Tables.TALLY,
                run.getString("id"));
        int unfinished = requireNonNullElse(verdicts.remove(""), 0);
        int done = run.getInt("structured")
                + verdicts.values().stream().mapToInt(count -> count).sum();
        return new RunSummary(
                run.getString("id"),
                run.getLong("position"),
                Words.parse(RunSummary.Kind.class, run.getString("kind")),
                run.getObject("opened_at", Instant.class),
                run.getString("submitted_by"),
                run.getString("subject"),
                run.getString("model"),
                run.getBoolean("closed"),
                run.getBoolean("issued"),
                run.getBoolean("cancelled"),
                done + unfinished,
                done,
                isVisible(run, seesDraftsAbout) ? verdicts : null);
    }

    /** What a reader would know a run by: the name of its file and its first claim, as far as it has those. */
    public List<String> caption(String run) {
        return Stream.of(
                        "select name from runs where id = ? and name is not null",
                        "select text from claims where run = ? and claim = 0")
                .flatMap(query -> strings(query, run).stream())
                .toList();
    }

    public Optional<String> latestRun() {
        return strings("select id from runs order by position desc limit 1").stream()
                .findFirst();
    }

    /** Up to ten runs whose ids begin so. */
    public List<String> runsStartingWith(String prefix) {
        return strings("select id from runs where id >= ? and id < ? order by id limit 10", prefix, prefix + "~");
    }

    /** Every try at a claim with this wording, oldest first. */
    public List<Attempt> attempts(String wording, Predicate<String> seesDraftsAbout) {
        return database.query(sql -> sql.list(
                row -> new Attempt(
                        row.getString("run"),
                        row.getObject("opened_at", Instant.class),
                        row.getString("id"),
                        row.getString("stop_reason") != null && isVisible(row, seesDraftsAbout)
                                ? row.getString("verdict")
                                : null),
                """
                select c.*, r.opened_at, r.closed, r.subject from claims c join runs r on r.id = c.run
                where c.text = ? order by r.position, c.claim""",
                wording));
    }

    /** This run and every other check that holds one of these texts or read one of these paths, oldest first. */
    public List<String> checksUsing(String run, Set<Hash> texts, Set<String> paths) {
        return database.query(sql -> {
            var found = new HashSet<>(Set.of(run));
            texts.forEach(text -> found.addAll(
                    sql.list(row -> row.getString(1), "select run from sources where content = ?", text.toString())));
            paths.forEach(path ->
                    found.addAll(sql.list(row -> row.getString(1), "select run from places where path = ?", path)));
            return sql.list(
                    row -> row.getString(1),
                    "select id from runs where id = any(?) and kind = 'check' order by position",
                    (Object) found.toArray(String[]::new));
        });
    }

    /** Where each question about these statements was last put to its judge, by the question's key. Another subject's do
     * not count, as reusing one would tell this subject what the other had asked. */
    public Map<String, Long> answers(String subject, Set<String> statements) {
        return database.query(sql -> statements.stream()
                .flatMap(statement -> sql
                        .list(
                                row -> Map.entry(row.getString(1), row.getLong(2)),
                                "select question, position from answers where statement = ? and subject = ?",
                                statement,
                                subject)
                        .stream())
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** The position of a subject's latest waiver that has not been withdrawn, by its finding, rule, report and evidence. */
    public Map<List<String>, Long> waivers(String subject) {
        return database.query(sql -> sql
                .list(
                        row -> Map.entry(
                                List.of(row.getString(1), row.getString(2), row.getString(3), row.getString(4)),
                                row.getLong(5)),
                        """
                select finding, rule, report, evidence, max(waiver) from waivers w join runs r on r.id = w.run
                where carried = false and subject = ? group by finding, rule, report, evidence""",
                        subject)
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Every run of a subject's report in which this finding is still waived, oldest first. */
    public List<Waived> waiversOf(String subject, String report, String finding) {
        return database.query(
                sql -> sql.list(row -> new Waived(row.getString(1), row.getLong(2)), """
                select run, waiver from waivers w join runs r on r.id = w.run
                where finding = ? and subject = ? and report in (?, '') order by r.position, waiver""", finding, subject, report));
    }

    private List<String> strings(String query, Object... values) {
        return database.query(sql -> sql.list(row -> row.getString(1), query, values));
    }

    private static boolean isVisible(ResultSet run, Predicate<String> seesDraftsAbout) throws SQLException {
        return run.getBoolean("closed") || seesDraftsAbout.test(run.getString("subject"));
    }

    /** Takes in what the ledger has gained, so that the next reader need not. */
    public void refresh() {
        database.query(Function.identity());
    }

    /** Deletes the file, which is the only way to be sure that redacted words have left it. */
    public void discard() {
        database.discard();
    }
}
