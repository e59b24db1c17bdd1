package dev.sillok.server.viewer;

import static java.util.stream.Collectors.joining;

import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.format.wording.Phrases;
import dev.sillok.gates.Item;
import dev.sillok.ledger.Role;
import dev.sillok.record.coherence.Merge;
import dev.sillok.record.custody.Token;
import dev.sillok.report.ClaimResult;
import dev.sillok.report.output.Show;
import dev.sillok.report.views.RunSummary;
import dev.sillok.server.http.Route;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What one token may do to one run. This only chooses which buttons to show: the API and the ledger's rules decide.
 *
 * @param latest false on a screen of the past, where nothing is offered
 * @param here where each action leads back to
 */
record Actions(Token token, RunSummary run, boolean latest, Address here) {
    private static final int LONGEST_ABOUT = 400;

    boolean mayRespond() {
        return latest && (isOwn() || (has(Role.REVIEWER) && !has(Role.SUBJECT)));
    }

    /** On merges and waivers. */
    boolean mayDecide() {
        return latest && run.closed() && has(Role.REVIEWER) && !isOwn();
    }

    boolean mayCheckAgain() {
        return run.closed() && !Collections.disjoint(token.roles(), Route.SUBMITTERS);
    }

    boolean mayCancel() {
        return !run.closed()
                && !run.cancelled()
                && (isOwn() || (!has(Role.SUBJECT) && (has(Role.OPERATOR) || has(Role.REVIEWER))));
    }

    private boolean isOwn() {
        return token.actor().equals(run.subject());
    }

    private boolean has(Role role) {
        return token.roles().contains(role);
    }

    Action cancel() {
        String about = "Claims that have a verdict keep it. The rest are given up, and the run closes as incomplete.";
        return new Action(
                "Cancel the check",
                about,
                path("cancel"),
                Map.of(),
                null,
                false,
                false,
                here.href(),
                "The check is being cancelled.");
    }

    Action respond() {
        return respond("To the whole run. A response changes no verdict.", Map.of());
    }

    Action respond(ClaimResult claim) {
        return respond(about(claim) + "\nA response changes no verdict.", Map.of("claim", claim.id()));
    }

    private Action respond(String about, Map<String, Object> body) {
        return new Action(
                "Respond",
                about,
                path("responses"),
                body,
                "text",
                true,
                false,
                here.href(),
                "Your response is on the record.");
    }

    /** Or withdraws the waivers, once they stand. */
    Action waive(List<String> ids, String about, boolean standing) {
        Map<String, Object> body = Map.of("ids", ids);
        String what = Show.cut(about, 2 * LONGEST_ABOUT);
        return standing
                ? new Action(
                        "Withdraw the waiver",
                        what + "\nIt can fail a gate again, in every run of this report.",
                        path("waivers/withdraw"),
                        body,
                        "reason",
                        true,
                        false,
                        here.href(),
                        "The waiver is withdrawn.")
                : new Action(
                        "Waive",
                        what + "\nIt stays in the report, and no longer fails a gate.",
                        path("waivers"),
                        body,
                        "reason",
                        true,
                        true,
                        here.href(),
                        "Waived.");
    }

    Action waive(Item item) {
        Stream<String> findings =
                item.findings().stream().map(finding -> Phrases.title(finding.rule()) + ": " + finding.text());
        return waive(
                item.ids(),
                Stream.concat(Stream.ofNullable(item.claim()).map(Actions::about), findings)
                        .collect(joining("\n")),
                item.isWaived());
    }

    Action propose() {
        String about = "Sillok looks for names that may be one, by spelling and shared use. It decides none of them.";
        return new Action(
                "Look for merges",
                about,
                path("merges"),
                Map.of(),
                null,
                false,
                false,
                here.href(),
                "Any new proposals are in the list of merges.");
    }

    Action decide(MergeStake merge, Merge.Status decision, Address then) {
        String verb = switch (decision) {
            case CONFIRMED -> "Confirm";
            case REJECTED -> "Reject";
            case PROPOSED -> "Reopen";
        };
        return new Action(
                verb + " the merge",
                Show.cut(FindingSections.merge(merge), 2 * LONGEST_ABOUT),
                path("merges/" + verb.toLowerCase(Locale.ROOT)),
                Map.of("merges", List.of(merge.id()), "if_open", true),
                "reason",
                false,
                false,
                then.href(),
                "The merge %s is now %s.".formatted(merge.id(), FindingSections.status(decision)));
    }

    private static String about(ClaimResult claim) {
        return claim.id() + ", " + Phrases.label(claim) + ": “" + Show.cut(claim.text(), LONGEST_ABOUT) + "”";
    }

    String path(String rest) {
        return "api/runs/" + run.run() + "/" + rest;
    }
}
