package dev.sillok.report;

import dev.sillok.coherence.scan.Finding;
import dev.sillok.coherence.scan.Finding.Citation;
import dev.sillok.coherence.scan.Finding.Statement;
import dev.sillok.coherence.scan.Quotes;
import dev.sillok.findings.FindingRule;
import dev.sillok.ledger.Text;
import dev.sillok.record.ProseEvent.Outcome;
import dev.sillok.record.ProseEvent.PairRuled;
import dev.sillok.record.ProseEvent.Side;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.report.graph.ProseRows;
import dev.sillok.report.graph.ProseRows.Line;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a finding on {@link ProseRows} back into the words of its sentences. It leaves any other as it is. */
record ProseFindings(ProseRows prose, Quotes others) implements Quotes {
    @Override
    public Optional<String> of(StructuredClaim claim) {
        return others.of(claim);
    }

    @Override
    public Finding worded(Finding finding) {
        return prose.ruling(finding.relation())
                .map(ruling -> worded(finding, ruling))
                .orElse(finding);
    }

    private Finding worded(Finding finding, PairRuled ruling) {
        List<Statement> statements = Stream.of(ruling.first(), ruling.second())
                .map(side -> statement(ruling, side))
                .toList();
        FindingRule rule =
                finding.rule() == FindingRule.RECEPTION || ruling.denial() ? finding.rule() : FindingRule.UNIQUENESS;
        return new Finding(
                finding.id(),
                rule,
                ruling.subject().shown(),
                ruling.matter().shown(),
                statements.stream()
                        .map(side -> side.claims().stream().map(Citation::id).toList())
                        .toList(),
                finding.requires(),
                finding.moreRequires(),
                finding.dissolvedBy(),
                finding.moreDissolvedBy(),
                finding.restsOn(),
                false,
                statements.stream().anyMatch(side -> side.period().isEmpty())
                        ? Finding.Timing.UNCERTAIN
                        : Finding.Timing.CERTAIN,
                Finding.Severity.NORMAL,
                detail(ruling, rule),
                statements,
                statements.stream()
                        .flatMap(side -> side.claims().stream())
                        .map(Citation::source)
                        .filter(source -> !source.isEmpty())
                        .distinct()
                        .toList());
    }

    private String detail(PairRuled ruling, FindingRule rule) {
        String subject = ruling.subject().shown();
        if (ruling.outcome() == Outcome.EXCEPTION) {
            return "For %s, the second is a narrower case, and so an exception to the first.".formatted(subject);
        }
        String how =
                ruling.denial() ? "both affirm and deny the same thing" : "give two accounts that cannot both hold";
        String speaker = prose.line(ruling.first()).speaker();
        return rule == FindingRule.RECEPTION
                ? Finding.ON_THE_RECORD + "sources on “%s” %s.".formatted(subject, how) + Finding.NOT_THE_SUBJECT
                : "%s’s own words %s.".formatted(speaker, how);
    }

    Statement statement(PairRuled ruling, Side side) {
        List<String> differs = side.differs().stream().map(Text::shown).toList();
        String speaker = prose.line(side).speaker();
        return new Statement(
                speaker.isEmpty() ? ruling.subject().shown() : speaker,
                ruling.matter().shown(),
                String.join(", ", differs),
                StructuredClaim.Polarity.AFFIRM,
                side.time().shown(),
                List.of(),
                prose.places(ruling, side).stream()
                        .map(line -> citation(line, differs))
                        .toList());
    }

    private static Citation citation(Line line, List<String> differs) {
        StructuredClaim.Extent span = line.span();
        return new Citation(
                line.id(),
                line.source(),
                span == null ? null : span.start(),
                span == null ? null : span.end(),
                line.quote().get(),
                differs);
    }
}
