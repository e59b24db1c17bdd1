package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Checkpoint;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.ledger.transparency.SignedCheckpoint;
import dev.sillok.ledger.transparency.VerifierKey;
import dev.sillok.ledger.witness.Witness;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "checkpoint",
        description = {"Sign the ledger as it stands.", "Kept elsewhere, the checkpoint shows any later cut or rewrite."
        },
        footer = {"", "Example: sillok checkpoint --output kept.checkpoint"})
final class CheckpointCommand extends Subcommand {
    record Printed(String origin, long size, Hash root, String key, String note) {}

    @Option(names = "--witness", paramLabel = "URL", description = "Have this witness cosign it. May be repeated.")
    List<URI> urls = new ArrayList<>();

    @Option(
            names = "--witness-key",
            paramLabel = "VKEY",
            description = "Each witness's key, in the same order, to check its cosignature now.")
    List<VerifierKey> keys = new ArrayList<>();

    @Override
    Exit run(Sillok sillok, Output out) {
        if (!keys.isEmpty() && keys.size() != urls.size()) {
            throw new Refusal("--witness-key: give one for each --witness, or none");
        }
        SignedCheckpoint signed = sillok.audit()
                .checkpoint(IntStream.range(0, urls.size())
                        .mapToObj(i -> new Witness(urls.get(i), keys.isEmpty() ? null : keys.get(i)))
                        .toList());
        Checkpoint head = signed.checkpoint();
        String key = sillok.audit().key().toString();
        out.print(new Printed(head.origin(), head.size(), head.root(), key, signed.toString()), signed.toString());
        out.flush();
        terminal().say("key: " + key);
        if (keys.size() < urls.size()) {
            terminal().say("note: the cosignatures are unchecked until `sillok verify --witness-key` has checked them");
        }
        return Exit.OK;
    }
}
