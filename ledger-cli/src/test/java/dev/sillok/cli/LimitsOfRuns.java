package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitUser.CLAIM;
import static dev.sillok.cli.LimitUser.endless;
import static dev.sillok.cli.LimitUser.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sillok.cli.LimitCase.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The limits of a run, and of the report that it checks. */
final class LimitsOfRuns {
    private static final String ROW = "{\"id\": #, \"text\": \"So.\"}\n";
    private static final String TEXT = CLAIM.repeat(10_000);

    static final List<LimitCase> CASES = List.of(
            limit("Claims", (user, most) -> {
                assertThat(report(user, "Fares rose. ".concat("\n\n").repeat(most + 1))
                                .message())
                        .contains(String.format(Locale.ROOT, "%,d claims", most));
                return user.refused(endless("", ROW), "check", "-");
            }),
            limit("A claim", (user, most) -> user.refused("check", "--claim", "a".repeat(most + 1))),
            limit(
                    "An id, title or URL in a file",
                    (user, most) -> user.refused(
                            "check", user.write("claims.jsonl", ROW.replace("#", '"' + "a".repeat(most + 1) + '"')))),
            limit("Sources", (user, most) -> {
                String urls = numbered(most + 1, "\"http://mill.example/#\", ");
                String claim =
                        user.write("claims.jsonl", "{\"id\": 1, \"text\": \"So.\", \"sources\": [" + urls + "]}");
                assertThat(user.refused("check", claim).message())
                        .contains(String.format(
                                Locale.ROOT, "line 1, field \"sources\": over the limit of %,d sources", most));
                return user.refused(endless("", ROW), "check", "--claim", CLAIM, "--sources", "-");
            }),
            limit(
                    "A folder of sources",
                    (user, most) -> user.refused("check", "--claim", CLAIM, "--sources", user.copies(most + 1, CLAIM))),
            limit(
                    "Distinct cutoffs times sources",
                    (user, most) -> user.refused(
                            "check",
                            user.write(
                                    "claims.jsonl",
                                    numbered(
                                            1_000,
                                            "{\"id\": #, \"text\": \"So.\", \"as_of\": \"2020-01-01T00:00:00.#1Z\"}")),
                            "--sources",
                            user.write("sources.jsonl", numbered(most / 1_000 + 1, ROW)))),
            limit(
                    "All sources, with the bytes of those that are not plain text",
                    (user, most) -> user.refusedInAHeapOf(
                            "320m", "check", "--claim", CLAIM, "--sources", user.copies(10_000, TEXT))),
            limit(
                    "All sources of `lineage`",
                    (user, most) -> user.refusedInAHeapOf("640m", "lineage", user.copies(10_000, TEXT))),
            limit("A response", (user, most) -> {
                user.check();
                return user.refused(endless("", "No. "), "respond", "latest", "-", "--actor", "subject");
            }),
            limit("The reason for a waiver", (user, most) -> {
                String finding = user.check("--claim", "The mill has a cinema.")
                        .json()
                        .at("/claims/1/finding_id")
                        .asText();
                return user.refused("waive", "latest", finding, "--reason", "a".repeat(most + 1));
            }),
            limit("A report's file", (user, most) -> user.refused(endless("", CLAIM.repeat(1_000)), "check", "-")),
            limit("A report in Markdown or text", (user, most) -> report(user, "a\n\n".repeat(6 * most))),
            limit(
                    "A report in HTML",
                    (user, most) -> user.refused("check", user.write("report.html", "<p>a".repeat(4 * most)))),
            limit("A report's sentence", (user, most) -> {
                Outcome outcome = report(user, "# Fares\n\n" + "word ".repeat(10 * most));
                assertThat(outcome.message()).contains("report.md: line 3:");
                return outcome;
            }),
            limit(
                    "A report's claims, with their headings and lead-ins",
                    (user, most) ->
                            report(user, "a|" + "word ".repeat(1_900) + "\n-|-" + "\na|1".repeat(most / 1_000))),
            limit("What is skipped in a report", (user, most) -> report(user, "Why? ".repeat(most + 1))),
            limit("The citations of a claim", (user, most) -> report(user, "Fares rose" + "[1]".repeat(most + 1))),
            limit("The citations of a report", (user, most) -> report(user, "[1-99]".repeat(most / 10))),
            limit("A table in a report", (user, most) -> report(user, "|a".repeat(most + 1))));

    private LimitsOfRuns() {}

    private static Outcome report(LimitUser user, String markdown) throws IOException {
        return user.refused("check", user.write("report.md", markdown));
    }
}
