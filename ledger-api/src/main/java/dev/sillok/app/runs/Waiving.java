package dev.sillok.app.runs;

import dev.sillok.app.ledger.CurrentActor;
import dev.sillok.app.ledger.PinnedLedger;
import dev.sillok.gates.Concern;
import dev.sillok.gates.Concerns;
import dev.sillok.gates.Scopes;
import dev.sillok.input.WaiverFile;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.Streams;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.WaiverWithdrawn;
import dev.sillok.report.RunReport;
import dev.sillok.report.Waiver;
import dev.sillok.run.waiver.SignedWaiver;
import dev.sillok.run.waiver.Waivers;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives and withdraws waivers, in the ledger or in a file. */
public record Waiving(PinnedLedger ledger, CurrentActor actor, RunReader reader, InstantSource clock) {
    private static final int MAX_REASON = 2_000;

    public List<Waiver> waive(String run, List<String> ids, String reason, @Nullable Instant until) {
        RunReport report = closed(run);
        var scopes = new Scopes(report);
        List<FindingWaived> waived = named(report, ids).stream()
                .map(concern -> terms(concern, scopes, reason, until))
                .toList();
        return ledger.store().exclusively(() -> {
            ledger.record(Waivers.KIND, Streams.WAIVERS.stream(run), waived, actor.acting());
            List<Waiver> all = Waiver.of(reader.history(run));
            return all.subList(all.size() - waived.size(), all.size());
        });
    }

    /** In every run that has the waiver, so that none of them goes on passing a gate with it. */
    public List<String> withdraw(String run, List<String> ids, String reason) {
        Text why = reason(reason);
        RunReport report = closed(run);
        String name = new Scopes(report).report();
        String subject = reader.history(run).state().opening().subject();
        List<String> findings =
                waivedAmong(
                                report,
                                ids,
                                finding -> !ledger.views()
                                        .waiversOf(subject, name, finding.id())
                                        .isEmpty(),
                                "")
                        .stream()
                        .map(Concern::id)
                        .toList();
        var byRun = new LinkedHashMap<String, List<WaiverWithdrawn>>();
        for (String finding : findings) {
            ledger.views()
                    .waiversOf(subject, name, finding)
                    .forEach(one -> byRun.computeIfAbsent(one.run(), unused -> new ArrayList<>())
                            .add(new WaiverWithdrawn(one.waiver(), why)));
        }
        byRun.forEach((holder, events) ->
                ledger.record(Waivers.KIND, Streams.WAIVERS.stream(holder), events, actor.acting()));
        return findings;
    }

    /** The waivers of a report's run as they are now. The run is read again only if they have changed. */
    public List<Waiver> standing(RunReport report) {
        boolean later = ledger.store()
                .end(Streams.WAIVERS.stream(report.run()))
                .filter(end -> end.position() >= report.checkpoint().size())
                .isPresent();
        return later ? Waiver.of(reader.named(report.run())) : report.waivers();
    }

    /** Into a file, in place of any lines for the same findings. The ledger is only read, so it may be a bundle. */
    public List<SignedWaiver> sign(
            String run, List<String> ids, String reason, @Nullable Instant until, String reviewer, Path file) {
        RunReport report = closed(run);
        var scopes = new Scopes(report);
        List<Concern> concerns = named(report, ids);
        SigningKey key = actor.keys().personal(reviewer);
        List<SignedWaiver> signed = concerns.stream()
                .map(concern ->
                        SignedWaiver.sign(terms(concern, scopes, reason, until), concern.text(), reviewer, now(), key))
                .toList();
        Stream<SignedWaiver> others = WaiverFile.read(file).stream().filter(line -> !isFor(line, scopes, concerns));
        WaiverFile.write(file, Stream.concat(others, signed.stream()).toList());
        return signed;
    }

    /** Signs their lines again as lapsed, since a merge can bring back a line that was only deleted. Gives the findings' ids. */
    public List<String> unsign(String run, List<String> ids, String reason, String reviewer, Path file) {
        RunReport report = closed(run);
        var scopes = new Scopes(report);
        List<SignedWaiver> lines = WaiverFile.read(file);
        List<Concern> concerns = waivedAmong(
                report,
                ids,
                concern ->
                        lines.stream().anyMatch(line -> !line.isWithdrawal() && isFor(line, scopes, List.of(concern))),
                " in " + file);
        Text why = reason(reason);
        SigningKey key = actor.keys().personal(reviewer);
        WaiverFile.write(
                file,
                lines.stream()
                        .map(line -> isFor(line, scopes, concerns) ? line.withdrawn(why, reviewer, now(), key) : line)
                        .toList());
        return concerns.stream().map(Concern::id).toList();
    }

    /** A sentence may be waived only in part, but each id must name something that is. */
    private static List<Concern> waivedAmong(
            RunReport report, List<String> ids, Predicate<Concern> waived, String where) {
        var found = new LinkedHashSet<Concern>();
        for (String id : ids) {
            List<Concern> named = named(report, List.of(id));
            List<Concern> standing = named.stream().filter(waived).toList();
            if (standing.isEmpty()) {
                throw new Refusal(named.get(0).id() + " is not waived" + where);
            }
            found.addAll(standing);
        }
        return List.copyOf(found);
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    private static boolean isFor(SignedWaiver line, Scopes scopes, List<Concern> concerns) {
        return line.report().equals(scopes.report())
                && concerns.stream().anyMatch(concern -> concern.id().equals(line.finding()));
    }

    private FindingWaived terms(Concern concern, Scopes scopes, String reason, @Nullable Instant until) {
        if (until != null && until.isBefore(clock.instant())) {
            throw new Refusal("--until: " + until + " has passed");
        }
        if (concern.nature() == Concern.Nature.UNCHECKED) {
            throw new Refusal("claim %s was not checked, and no waiver passes that"
                    .formatted(concern.claims().get(0)));
        }
        return new FindingWaived(
                Text.of(concern.id()), concern.rule(), concern.world(), reason(reason), until, scopes.of(concern));
    }

    private RunReport closed(String run) {
        RunReport report = reader.latest(reader.named(run)).report();
        if (!report.closed()) {
            throw new Refusal("run %s has not closed; `sillok resume %<s` finishes it".formatted(run));
        }
        return report;
    }

    /** By a finding's id; or by a claim's own, which names its verdict and its findings. */
    private static List<Concern> named(RunReport report, List<String> ids) {
        var concerns = new Concerns(report);
        return ids.stream()
                .map(String::strip)
                .flatMap(id -> {
                    List<Concern> named = concerns.all()
                            .filter(concern -> concern.id().equalsIgnoreCase(id))
                            .findFirst()
                            .map(List::of)
                            .orElseGet(() -> Stream.concat(
                                            concerns.claims()
                                                    .filter(claim ->
                                                            claim.claims().contains(id))
                                                    .limit(1),
                                            concerns.findings(false)
                                                    .filter(finding -> finding.nature() == Concern.Nature.FINDING
                                                            && concerns.sentences(finding)
                                                                    .contains(id)))
                                    .toList());
                    if (named.isEmpty()) {
                        throw new Refusal("run %s has no finding or claim with the id %s"
                                .formatted(report.run(), Printable.quote(id)));
                    }
                    return named.stream();
                })
                .distinct()
                .toList();
    }

    private static Text reason(String reason) {
        if (reason.isBlank() || reason.length() > MAX_REASON) {
            throw new Refusal("--reason: a reason has from 1 to 2,000 characters");
        }
        return Text.of(reason.strip());
    }
}
