package dev.sillok.server.viewer;

import com.google.common.collect.EvictingQueue;
import dev.sillok.Audit;
import dev.sillok.audit.LogFilter;
import dev.sillok.audit.LogLine;
import dev.sillok.audit.Narrator;
import dev.sillok.input.values.Times;
import dev.sillok.record.Schema;
import dev.sillok.record.Streams;
import dev.sillok.record.actors.Actor;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.request.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page of the audit trail, oldest first.
 *
 * @param here the address of its filter, with no page
 * @param earlier the address of the page before it, if there is one
 */
record TrailPage(
        List<LogLine> lines,
        Narrator narrator,
        List<String> actors,
        Address here,
        @Nullable Address earlier,
        @Nullable Address later) {
    static final int PAGE = 50;
    /** What people did, as against the recorder and the critic. */
    static final String DECISIONS = "decisions";

    private static final List<String> FILTERS = List.of("run", "by", "type", "since", "until");
    private static final Set<String> DECISION_TYPES = Set.of(
            "run_opened",
            "coherence_opened",
            "run_cancelled",
            "response_given",
            "finding_waived",
            "waiver_imported",
            "waiver_withdrawn",
            "merge_confirmed",
            "merge_rejected",
            "merge_reopened",
            "gates_registered",
            "threshold_changed",
            "actor_enrolled",
            "actor_revoked",
            "key_rotated",
            "content_redacted",
            "ledger_forked",
            "ledger_adopted");

    static TrailPage read(HttpCall call) {
        Fields query = call.query();
        var filter = new LogFilter(
                query.text("run").map(call.caller()::run).orElse(null),
                query.value("by", Actor::checkName).orElse(null),
                query.text("type")
                        .map(type -> type.equals(DECISIONS) ? DECISION_TYPES : Set.of(type))
                        .orElse(Set.of()),
                query.value("since", Times::start).orElse(null),
                query.value("until", Times::through).orElse(null));
        Audit audit = call.sillok().audit();
        List<LogLine> lines = page(audit, filter, query);

        Address here = Address.TRAIL;
        for (String name : FILTERS) {
            here = here.withAll(name, query.texts(name));
        }
        List<String> actors =
                call.sillok().keeper().actors().stream().map(Actor::name).toList();
        if (lines.isEmpty()) {
            return new TrailPage(lines, audit.narrator(), actors, here, null, null);
        }
        long first = lines.get(0).position();
        long next = lines.get(lines.size() - 1).position() + 1;
        return new TrailPage(
                lines,
                audit.narrator(),
                actors,
                here,
                audit.log(filter, 0).findFirst().orElseThrow().position() < first ? here.with("before", first) : null,
                audit.log(filter, next).findFirst().isPresent() ? here.with("from", next) : null);
    }

    /** It opens at the ledger's end, unless the filter says where to begin. */
    private static List<LogLine> page(Audit audit, LogFilter filter, Fields query) {
        boolean forwards = query.text("before").isEmpty()
                && Stream.of("from", "run", "since")
                        .anyMatch(name -> query.text(name).isPresent());
        long size = audit.size();
        return forwards
                ? audit.log(filter, Math.min(size, query.number("from", 0, Long.MAX_VALUE, 0)))
                        .limit(PAGE)
                        .toList()
                : before(audit, filter, Math.min(size, query.number("before", 0, Long.MAX_VALUE, size)));
    }

    /** The log reads only forwards, so this looks back over wider and wider stretches until it has a page. */
    private static List<LogLine> before(Audit audit, LogFilter filter, long end) {
        var page = new ArrayList<LogLine>();
        for (long to = end, width = PAGE; to > 0 && page.size() < PAGE; to -= width, width *= 4) {
            long limit = to;
            EvictingQueue<LogLine> last = EvictingQueue.create(PAGE - page.size());
            audit.log(filter, Math.max(0, to - width))
                    .takeWhile(line -> line.position() < limit)
                    .forEachOrdered(last::add);
            page.addAll(0, last);
        }
        return page;
    }

    /** What the form was sent with. */
    String asked(String name) {
        return String.join("", here.parameters().getOrDefault(name, List.of()));
    }

    static List<String> types() {
        return Schema.TYPES.names().stream().sorted().toList();
    }

    /** The report as it stood after an entry, if that is part of a run. */
    static @Nullable Address report(LogLine line) {
        return Streams.runOf(line.stream())
                .map(run -> Address.run(run).with("at", line.position()))
                .orElse(null);
    }
}
