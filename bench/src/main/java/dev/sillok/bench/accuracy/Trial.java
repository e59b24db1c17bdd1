package dev.sillok.bench.accuracy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.check.cases.Judgement;
import dev.sillok.check.cases.VerdictProbabilities;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Verdict;
import dev.sillok.evaluation.BareModel;
import dev.sillok.evaluation.GoldClaim;
import dev.sillok.evaluation.score.Bootstrap;
import dev.sillok.evaluation.score.ClaimScore;
import dev.sillok.evaluation.score.Estimate;
import dev.sillok.evaluation.score.Graded;
import dev.sillok.evaluation.score.Measure;
import dev.sillok.input.Inputs;
import dev.sillok.input.evaluation.GoldRows;
import dev.sillok.record.CaseEvent.PassageRetrieved;
import dev.sillok.report.ClaimResult.Quote;
import dev.sillok.report.Report;
import dev.sillok.report.graph.CaseGraph;
import dev.sillok.report.graph.EvidenceGraph;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One set, put through the facade into a ledger of its own, and then to the bare model. */
record Trial(String name, List<Trial.Case> cases, boolean isSound) {
    private static final int EXCERPT = 1600;

    /**
     * @param findings all that the evidence verdict rests on
     * @param unsaid how many of its words the first passage lacks
     * @param heldOut whether it is in the second half, on which nothing is chosen or fitted
     */
    record Case(Graded circuit, Graded bare, List<Judgement> findings, int unsaid, boolean heldOut) {}

    static Trial of(Path set, Judge judge, Judge bare, Path work) {
        Inputs inputs = Inputs.read(
                List.of(set.resolve("sources.jsonl")),
                set.resolve("claims.jsonl"),
                InputStream.nullInputStream(),
                notice -> {});
        List<Claim> claims = inputs.claims();
        Map<String, GoldClaim> gold = GoldRows.read(set.resolve("gold.jsonl"), InputStream.nullInputStream()).stream()
                .collect(toMap(GoldClaim::id, claim -> claim));
        Map<String, Source> sources = inputs.sources().stream()
                .collect(toMap(source -> source.imprint().id(), source -> source));
        try (Sillok sillok = new Settings(Map.of())
                .ledger(work.resolve("ledger"))
                .home(work.resolve("home"))
                .judge(judge)
                .open()) {
            Report report = sillok.check(new Submission(claims, inputs.sources()));
            EvidenceGraph graph = sillok.graph(report.run());
            var run = new Run(graph, sources, bare);
            // In parallel for the bare model, which takes one claim's chunks at a time.
            List<Case> cases = IntStream.range(0, claims.size())
                    .parallel()
                    .mapToObj(index -> run.grade(
                            claims.get(index),
                            Graded.of(
                                    requireNonNull(gold.get(claims.get(index).id()), "a claim has no label"),
                                    report.claims().get(index)),
                            graph.cases().get(index),
                            index >= claims.size() / 2))
                    .toList();
            boolean sound = report.claims().stream()
                    .allMatch(claim -> claim.verdict() != Verdict.ERROR
                            && claim.evidence().stream()
                                    .allMatch(quote -> isExact(
                                            quote,
                                            requireNonNull(sources.get(quote.source()))
                                                    .text())));
            return new Trial(String.valueOf(set.getFileName()), cases, sound);
        }
    }

    private record Run(EvidenceGraph graph, Map<String, Source> sources, Judge judge) {

        /** The bare model reads the sources that the claim names, or else the one that matches it best. */
        Case grade(Claim claim, Graded circuit, CaseGraph steps, boolean heldOut) {
            List<Judgement> findings = Judgement.among(steps.events()).stream()
                    .filter(finding -> finding.passage().layer() == Layer.EVIDENCE)
                    .toList();
            Optional<PassageRetrieved> first = findings.stream().findFirst().map(Judgement::passage);
            List<String> ids = requireNonNullElse(
                    claim.sources(), first.map(this::sourceId).stream().toList());
            Verdict bare = BareModel.read(
                            judge,
                            claim.text(),
                            ids.stream()
                                    .map(id -> titled(requireNonNull(sources.get(id))))
                                    .toList())
                    .verdict();
            int unsaid = first.map(passage -> VerdictProbabilities.unsaid(
                            claim.text(),
                            passage.spans().stream().map(graph::quote),
                            graph.snapshot(passage.key().get(0).snapshot())
                                    .event()
                                    .length()))
                    .orElse(0);
            return new Case(circuit, new Graded(circuit.gold(), bare, Map.of(), List.of()), findings, unsaid, heldOut);
        }

        private String sourceId(PassageRetrieved passage) {
            return graph.sourceId(passage.key().get(0).snapshot());
        }
    }

    /** A page says what it is about, and an excerpt needs its title for that. */
    private static String titled(Source source) {
        String title = source.imprint().title();
        return title == null || source.text().length() > EXCERPT ? source.text() : title + ". " + source.text();
    }

    /** Sliced by the JDK, so that none of Sillok's code checks itself. */
    static boolean isExact(Quote quote, String source) {
        int[] text = source.codePoints().toArray();
        return quote.end() <= text.length
                && new String(text, quote.start(), quote.end() - quote.start()).equals(quote.quote());
    }

    List<Graded> circuit() {
        return cases.stream().map(Case::circuit).toList();
    }

    List<Graded> bare() {
        return cases.stream().map(Case::bare).toList();
    }

    Trial heldOut() {
        return new Trial(name, cases.stream().filter(Case::heldOut).toList(), isSound);
    }

    static Estimate measure(Measure measure, List<Graded> rows) {
        return ClaimScore.of(rows, Bootstrap.USUAL).get(measure);
    }

    /** Over all the claims of all the sets, each marked against its own set's labels. */
    static Estimate pooled(Measure measure, List<Trial> trials) {
        return ClaimScore.pooled(measure, trials.stream().map(Trial::circuit).toList(), Bootstrap.USUAL);
    }
}
