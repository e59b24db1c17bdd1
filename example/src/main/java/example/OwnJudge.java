package example;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.circuit.Retriever;
import dev.sillok.report.Report;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.util.List;

/** Checks a fictional claim with a retriever and a judge of its own. Yours would call a model in their place. */
public final class OwnJudge {
    private OwnJudge() {}

    public static void main(String[] args) {
        Retriever retriever = Retriever.scoring((claim, sentence) -> sentence.contains("mill") ? 1 : 0);
        Judge judge = Judge.of(
                "verbatim",
                (passage, claim) -> passage.contains(claim) ? new Probabilities(1, 0, 0) : new Probabilities(0, 0, 1));
        var claims = List.of(new Claim("c1", "The Orrin mill grinds barley."));
        var sources = List.of(new Source("notice", "It rained in May. The Orrin mill grinds barley."));
        try (Sillok sillok = new Settings().retriever(retriever).judge(judge).open()) {
            Report report = sillok.check(new Submission(claims, sources));
            report.claims().forEach(claim -> System.out.println(claim.verdict() + " " + claim.text()));
        }
    }
}
