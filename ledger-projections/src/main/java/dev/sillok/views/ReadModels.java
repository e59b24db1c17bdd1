package dev.sillok.views;

import dev.sillok.ledger.Ledger;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The questions that span runs. Verdicts in a run that is still open are not given to its subject. */
public final class ReadModels {
    private static final String VISIBLE = "c.stop_reason is not null and (r.closed or r.subject <> ?)";

    private final Database database;

    /** @param folder where to keep them between commands; without one they are built in memory each time */
    public ReadModels(Ledger ledger, @Nullable Path folder) {
        this.database = new Database(ledger, folder);
    }

    /** Oldest first. */
    public List<RunSummary> runs(String reader) {
        return database.query(sql -> {
            var verdicts = new HashMap<String, Map<String, Integer>>();
            sql.list(
                    row -> verdicts.computeIfAbsent(row.getString(1), unused -> new TreeMap<>())
                            .put(row.getString(2), row.getInt(3)),
                    "select r.id, c.verdict, count(*) from claims c join runs r on r.id = c.run where " + VISIBLE
                            + " group by r.id, c.verdict",
                    reader);
            return sql.list(
                    row -> new RunSummary(
                            row.getString("id"),
                            row.getObject("opened_at", Instant.class),
                            row.getString("submitted_by"),
                            row.getString("subject"),
                            row.getString("model"),
                            row.getBoolean("closed"),
                            row.getInt("claims"),
                            row.getBoolean("visible") ? verdicts.getOrDefault(row.getString("id"), Map.of()) : null),
                    "select r.*, (select count(*) from claims where run = r.id) claims, (closed or subject <> ?) visible from runs r order by position",
                    reader);
        });
    }

    public Optional<String> latestRun() {
        return database
                .query(sql -> sql.list(row -> row.getString(1), "select id from runs order by position desc limit 1"))
                .stream()
                .findFirst();
    }

    /** Up to ten runs whose ids begin so. */
    public List<String> runsStartingWith(String prefix) {
        return database.query(sql -> sql.list(
                row -> row.getString(1),
                "select id from runs where id >= ? and id < ? order by id limit 10",
                prefix,
                prefix + "~"));
    }

    /** Every try at a claim with this wording, oldest first. */
    public List<Attempt> attempts(String wording, String reader) {
        return database.query(sql -> sql.list(
                row -> new Attempt(
                        row.getString(1), row.getObject(2, Instant.class), row.getString(3), row.getString(4)),
                "select r.id, r.opened_at, c.id, case when " + VISIBLE
                        + " then c.verdict end from claims c join runs r on r.id = c.run where c.text = ? order by r.position, c.claim",
                reader,
                wording));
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
