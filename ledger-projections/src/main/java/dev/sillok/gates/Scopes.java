package dev.sillok.gates;

import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.WaiverEvent.Scope;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a waiver is given for, beside its finding: one report, and the evidence that its reviewer saw. */
public final class Scopes {
    /** What a report is called when its user gave it no name. */
    private static final Pattern NAMELESS =
            Pattern.compile("-|standard input|report|claims|case|pasted-report\\.md|\\(\\w+\\)\\.jsonl");

    private static final Pattern QUOTED = Pattern.compile("“.*”", Pattern.DOTALL);

    private final String name;
    private final Map<String, List<String>> quotes = new HashMap<>();

    public Scopes(RunReport report) {
        this.name = Optional.ofNullable(report.input())
                .or(report::name)
                .filter(given -> isAnswers(report) || isOwnName(given))
                .map(given -> given.replace('\\', '/').replaceAll("(?<=^|/)\\./", ""))
                .orElseGet(() -> "unnamed " + bySources(report));
        // A flag has its quotes in its wording. The id of a contradiction already stands for all that it says.
        report.flags()
                .forEach(flag -> quotes.put(
                        flag.id(),
                        QUOTED.matcher(flag.detail())
                                .results()
                                .map(MatchResult::group)
                                .toList()));
        if (report instanceof Report check) {
            check.claims()
                    .forEach(claim -> quotes.put(
                            claim.findingId(),
                            claim.quotes().stream()
                                    .map(ClaimResult.Quote::quote)
                                    .toList()));
        }
    }

    /** Whether it is a name that a user gave. */
    public static boolean isOwnName(String name) {
        return !NAMELESS.matcher(name).matches();
    }

    /** With no name to tell it from another, a report is known by the texts of its sources, and a table by its findings. */
    private static String bySources(RunReport report) {
        return report instanceof Report check
                ? hash(check.sources().stream().map(source -> String.valueOf(source.content())))
                : hash(report.findings().stream().map(Finding::id));
    }

    /** An answer's ids already follow its question and contexts. */
    private static boolean isAnswers(RunReport report) {
        return report instanceof Report check && check.answers() != null;
    }

    public String report() {
        return name;
    }

    public Scope of(Concern concern) {
        Stream<String> evidence = quotes.getOrDefault(concern.id(), List.of()).stream();
        return new Scope(Text.of(name), Text.of(hash(evidence.map(quote -> quote.replaceAll("(?U)\\s+", " ")))));
    }

    private static String hash(Stream<String> texts) {
        return Hash.of(texts.distinct().sorted().collect(joining("\n"))).toString();
    }
}
