package dev.sillok.cli;

import static java.util.stream.Collectors.joining;

import dev.sillok.Sillok;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.record.custody.Token;
import dev.sillok.record.custody.Tokens;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "token",
        description = "Create, list and revoke the server's tokens.",
        subcommands = {TokenCommand.Create.class, TokenCommand.Listing.class, TokenCommand.Revoke.class},
        footer = {"", "Example: sillok token create research-agent"})
final class TokenCommand {
    private TokenCommand() {}

    @Command(
            name = "create",
            description = "Print a new token. Only its hash is kept.",
            footer = {"", "Example: sillok token create operator --role reviewer"})
    static final class Create extends Subcommand {
        @Parameters(paramLabel = "ACTOR", description = "Whom it acts as.")
        String name = "";

        @Option(
                names = "--role",
                paramLabel = "ROLE",
                split = ",",
                description = "Only these of the actor's roles (default: all).")
        Set<Role> roles = new HashSet<>();

        @Override
        Exit run(Sillok sillok, Output out) {
            Tokens.Issued issued = sillok.keeper().issueToken(name, roles);
            out.print(issued, issued.secret() + "\n");
            out.flush();
            note("it cannot be shown again; `sillok token revoke "
                    + issued.token().id() + "` ends it");
            return Exit.OK;
        }
    }

    @Command(
            name = "list",
            description = "Show the tokens, without their secrets.",
            footer = {"", "Example: sillok token list"})
    static final class Listing extends Subcommand {
        @Override
        Exit run(Sillok sillok, Output out) {
            List<Token> tokens = sillok.keeper().tokens().all();
            out.print(tokens, tokens.stream().map(TokenCommand::line).collect(joining()));
            return Exit.OK;
        }
    }

    @Command(
            name = "revoke",
            description = "End a token at once, also in a server that is running.",
            footer = {"", "Example: sillok token revoke 5d1c0a7e"})
    static final class Revoke extends Subcommand {
        @Parameters(paramLabel = "ID", description = "As `token list` shows it.")
        String id = "";

        @Override
        Exit run(Sillok sillok, Output out) {
            Token token = sillok.keeper().tokens().revoke(id);
            out.print(token, "Revoked " + line(token));
            return Exit.OK;
        }
    }

    private static String line(Token token) {
        return "%s  %-16s %-20s %s\n"
                .formatted(token.id(), token.actor(), Words.join(token.roles()), token.createdAt());
    }
}
