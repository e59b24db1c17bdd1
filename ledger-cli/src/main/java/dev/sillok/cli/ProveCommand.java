package dev.sillok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sillok.Audit;
import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "prove",
        description = {
            "Write a proof that can be checked without the ledger.",
            "`sillok verify FILE --key VKEY` checks it."
        },
        footer = {"", "Example: sillok prove 42 --output entry.tlog-proof"})
final class ProveCommand extends Subcommand {
    @Parameters(paramLabel = "POSITION", arity = "0..1", description = "Prove that this entry is in the ledger.")
    @Nullable
    Long position;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Prove that the ledger has only grown since this checkpoint.")
    @Nullable
    Path from;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Prove against this checkpoint (default: a new one).")
    @Nullable
    Path checkpoint;

    @Override
    List<Path> inputs() {
        return Stream.of(from, checkpoint).filter(Objects::nonNull).toList();
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        Audit audit = sillok.audit();
        if ((position == null) == (from == null)) {
            throw new Refusal("give either a POSITION or --from FILE");
        }
        SignedCheckpoint against =
                checkpoint == null ? audit.checkpoint() : terminal().checkpoint(checkpoint);
        byte[] proof = position == null
                ? audit.proveSince(terminal().checkpoint(requireNonNull(from)), against)
                        .bytes()
                : audit.prove(position, against).bytes();
        out.print(Map.of("proof", new String(proof, UTF_8)), new String(proof, UTF_8));
        out.flush();
        terminal().say("key: " + audit.key());
        return Exit.OK;
    }
}
