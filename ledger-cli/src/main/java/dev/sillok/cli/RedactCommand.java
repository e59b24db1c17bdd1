package dev.sillok.cli;

import static java.util.Objects.requireNonNull;

import dev.sillok.Keeper;
import dev.sillok.Sillok;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.Hash;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "redact",
        description = {
            "Destroy content, and the issued reports that may quote it.",
            "The entries stay, and still verify."
        },
        footer = {"", "Example: sillok redact --source interview.md --reason \"consent withdrawn\""})
final class RedactCommand extends Subcommand {
    static final class What {
        @Parameters(paramLabel = "HASH", description = "Content by its SHA-256.")
        @Nullable
        Hash content;

        @Option(
                names = "--source",
                paramLabel = "ID",
                description = "A source of the run, and the same text in any other.")
        @Nullable
        String source;

        @Option(
                names = "--claim",
                paramLabel = "ID",
                description = "A claim of the run, and the same wording in any other.")
        @Nullable
        String claim;

        @Option(names = "--containing", paramLabel = "TEXT", description = "Everything that holds this phrase.")
        @Nullable
        String phrase;
    }

    @ArgGroup(multiplicity = "1")
    What what = new What();

    @Option(names = "--run", paramLabel = "RUN", description = "The run whose ids are meant (default: latest).")
    String run = "latest";

    @Option(names = "--reason", paramLabel = "TEXT", required = true, description = "Why, for the record.")
    String reason = "";

    @Override
    Exit run(Sillok sillok, Output out) {
        int removed = redact(sillok.keeper());
        out.print(
                Map.of("redacted", removed),
                "Redacted %s. Bundles and backups made earlier still hold the words.\n"
                        .formatted(Words.count(removed, "blob")));
        return Exit.OK;
    }

    private int redact(Keeper keeper) {
        if (what.source != null) {
            return keeper.redactSource(run, what.source, reason);
        }
        if (what.claim != null) {
            return keeper.redactClaim(run, what.claim, reason);
        }
        return what.phrase != null
                ? keeper.redactContaining(what.phrase, reason)
                : keeper.redactContent(requireNonNull(what.content), reason);
    }
}
