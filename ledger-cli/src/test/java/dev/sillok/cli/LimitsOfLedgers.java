package dev.sillok.cli;

import static dev.sillok.cli.LimitCase.limit;
import static dev.sillok.cli.LimitCase.waiting;
import static dev.sillok.cli.LimitUser.endless;
import static dev.sillok.cli.LimitUser.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.ByteStreams;
import com.sun.net.httpserver.HttpHandler;
import dev.sillok.cli.LimitCase.Outcome;
import dev.sillok.ledger.transparency.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** The limits of what may come from someone else's ledger, or from a witness. */
final class LimitsOfLedgers {
    static final List<LimitCase> CASES = List.of(
            limit("An entry", (user, most) -> imported(user, "entries.jsonl")),
            limit("A commit", (user, most) -> {
                String bundle = export(user);
                try (var entries = Files.newOutputStream(Path.of(bundle, "entries.jsonl"))) {
                    ByteStreams.limit(endless("", "{}" + " ".repeat(100_000) + "\n"), (most + 1L) << 20)
                            .transferTo(entries);
                }
                return user.refused("verify", bundle);
            }),
            limit(
                    "A piece of content, such as an issued report",
                    (user, most) -> imported(user, "blobs/" + Hash.of("x"))),
            limit("What a bundle withholds", (user, most) -> imported(user, "withheld")),
            limit(
                    "An actor's name",
                    (user, most) -> user.refused("actor", "enrol", "a".repeat(most + 1), "--role", "subject")),
            limit("A checkpoint", (user, most) -> {
                assertThat(imported(user, "checkpoint").message()).contains(most + " bytes");
                return user.refused(endless("", "a"), "verify", "--checkpoint", "-");
            }),
            limit("A checkpoint's signatures", (user, most) -> {
                user.check();
                String signature = "— witness# " + Base64.getEncoder().encodeToString(new byte[76]) + "\n";
                return user.refused(
                        "verify",
                        "--checkpoint",
                        user.write("kept", user.shell.ok("checkpoint") + numbered(most, signature)));
            }),
            limit("A proof", (user, most) -> user.refused("verify", "--key", key(user), user.huge("proof"))),
            limit(
                    "A proof's path",
                    (user, most) ->
                            proof(user, "index 1\n", "$0" + base64Line(32).repeat(most))),
            limit("The entry in a proof", (user, most) -> proof(user, "extra .*\n", "extra " + base64Line(most + 1))),
            limit("A verifier key", (user, most) -> user.refused("verify", "--key", "a".repeat(most + 1))),
            limit(
                    "A verifier key's name",
                    (user, most) -> user.refused("verify", "--key", "a".repeat(most) + key(user))),
            limit("A witness's answer", (user, most) -> witnessed(user, LimitsOfFetching.flood())),
            waiting("Waiting for a witness", (user, most) -> witnessed(user, LimitsOfFetching.trickle(user.web))));

    private LimitsOfLedgers() {}

    private static String key(LimitUser user) throws IOException {
        user.check();
        return user.shell.run("verify", "--format", "json").json().get("key").asText();
    }

    private static String export(LimitUser user) throws IOException {
        user.check();
        user.shell.ok("export", user.shell.path("bundle"));
        return user.shell.path("bundle");
    }

    /** A bundle in which this file is huge must leave no ledger behind. */
    private static Outcome imported(LimitUser user, String file) throws IOException {
        String bundle = export(user);
        user.huge("bundle/" + file);
        Outcome outcome = user.refused("import", bundle, "--ledger", user.shell.path("copy"));

        assertThat(user.shell.root.resolve("copy")).doesNotExist();
        return outcome;
    }

    private static String base64Line(int bytes) {
        return Base64.getEncoder().encodeToString(new byte[bytes]) + "\n";
    }

    private static Outcome proof(LimitUser user, String line, String replacement) throws IOException {
        String key = key(user);
        return user.refused(
                "verify",
                "--key",
                key,
                user.write("proof", user.shell.ok("prove", "1").replaceFirst(line, replacement)));
    }

    private static Outcome witnessed(LimitUser user, HttpHandler witness) throws IOException {
        user.check();
        return user.refused("checkpoint", "--witness", user.web.serve("127.0.0.1/add-checkpoint", witness));
    }
}
