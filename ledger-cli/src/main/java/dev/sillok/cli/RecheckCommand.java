package dev.sillok.cli;

import dev.sillok.Settings;
import dev.sillok.Sillok;
import dev.sillok.diff.Recheck;
import dev.sillok.format.Format;
import dev.sillok.input.sources.NamedSources;
import dev.sillok.ledger.Refusal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "recheck",
        description = {
            "Read a run's sources again, and check it again if they changed.",
            "It lists the verdicts that the changes touch, in every run."
        },
        footer = {"", "Example: sillok recheck latest --fail-on contradicted"})
final class RecheckCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", description = RUN)
    String run = "";

    @Option(
            names = "--sources",
            paramLabel = "PATH",
            description = "Read this in place of the paths that the run recorded. May be repeated.")
    List<String> sources = new ArrayList<>();

    @Mixin
    CheckingOptions checking = new CheckingOptions();

    @Mixin
    GateOptions gate = new GateOptions();

    @Override
    void configure(Settings settings) {
        checking.configure(settings);
        gate.configure(settings);
    }

    @Override
    List<Format> formats() {
        return List.of(Format.TEXT, Format.JSON, Format.MD);
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        NamedSources given = NamedSources.of(sources);
        if (!given.urls().isEmpty()) {
            throw new Refusal(
                    "--sources: a recheck fetches the run's own URLs again, and takes no others; run a new check");
        }
        String id = sillok.id(run);
        out.check(List.of(), sources.isEmpty() ? sillok.sourcePaths(id) : given.paths());
        Recheck recheck = sillok.recheck(id, given.paths(), terminal().in());
        out.write(recheck.render(out.format()));
        out.flush();
        return gate.exit(sillok.hold(recheck.report(), gate.policy()), recheck.report(), false, terminal());
    }
}
