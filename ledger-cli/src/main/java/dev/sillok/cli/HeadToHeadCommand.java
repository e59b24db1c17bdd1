package dev.sillok.cli;

import dev.sillok.HeadToHead;
import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.app.judge.JudgeName;
import dev.sillok.evaluation.PoolGold;
import dev.sillok.evaluation.score.HeadToHeadResult;
import dev.sillok.evaluation.score.HeadToHeadSummary;
import dev.sillok.input.evaluation.PoolFile;
import dev.sillok.ledger.Words;
import dev.sillok.record.WinRule;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "head-to-head",
        description = {"Test one model, bare against the circuit.", "The rule for winning is registered first."},
        subcommands = {
            HeadToHeadCommand.Register.class,
            HeadToHeadCommand.Run.class,
            HeadToHeadCommand.Score.class,
            HeadToHeadCommand.Again.class,
            HeadToHeadCommand.Listing.class
        },
        footer = {
            "",
            "Example: sillok head-to-head register pool.json gold.json",
            "         sillok head-to-head run pool.json",
            "         sillok head-to-head score gold.json"
        })
final class HeadToHeadCommand {
    private static final String POOL = "A pool of cases to trace, with its benchmark_id.";
    private static final String GOLD = "The right answer for each of the pool's cases.";

    private HeadToHeadCommand() {}

    @Command(
            name = "register",
            description = "Check a pool and its gold, and record their hashes with the win rule.",
            footer = {"", "Example: sillok head-to-head register pool.json gold.json"})
    static final class Register extends Subcommand {
        @Parameters(index = "0", paramLabel = "POOL", description = POOL)
        Path pool = Terminal.STANDARD;

        @Parameters(index = "1", paramLabel = "GOLD", description = GOLD)
        Path gold = Terminal.STANDARD;

        @Option(
                names = {"--max-cost-ratio", "--max-token-ratio"},
                paramLabel = "N",
                description = "How many times the bare model's cost the circuit may have, and win (default: 2).")
        double ratio = WinRule.USUAL.maxCostRatio();

        @Option(
                names = "--bare-scope",
                paramLabel = "SCOPE",
                description = "What the bare model reads: pool, all that the cutoff admits (the default), or initial.")
        WinRule.Scope scope = WinRule.USUAL.bareScope();

        @Override
        List<Path> inputs() {
            return List.of(pool, gold);
        }

        @Override
        Exit run(Sillok sillok, Output out) {
            PoolFile cases = PoolFile.read(pool, terminal().in());
            PoolGold answers = cases.gold(gold, terminal().in());
            HeadToHeadSummary summary = sillok.headToHead().register(cases, answers, new WinRule(ratio, scope));
            out.print(summary, HeadToHeadSummary.text(List.of(summary)));
            out.flush();
            note("`sillok head-to-head run " + pool + "` runs it, and needs no gold");
            return Exit.OK;
        }
    }

    abstract static class OfOne extends Subcommand {
        @Option(names = "--id", paramLabel = "N", description = "Which head-to-head (default: the latest).")
        @Nullable
        Integer id;
    }

    @Command(
            name = "run",
            description = "Run both sides on the registered pool, or go on after a crash. It takes no gold.",
            footer = {"", "Example: sillok head-to-head run pool.json --model fast"})
    static final class Run extends OfOne {
        @Parameters(paramLabel = "POOL", description = POOL)
        Path pool = Terminal.STANDARD;

        @Mixin
        JudgeOptions judge = new JudgeOptions();

        @Override
        void configure(Settings settings) {
            // A reused answer hides its cost.
            judge.fresh |= judge.recording == null && judge.judge != JudgeName.RECORDED;
            judge.configure(settings);
        }

        @Override
        List<Path> inputs() {
            return List.of(pool);
        }

        @Override
        Exit run(Sillok sillok, Output out) {
            HeadToHead.Ran ran =
                    sillok.headToHead().run(PoolFile.read(pool, terminal().in()), id);
            out.print(ran.summary(), HeadToHeadSummary.text(List.of(ran.summary())));
            out.flush();
            HeadToHeadSummary.State state = ran.summary().state();
            if (state == HeadToHeadSummary.State.UNFINISHED) {
                note("the cap on calls or tokens was reached; run it again with a higher one to go on");
            } else if (state == HeadToHeadSummary.State.UNSCORED) {
                note("`sillok head-to-head score GOLD` gives the result");
            } else {
                note("it has been scored; to try again, register the pool again");
            }
            if (ran.failures() > 0) {
                note(Words.count(ran.failures(), "answer")
                        + " ended in an error, which counts as wrong; `sillok log --run "
                        + ran.summary().run() + " --type case_stopped --type bare_failed` says why");
            }
            return state == HeadToHeadSummary.State.UNFINISHED || ran.failures() > 0 ? Exit.INCOMPLETE : Exit.OK;
        }
    }

    @Command(
            name = "score",
            description = "Hold both sides to the registered gold, and record who won.",
            footer = {"", "Example: sillok head-to-head score gold.json"})
    static final class Score extends OfOne {
        @Parameters(paramLabel = "GOLD", description = GOLD)
        Path gold = Terminal.STANDARD;

        @Override
        List<Path> inputs() {
            return List.of(gold);
        }

        @Override
        Exit run(Sillok sillok, Output out) {
            HeadToHeadResult result =
                    sillok.headToHead().score(PoolFile.bytes(gold, terminal().in()), id);
            out.print(result, result.text());
            return Exit.OK;
        }
    }

    @Command(
            name = "replay",
            description = "Reproduce a result from the ledger alone, with no model and no file.",
            footer = {"", "Example: sillok head-to-head replay --id 1"})
    static final class Again extends OfOne {
        @Override
        Exit run(Sillok sillok, Output out) {
            HeadToHead.Replayed replayed = sillok.headToHead().replay(id);
            out.print(replayed.result(), replayed.result().text());
            out.flush();
            return ReplayCommand.exit(replayed.outcome(), replayed.findings(), terminal());
        }
    }

    @Command(
            name = "list",
            description = "Show every head-to-head: won, lost, unscored or never run.",
            footer = {"", "Example: sillok head-to-head list"})
    static final class Listing extends Subcommand {
        @Override
        Exit run(Sillok sillok, Output out) {
            List<HeadToHeadSummary> all = sillok.headToHead().list();
            out.print(all, HeadToHeadSummary.text(all));
            return Exit.OK;
        }
    }
}
