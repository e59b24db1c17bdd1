package dev.sillok.server.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sillok.Audit;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.input.values.Times;
import dev.sillok.ledger.Damage;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.http.Route;
import dev.sillok.server.request.Fields;
import dev.sillok.server.request.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Who asserted what and when, and the evidence that the record is whole. */
final class AuditRoutes {
    /** @param next what to give as {@code from} for the next page */
    private record Page(List<LogLine> entries, @Nullable Long next) {}

    private record Signed(String origin, long size, Hash root, String key, String note) {}

    private record Proof(String proof, String key) {}

    private enum Form {
        JSON,
        TEXT
    }

    private volatile @Nullable SignedCheckpoint last;

    List<Route> routes() {
        return List.of(
                Route.get("/api/entries", Route.ANY_ROLE, AuditRoutes::entries)
                        .taking("run", "by", "type", "since", "until", "from", "limit"),
                Route.get(
                        "/api/actors",
                        Route.NOT_SUBJECTS,
                        call -> call.reply(
                                Map.of("actors", call.sillok().keeper().actors()))),
                Route.get("/api/checkpoint", Route.ANY_ROLE, this::checkpoint).taking("format"),
                Route.get("/api/proofs/{position}", Route.ANY_ROLE, this::prove).taking("format"),
                Route.post("/api/proofs", Route.ANY_ROLE, this::proveAgainst).taking("format"));
    }

    private static void entries(HttpCall call) {
        Fields query = call.query();
        int limit = (int) query.number("limit", 1, 1_000, 100);
        long from = query.number("from", 0, Long.MAX_VALUE, 0);
        Optional<RunSummary> run = query.text("run").map(call.caller()::summary);
        if (call.caller().token().isJustASubject()) {
            // Its sources may have been split into atoms earlier, for someone else.
            from = Math.max(
                    from,
                    run.orElseThrow(() ->
                                    new Problem(403, "run", "a subject reads the entries of one of its runs at a time"))
                            .position());
        }
        var filter = new LogFilter(
                run.map(RunSummary::run).orElse(null),
                query.value("by", name -> call.sillok().serving().actor(name).name())
                        .orElse(null),
                Set.copyOf(query.words("type", word -> word)),
                query.value("since", Times::start).orElse(null),
                query.value("until", Times::through).orElse(null));
        long start = from;
        List<LogLine> lines = Problem.blaming(
                        400, "type", () -> call.sillok().audit().log(filter, start))
                .limit(limit + 1L)
                .toList();
        call.reply(
                lines.size() > limit
                        ? new Page(lines.subList(0, limit), lines.get(limit).position())
                        : new Page(lines, null));
    }

    private void checkpoint(HttpCall call) {
        Audit audit = call.sillok().audit();
        SignedCheckpoint signed = covering(audit.size(), audit);
        Checkpoint head = signed.checkpoint();
        reply(
                call,
                new Signed(head.origin(), head.size(), head.root(), audit.key().toString(), signed.toString()),
                signed.bytes());
    }

    /** Signing moves the pin, which waits for the disk, so the last checkpoint serves for as long as it is large enough. */
    private SignedCheckpoint covering(long size, Audit audit) {
        return signed(size, audit).orElseGet(() -> {
            synchronized (this) {
                SignedCheckpoint latest = signed(size, audit).orElseGet(audit::checkpoint);
                last = latest;
                return latest;
            }
        });
    }

    private Optional<SignedCheckpoint> signed(long size, Audit audit) {
        return Optional.ofNullable(last)
                .filter(signed -> signed.checkpoint().size() >= size
                        && signed.checkpoint().origin().equals(audit.key().name()));
    }

    private void prove(HttpCall call) {
        reply(call, inclusion(call, call.path().number("position", 0, Long.MAX_VALUE, 0), Optional.empty()));
    }

    private void proveAgainst(HttpCall call) {
        Fields body = call.body("position", "since", "checkpoint");
        Audit audit = call.sillok().audit();
        Optional<SignedCheckpoint> against = checkpoint(body, "checkpoint");
        Optional<SignedCheckpoint> since = checkpoint(body, "since");
        long position = body.number("position", 0, Long.MAX_VALUE, -1);
        if (since.isPresent() == (position >= 0)) {
            throw new Problem(400, "position", "give either position or since");
        }
        reply(
                call,
                since.isEmpty()
                        ? inclusion(call, position, against)
                        : held(
                                "since",
                                () -> audit.proveSince(
                                                since.get(), against.orElseGet(() -> covering(audit.size(), audit)))
                                        .bytes()));
    }

    static Optional<SignedCheckpoint> checkpoint(Fields body, String name) {
        return body.value(name, text -> SignedCheckpoint.parse(text.getBytes(UTF_8)));
    }

    private byte[] inclusion(HttpCall call, long position, Optional<SignedCheckpoint> against) {
        Audit audit = call.sillok().audit();
        Optional<String> run = Problem.blaming(404, "position", () -> audit.runAt(position));
        if (call.caller().token().isJustASubject()
                && run.filter(call.caller()::mayKnow).isEmpty()) {
            throw new Problem(403, "position", "a subject gets proofs only of its own runs' entries");
        }
        return against.isPresent()
                ? held("checkpoint", () -> audit.prove(position, against.get()).bytes())
                : audit.prove(position, covering(position + 1, audit)).bytes();
    }

    /** A caller's own checkpoint that the ledger does not continue is a finding for the caller, and no fault of the request's handling. */
    private static byte[] held(String field, Supplier<byte[]> proof) {
        try {
            return Problem.blaming(422, field, proof);
        } catch (Damage e) {
            throw new Problem(409, field, String.valueOf(e.getMessage()));
        }
    }

    private static void reply(HttpCall call, byte[] proof) {
        reply(
                call,
                new Proof(new String(proof, UTF_8), call.sillok().audit().key().toString()),
                proof);
    }

    /** As text, it is the file that `sillok verify` reads. */
    private static void reply(HttpCall call, Object json, byte[] text) {
        if (call.query().value("format", word -> Words.parse(Form.class, word)).orElse(Form.JSON) == Form.JSON) {
            call.reply(json);
        } else {
            call.reply("text/plain; charset=utf-8", text);
        }
    }
}
