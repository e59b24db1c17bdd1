package dev.sillok.format.wording;

import static java.util.stream.Collectors.joining;

import dev.sillok.gates.Concern;
import dev.sillok.gates.Review;
import dev.sillok.ledger.Words;
import dev.sillok.report.CoherenceReport;
import dev.sillok.report.Report;
import dev.sillok.report.RunReport;
import dev.sillok.report.output.Escapes;
import dev.sillok.report.output.Show;
import java.util.LinkedHashMap;
import java.util.stream.Stream;

/**
 * Whether a run passes, and why, in a line.
 *
 * @param why not yet escaped
 */
public record Headline(Review.Standing standing, String why) {
    public static Headline of(Review review) {
        RunReport report = review.report();
        String shortfall =
                report.shortfall().map(why -> Phrases.capital(why) + ".").orElse("");
        String found = review.answers() != null
                ? AnswersText.passed(review.answers())
                : report instanceof Report check ? ofCheck(review, check) : ofScan(review, (CoherenceReport) report);
        return new Headline(
                review.standing(),
                Stream.of(shortfall, found, waived(review))
                        .filter(part -> !part.isEmpty())
                        .collect(joining(" ")));
    }

    private static String ofCheck(Review review, Report report) {
        String unit = report.manuscript() == null ? "claim" : "sentence";
        String all = Words.count(report.claims().size(), unit);
        var kinds = new LinkedHashMap<String, Integer>();
        review.open().stream()
                .filter(item -> item.claim() != null)
                .forEach(item -> kinds.merge(kind(item.lead()), 1, Integer::sum));
        int faulty = kinds.values().stream().mapToInt(count -> count).sum();
        long others = review.open().size() - faulty + report.coherence().unlistedCount();
        String rest =
                others == 0 ? "" : needs(Words.count(others, faulty == 0 ? "finding" : "other finding"), others) + ".";
        if (faulty > 0) {
            String tally = kinds.entrySet().stream()
                    .map(kind -> kind.getValue() + " " + kind.getKey())
                    .collect(joining(", "));
            return (needs(faulty + " of " + all, faulty) + ": " + tally + ". " + rest).strip();
        }
        if (review.standing() != Review.Standing.PASS) {
            return rest;
        }
        return review.waived().isEmpty()
                ? (report.claims().size() == 1 ? "The " + unit + " is" : "All " + all + " are") + " supported."
                : "Nothing is left to mend in " + all + ".";
    }

    private static String needs(String subject, long count) {
        return subject + (count == 1 ? " needs" : " need") + " attention";
    }

    private static String kind(Concern lead) {
        if (lead.rule().startsWith("world ")) {
            return "disputed at the origin";
        }
        return lead.isClaim() ? Show.words(lead.rule()) : "with a finding";
    }

    private static String ofScan(Review review, CoherenceReport report) {
        long holding = review.open().size() + report.coherence().unlistedCount();
        long waiting =
                report.findings().stream().filter(finding -> !finding.holds()).count();
        String found = holding == 0
                ? "No contradiction " + (review.waived().isEmpty() ? "holds." : "is left to settle.")
                : Words.count(holding, "contradiction") + (holding == 1 ? " holds." : " hold.");
        return found
                + (waiting == 0 ? "" : " Undecided merges could bring " + waiting + (holding == 0 ? "." : " more."))
                + report.blindSpot()
                        .filter(unused -> holding == 0 && report.shortfall().isEmpty())
                        .map(why -> " It cannot pass with " + why + ".")
                        .orElse("");
    }

    private static String waived(Review review) {
        int count = review.waived().size();
        return ((count == 0 ? "" : count + (count == 1 ? " is" : " are") + " waived.")
                        + (review.lapses() == null ? "" : " A waiver ends on " + Show.day(review.lapses()) + "."))
                .strip();
    }

    /** As in {@code Fail}. */
    public String word() {
        return Phrases.capital(Words.of(standing));
    }

    /** For a terminal. */
    public String line() {
        return standing + "  " + Escapes.terminal(why);
    }
}
