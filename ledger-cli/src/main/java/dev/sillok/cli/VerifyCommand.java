package dev.sillok.cli;

import dev.sillok.Audit;
import dev.sillok.Sillok;
import dev.sillok.audit.VerificationText;
import dev.sillok.ledger.transparency.InclusionProof;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.verify.Trust;
import dev.sillok.verify.Verification;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = {"Check every entry, signature, rule and piece of content.", "It repairs nothing."},
        footer = {"", "Example: sillok verify bundle/ --checkpoint kept.checkpoint"})
final class VerifyCommand extends Subcommand {
    @Parameters(
            paramLabel = "BUNDLE",
            arity = "0..1",
            description = "A bundle, a ledger's folder, or a proof file (default: the ledger).")
    @Nullable
    Path target;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "One that you kept, which the history must continue.")
    @Nullable
    Path checkpoint;

    @Option(
            names = "--key",
            paramLabel = "VKEY",
            description = "The key that the ledger must sign its checkpoints with.")
    @Nullable
    VerifierKey key;

    @Option(
            names = "--witness-key",
            paramLabel = "VKEY",
            description = "A witness that must have cosigned the checkpoint. May be repeated.")
    List<VerifierKey> witnesses = new ArrayList<>();

    @Override
    List<Path> inputs() {
        return Stream.of(target, checkpoint).filter(Objects::nonNull).toList();
    }

    @Override
    Exit run(Sillok sillok, Output out) {
        var trust = new Trust(checkpoint == null ? null : terminal().checkpoint(checkpoint), key, witnesses);
        Verification result = target == null
                ? sillok.audit().verify(trust)
                : Files.isDirectory(target)
                        ? sillok.audit().verify(target, trust)
                        : Audit.verifyProof(terminal().read(target, InclusionProof.MAX_BYTES), trust);
        out.print(result, VerificationText.of(result));
        return result.ok() ? Exit.OK : Exit.FAILED;
    }
}
