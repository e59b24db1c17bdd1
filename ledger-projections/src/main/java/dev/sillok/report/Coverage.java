package dev.sillok.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sillok.circuit.Verdict;
import java.util.Map;

/**
 * How much was checked, to be read beside the counts of verdicts. Every claim is one of checked, without sources, an
 * error, or unfinished.
 *
 * @param verdicts among the checked claims
 * @param sourcesAdmitted those that counted for one claim or more
 * @param charactersSearched the whole of those sources, in code points
 * @param charactersRead how much of that the judge read, for one claim or more
 * @param charactersLeftOut what the sources hold that is not evidence, by reason
 * @param answers to one passage and one statement each
 * @param answersReused those of them that were taken from the ledger, and not asked for again
 */
public record Coverage(
        int claims,
        int checked,
        int withoutSources,
        int errors,
        int unfinished,
        Map<Verdict, Integer> verdicts,
        int sources,
        int sourcesAdmitted,
        int sourcesExcluded,
        int sourcesUnreadable,
        long charactersSearched,
        long charactersRead,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Long> charactersLeftOut,
        long answers,
        long answersReused) {}
