package dev.sillok.cli;

import dev.sillok.Sillok;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.record.actors.Actor;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "actor",
        description = "List, enrol, rotate and revoke those who may sign.",
        subcommands = {
            ActorCommand.Listing.class,
            ActorCommand.Key.class,
            ActorCommand.Enrol.class,
            ActorCommand.Rotate.class,
            ActorCommand.Revoke.class
        },
        footer = {"", "Example: sillok actor enrol research-agent --role subject"})
final class ActorCommand {
    private ActorCommand() {}

    @Command(
            name = "list",
            description = "Show the roster.",
            footer = {"", "Example: sillok actor list"})
    static final class Listing extends Subcommand {
        @Override
        Exit run(Sillok sillok, Output out) {
            List<Actor> actors = sillok.keeper().actors();
            out.print(actors, actors.stream().map(ActorCommand::line).collect(Collectors.joining()));
            return Exit.OK;
        }
    }

    abstract static class Named extends Subcommand {
        @Parameters(paramLabel = "NAME", description = "The actor: lower-case letters, digits, dots and dashes.")
        String name = "";
    }

    @Command(
            name = "key",
            description = "Make a private key here, and print its public key for the operator to enrol.",
            footer = {"", "Example: sillok actor key night-editor"})
    static final class Key extends Named {
        @Override
        Exit run(Sillok sillok, Output out) {
            PublicKey key = sillok.keeper().newKey(name);
            out.print(Map.of("key", key), key + "\n");
            return Exit.OK;
        }
    }

    @Command(
            name = "enrol",
            aliases = {"enroll", "add"},
            description = "Add an actor to the roster.",
            footer = {"", "Example: sillok actor enrol research-agent --role subject"})
    static final class Enrol extends Named {
        @Option(
                names = "--role",
                paramLabel = "ROLE",
                split = ",",
                required = true,
                description = "operator, recorder, critic, reviewer, subject or auditor.")
        Set<Role> roles = new HashSet<>();

        @Option(
                names = "--key",
                paramLabel = "KEY",
                description = "The actor's own public key (default: a key is made here).")
        @Nullable
        PublicKey key;

        @Override
        Exit run(Sillok sillok, Output out) {
            return print(sillok.keeper().enrol(name, roles, key), out);
        }
    }

    @Command(
            name = "rotate",
            description = "Replace an actor's key. The old key signs the change.",
            footer = {"", "Example: sillok actor rotate operator"})
    static final class Rotate extends Named {
        @Override
        Exit run(Sillok sillok, Output out) {
            return print(sillok.keeper().rotate(name), out);
        }
    }

    @Command(
            name = "revoke",
            description = "Stop an actor from signing, for good.",
            footer = {"", "Example: sillok actor revoke research-agent --reason \"Its key was lost.\""})
    static final class Revoke extends Named {
        @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the record.")
        String reason = "no reason given";

        @Override
        Exit run(Sillok sillok, Output out) {
            return print(sillok.keeper().revoke(name, reason), out);
        }
    }

    private static Exit print(Actor actor, Output out) {
        out.print(actor, line(actor));
        return Exit.OK;
    }

    private static String line(Actor actor) {
        return "%-16s %-20s %s%s\n"
                .formatted(actor.name(), Words.join(actor.roles()), actor.key(), actor.revoked() ? "  revoked" : "");
    }
}
