package dev.sillok.bench.grounding;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.Sillok;
import dev.sillok.check.cases.Judgement;
import dev.sillok.circuit.Judge;
import dev.sillok.circuit.Probabilities;
import dev.sillok.record.CaseEvent.CriticObjected;
import dev.sillok.record.manuscript.Place;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.Report;
import dev.sillok.report.graph.EvidenceGraph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the first question that Sillok puts to its judge about each claim, as JSON Lines. No model is run. */
public final class Questions {
    /**
     * @param place where the claim stands in its answer, if it has one
     * @param critic the one that would object if the judge were sure of support
     * @param sentences the source's own words for each span of the passage
     */
    private record Row(
            String set,
            String id,
            @Nullable Place place,
            String passage,
            String statement,
            @Nullable String critic,
            @Nullable String claimed,
            List<String> sentences) {}

    private Questions() {}

    /** {@code WORK_FOLDER SET_FOLDER...} */
    public static void main(String[] arguments) throws IOException {
        var json = new ObjectMapper();
        for (String name : List.of(arguments).subList(1, arguments.length)) {
            Path set = Path.of(name);
            var judge = new Listener();
            try (Sillok sillok = Sets.open(judge, Path.of(arguments[0]))) {
                Report report = Sets.check(sillok, set);
                EvidenceGraph graph = sillok.graph(report.run());
                for (int i = 0; i < report.claims().size(); i++) {
                    List<Judgement> read = Judgement.among(graph.cases().get(i).events());
                    if (!read.isEmpty()) {
                        Row row = row(set, report.claims().get(i), read.get(0), judge, graph);
                        System.out.println(json.writeValueAsString(row));
                    }
                }
            }
        }
    }

    private static Row row(Path set, ClaimResult claim, Judgement first, Listener judge, EvidenceGraph graph) {
        Judge.Question question =
                judge.heard.get(Integer.parseInt(first.weighed().judge().model()));
        CriticObjected objection = first.objection();
        return new Row(
                String.valueOf(set.getFileName()),
                claim.id(),
                claim.place(),
                question.passage(),
                question.statement(),
                objection == null ? null : objection.critic(),
                objection == null ? null : objection.claimed().value(),
                first.passage().spans().stream().map(graph::quote).toList());
    }

    /** Signs each answer with its question's number, by which the ledger's record leads back to the question. */
    private static final class Listener implements Judge {
        private final List<Question> heard = new ArrayList<>();

        @Override
        public Identity identity() {
            return new Identity("custom", "listener", null);
        }

        @Override
        public synchronized Opinion weigh(List<Question> questions) {
            var answers = new ArrayList<Answer>();
            for (Question question : questions) {
                var number = new Identity("custom", Integer.toString(heard.size()), null);
                answers.add(new Answer(new Probabilities(1, 0, 0), List.of(), number));
                heard.add(question);
            }
            return new Opinion(answers, List.of());
        }
    }
}
