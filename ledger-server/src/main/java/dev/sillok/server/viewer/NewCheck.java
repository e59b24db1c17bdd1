package dev.sillok.server.viewer;

import static java.util.Objects.requireNonNull;

import dev.sillok.LoadedRun;
import dev.sillok.ledger.Content;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.actors.Actor;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.ManuscriptResult;
import dev.sillok.report.Report;
import dev.sillok.run.Source;
import dev.sillok.server.http.HttpCall;
import dev.sillok.server.runs.Caller;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The form for a new run.
 *
 * @param subjects those that the caller may choose among
 * @param earlier the run that is checked again, if one is
 * @param maxBytes of all that is sent at once
 */
record NewCheck(Kind kind, List<String> subjects, @Nullable Earlier earlier, int maxBytes) {
    enum Kind {
        REPORT,
        TRACE,
        PROSE,
        COHERENCE
    }

    /** @param text the report, if it was plain text and so can be edited here */
    record Earlier(
            String run,
            String name,
            @Nullable String text,
            @Nullable Instant asOf,
            List<String> sources) {}

    private static final String PASTED = "pasted-report.md";
    private static final Pattern EDITABLE = Pattern.compile("(?i)[^.]*|.*\\.(md|markdown|txt)");

    static NewCheck of(HttpCall call) {
        Caller caller = call.caller();
        Earlier earlier = caller.earlier(call.query())
                .map(caller::load)
                .map(NewCheck::earlier)
                .orElse(null);
        List<String> subjects = earlier != null || caller.token().roles().contains(Role.SUBJECT)
                ? List.of()
                : call.sillok().keeper().actors().stream()
                        .filter(actor -> actor.is(Role.SUBJECT))
                        .map(Actor::name)
                        .toList();
        Kind kind = call.query()
                .value("kind", word -> Words.parse(Kind.class, word))
                .filter(unused -> earlier == null)
                .orElse(Kind.REPORT);
        return new NewCheck(kind, subjects, earlier, call.maxBytes());
    }

    private static Earlier earlier(LoadedRun run) {
        var report = (Report) run.report(null);
        // It keeps its name, by which waivers know it, unless that is a path that no upload may have.
        String name = report.name()
                .map(path -> path.replaceAll("^(?:\\.{0,2}/)+", ""))
                .orElse(PASTED);
        ManuscriptResult manuscript = report.manuscript();
        boolean editable = manuscript != null
                && !manuscript.text().equals(Content.GONE)
                && EDITABLE.matcher(name).matches();
        return new Earlier(
                report.run(),
                name,
                editable ? requireNonNull(manuscript).text() : null,
                report.claims().stream()
                        .findFirst()
                        .map(ClaimResult::asOf)
                        .filter(unused -> manuscript != null)
                        .orElse(null),
                run.sources().stream().map(Source::id).toList());
    }

    /** What a pasted report is called. */
    String pasted() {
        return earlier == null || earlier.text() == null ? PASTED : earlier.name();
    }

    String route() {
        return kind == Kind.COHERENCE || kind == Kind.PROSE ? "api/coherence" : "api/runs";
    }
}
