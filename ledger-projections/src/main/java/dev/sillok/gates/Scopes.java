package dev.sillok.gates;

import static java.util.stream.Collectors.joining;

import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.WaiverEvent.Scope;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a waiver is given for, beside its finding: one report, and the evidence that its reviewer saw. */
public final class Scopes {
    /** What a report is called when its user gave it no name. */
    private static final Set<String> NAMELESS = Set.of("standard input", "report", "pasted-report.md");

    private final String name;
    private final Map<String, List<ClaimResult.Quote>> quotes = new HashMap<>();

    public Scopes(RunReport report) {
        this.name = report.name()
                .filter(given -> !NAMELESS.contains(given))
                .map(given -> given.replace('\\', '/').replaceAll("(?<=^|/)\\./", ""))
                .orElseGet(() -> "unnamed " + bySources(report));
        if (report instanceof Report check) {
            check.claims().forEach(claim -> quotes.put(claim.findingId(), claim.quotes()));
        }
    }

    /** With no name to tell it from another, a report is known by the texts of its sources. */
    private static String bySources(RunReport report) {
        return report instanceof Report check
                ? hash(check.sources().stream().map(source -> String.valueOf(source.content())))
                : "table";
    }

    public String report() {
        return name;
    }

    /** Only a verdict has quotes. A finding's id already stands for all that it says. */
    public Scope of(Concern concern) {
        Stream<String> evidence = quotes.getOrDefault(concern.id(), List.of()).stream()
                .map(quote -> quote.quote().replaceAll("(?U)\\s+", " "));
        return new Scope(Text.of(name), Text.of(hash(evidence)));
    }

    private static String hash(Stream<String> texts) {
        return Hash.of(texts.distinct().sorted().collect(joining("\n"))).toString();
    }
}
