package dev.sillok.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.Sillok;
import dev.sillok.coherence.scan.Delta;
import dev.sillok.coherence.scan.MergeStake;
import dev.sillok.format.wording.FindingSections;
import dev.sillok.ledger.Refusal;
import dev.sillok.record.coherence.Merge;
import dev.sillok.report.output.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "List, propose and decide whether two names mean one thing.",
        subcommands = {
            MergeCommand.Listing.class,
            MergeCommand.Propose.class,
            MergeCommand.Confirm.class,
            MergeCommand.Reject.class,
            MergeCommand.Reopen.class
        },
        footer = {"", "Example: sillok merge confirm m1 --reason \"One office, under two titles.\""})
final class MergeCommand {
    private static final String LATEST = "latest";

    private MergeCommand() {}

    abstract static class OfARun extends Subcommand {
        @Option(names = "--run", paramLabel = "RUN", description = "Whose merges these are (default: the latest run).")
        String run = LATEST;

        final Exit print(List<MergeStake> merges, String ifNone, Output out) {
            out.print(
                    merges,
                    merges.isEmpty()
                            ? ifNone + "\n"
                            : Escapes.lines(merges.stream().map(FindingSections::merge)));
            return Exit.OK;
        }
    }

    @Command(
            name = "list",
            description = "Show the merges, the undecided first, by how many findings hang on each.",
            footer = {"", "Example: sillok merge list --run latest"})
    static final class Listing extends OfARun {
        @Parameters(paramLabel = "RUN", arity = "0..1", description = "The same as --run.")
        @Nullable
        String named;

        @Override
        Exit run(Sillok sillok, Output out) {
            return print(
                    sillok.coherence().merges(requireNonNullElse(named, run)),
                    "The run has no merges; `sillok merge propose` looks for some.",
                    out);
        }
    }

    @Command(
            name = "propose",
            description = "Have the system propose merges from spelling and shared use, or propose one yourself.",
            footer = {"", "Example: sillok merge propose --entity \"Governor of Varnow\" \"Varnow governorship\""})
    static final class Propose extends OfARun {
        @Parameters(paramLabel = "RUN", arity = "0..1", description = "The same as --run.")
        @Nullable
        String named;

        @Option(
                names = "--entity",
                paramLabel = "NAME",
                arity = "2",
                description = "Two names of one subject or object.")
        List<String> entity = new ArrayList<>();

        @Option(names = "--relation", paramLabel = "LABEL", arity = "2", description = "Two labels of one relation.")
        List<String> relation = new ArrayList<>();

        @Override
        Exit run(Sillok sillok, Output out) {
            String which = requireNonNullElse(named, run);
            List<String> names =
                    Stream.concat(entity.stream(), relation.stream()).toList();
            if (names.size() > 2) {
                throw new Refusal("propose one merge at a time");
            }
            Merge.Kind kind = entity.isEmpty() ? Merge.Kind.RELATION : Merge.Kind.ENTITY;
            List<MergeStake> proposed = names.isEmpty()
                    ? sillok.coherence().propose(which)
                    : List.of(sillok.coherence().propose(which, kind, names.get(0), names.get(1)));
            return print(proposed, "No new merge was found.", out);
        }
    }

    abstract static class Deciding extends OfARun {
        private static final String UNCHANGED = "That is how it stands already, so nothing was recorded.";

        /** So many take about half a second to verify and scan. */
        private static final int ROWS_READ_UNASKED = 10_000;

        @Parameters(
                paramLabel = "MERGE",
                arity = "1..*",
                description = "Ids, as `merge list` shows them. A run's whole id may come first.")
        List<String> merges = new ArrayList<>();

        @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the record.")
        @Nullable
        String reason;

        @Option(
                names = "--changes",
                description =
                        "Show what it changes in a run of over 10,000 rows too, which reads them all. JSON always does.")
        boolean changes;

        final Exit decide(Merge.Status decision, Sillok sillok, Output out) {
            boolean runFirst =
                    merges.size() > 1 && run.equals(LATEST) && merges.get(0).matches(LATEST + "|[0-9a-f]{12}");
            String which = sillok.id(runFirst ? merges.get(0) : run);
            List<String> ids = merges.subList(runFirst ? 1 : 0, merges.size());
            if (changes || out.isJson() || sillok.coherence().rows(which) <= ROWS_READ_UNASKED) {
                print(sillok.coherence().decide(which, ids, decision, reason), out);
            } else {
                print(sillok.coherence().record(which, ids, decision, reason), out);
            }
            out.flush();
            sillok.coherence().recorded(which).stream()
                    .filter(merge -> merges.contains(merge.id()))
                    .forEach(merge -> note(Escapes.terminal(
                            "in run %s, %s is “%s” = “%s”".formatted(which, merge.id(), merge.a(), merge.b()))));
            note("`sillok report " + which + " --at latest` shows the report as it now stands");
            return Exit.OK;
        }

        private static void print(Delta delta, Output out) {
            String head = delta.decisions().isEmpty()
                    ? UNCHANGED
                    : "Recorded " + FindingSections.decisions(delta) + ": " + delta.summary() + ".";
            out.print(
                    delta,
                    Escapes.lines(Stream.concat(
                            Stream.of(head), FindingSections.changes(delta).map(change -> "- " + change))));
        }

        private static void print(List<Merge> decided, Output out) {
            String head = decided.isEmpty()
                    ? UNCHANGED
                    : "Recorded %s. The run is large, so what that changes is worked out only with --changes."
                            .formatted(FindingSections.decisions(decided));
            out.print(decided, Escapes.lines(Stream.of(head)));
        }
    }

    @Command(
            name = "confirm",
            description = "Record that the names are one, and show what that changes.",
            footer = {"", "Example: sillok merge confirm m1 --reason \"One office, under two titles.\""})
    static final class Confirm extends Deciding {
        @Override
        Exit run(Sillok sillok, Output out) {
            return decide(Merge.Status.CONFIRMED, sillok, out);
        }
    }

    @Command(
            name = "reject",
            description = "Record that they are not. This also reverses a confirmation.",
            footer = {"", "Example: sillok merge reject m2 --reason \"Father and son.\""})
    static final class Reject extends Deciding {
        @Override
        Exit run(Sillok sillok, Output out) {
            return decide(Merge.Status.REJECTED, sillok, out);
        }
    }

    @Command(
            name = "reopen",
            description = "Withdraw a decision, and leave the merge undecided.",
            footer = {"", "Example: sillok merge reopen m1"})
    static final class Reopen extends Deciding {
        @Override
        Exit run(Sillok sillok, Output out) {
            return decide(Merge.Status.PROPOSED, sillok, out);
        }
    }
}
