package dev.sillok.replay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.format.Format;
import dev.sillok.report.Flag;
import dev.sillok.report.IssuedReport;
import dev.sillok.report.Projection;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.JsonOutput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** Checks the verdicts, quotes and findings of an issued report against its run's events, however its rules worded them. */
final class IssuedCheck {
    private static final int MOST_LISTED = 20;

    /** What a claim's events fix, whatever rules decided it. */
    private static final List<String> OF_A_CLAIM = List.of(
            "/id",
            "/text",
            "/verdict",
            "/checked",
            "/world",
            "/consensus",
            "/independent_sources",
            "/origins",
            "/stop_reason");

    private static final List<String> QUOTES = List.of("/evidence", "/provenance/evidence", "/provenance/trail");
    private static final List<String> OF_A_QUOTE =
            List.of("/source", "/start", "/end", "/quote", "/stance", "/context");
    private static final List<String> OF_A_RUN = List.of(
            "/run",
            "/closed",
            "/coverage/claims",
            "/coverage/checked",
            "/coverage/errors",
            "/coverage/verdicts",
            "/coverage/rejected");

    private final List<String> mismatches = new ArrayList<>();
    private final List<String> doubts;

    /** @param exact whether the run recorded all that its findings follow from */
    IssuedCheck(IssuedReport issued, Projection projection, RunReport projected, boolean exact) {
        JsonNode told = issued.json();
        JsonNode shown = JsonOutput.tree(Format.json(projected));
        compare("", OF_A_RUN, told, shown);
        compareEach("/claims", told.path("claims"), shown.path("claims"), this::claim);
        compareEach("/answers", told.path("answers"), shown.path("answers"), this::answer);
        flags(issued.flags(), projected.flags());
        var findings = new FindingsCheck(projection, projected instanceof Report, exact);
        findings.compare(issued, projected.coherence());
        mismatches.addAll(findings.mismatches());
        this.doubts = findings.doubts().stream().limit(MOST_LISTED).toList();
        if (mismatches.isEmpty()) {
            mismatches.addAll(new WordingCheck(issued, projected, shown).mismatches());
        }
    }

    private interface Comparison {
        void make(String place, JsonNode told, JsonNode shown);
    }

    /** A waiver is matched by a finding's id, which is the rules' own, so whether an answer passed is not compared. */
    private void answer(String place, JsonNode told, JsonNode shown) {
        compare(place, List.of("/id", "/question", "/answer", "/score", "/rejected"), told, shown);
        compareEach(place + "/claims", told.path("claims"), shown.path("claims"), this::claim);
    }

    private void claim(String place, JsonNode told, JsonNode shown) {
        compare(place, OF_A_CLAIM, told, shown);
        for (String list : QUOTES) {
            compareEach(
                    place + list,
                    told.at(list),
                    shown.at(list),
                    (where, one, other) -> compare(where, OF_A_QUOTE, one, other));
        }
    }

    private void compareEach(String place, JsonNode told, JsonNode shown, Comparison comparison) {
        if (told.size() != shown.size()) {
            mismatches.add("the issued report has %s at %s, and the events give %s"
                    .formatted(told.size(), place, shown.size()));
            return;
        }
        for (int i = 0; i < told.size(); i++) {
            comparison.make(place + "/" + i, told.path(i), shown.path(i));
        }
    }

    private void compare(String place, List<String> keys, JsonNode told, JsonNode shown) {
        for (String key : keys) {
            // As they are written, since a whole number is read back as another kind of node.
            if (!value(told.at(key)).equals(value(shown.at(key)))) {
                mismatches.add(Escapes.terminal("the issued report has %s at %s%s, and the events give %s"
                        .formatted(value(told.at(key)), place, key, value(shown.at(key)))));
            }
        }
    }

    private static String value(JsonNode node) {
        return node.isMissingNode() ? "nothing" : node.toString();
    }

    /** Their ids and their wording are the rules' own. */
    private void flags(List<Flag> told, List<Flag> shown) {
        var surplus = new LinkedHashMap<String, Integer>();
        told.forEach(flag -> surplus.merge(gist(flag), 1, Integer::sum));
        shown.forEach(flag -> surplus.merge(gist(flag), -1, Integer::sum));
        surplus.forEach((flag, count) -> {
            if (count != 0) {
                mismatches.add(count > 0 ? FindingsCheck.invented(flag) : FindingsCheck.omitted(flag));
            }
        });
    }

    private static String gist(Flag flag) {
        return "%s of the claims %s and the sources %s%s"
                .formatted(
                        flag.rule(),
                        flag.claims(),
                        flag.sources(),
                        flag.place() == null ? "" : " at " + flag.place().start());
    }

    /** The first few. */
    List<String> mismatches() {
        return mismatches.stream().limit(MOST_LISTED).toList();
    }

    /** Findings that today's reading of figures gives otherwise, which is no fault of the run's. */
    List<String> doubts() {
        return doubts;
    }
}
