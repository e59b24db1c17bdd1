package dev.sillok.record.custody;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.RequiredFields;
import dev.sillok.ledger.Role;
import dev.sillok.ledger.Words;
import dev.sillok.ledger.files.Io;
import dev.sillok.ledger.files.PrivateFiles;
import dev.sillok.ledger.transparency.Hash;
import dev.sillok.record.actors.Actor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One ledger's bearer tokens, a file for each. Only a hash is kept, and each use reads it, so a revocation is prompt. */
public final class Tokens {
    /** @param secret what the bearer sends, which cannot be had again */
    public record Issued(Token token, String secret) {}

    private record Stored(Token token, Hash hash) {}

    private static final ObjectMapper JSON =
            Json.mapper().addModule(new RequiredFields()).build();
    private static final Pattern SECRET = Pattern.compile("sillok_([0-9a-f]{12})_[0-9a-f]{64}");

    private final Path home;
    private final Supplier<String> origin;
    private final InstantSource clock;
    private final Map<String, Stored> lent = new ConcurrentHashMap<>();

    /** @param origin the ledger's as it is now, since a fork ends its tokens */
    public Tokens(Path home, Supplier<String> origin, InstantSource clock) {
        this.home = home;
        this.origin = origin;
        this.clock = clock;
    }

    private Path folder() {
        return home.resolve("tokens").resolve(Hash.nameFor(origin.get()));
    }

    /** @param roles none for all of the actor's */
    public Issued issue(Actor actor, Set<Role> roles) {
        Issued issued = make(actor, roles);
        Path file = folder().resolve(issued.token().id());
        Io.run("write", file, () -> {
            PrivateFiles.createFolder(folder());
            PrivateFiles.replace(file, JSON.writeValueAsBytes(stored(issued)));
        });
        return issued;
    }

    /** A token that is written nowhere, and so ends with this process. */
    public Issued lend(Actor actor, Set<Role> roles) {
        Issued issued = make(actor, roles);
        lent.put(issued.token().id(), stored(issued));
        return issued;
    }

    private Issued make(Actor actor, Set<Role> roles) {
        if (!roles.stream().allMatch(actor::is)) {
            throw new Refusal(
                    "a token of %s can have only its roles: %s".formatted(actor.name(), Words.join(actor.roles())));
        }
        var token = new Token(
                Keyring.randomHex(6),
                actor.name(),
                actor.roles().stream()
                        .filter(role -> roles.isEmpty() || roles.contains(role))
                        .toList(),
                clock.instant().truncatedTo(ChronoUnit.MILLIS));
        return new Issued(token, "sillok_" + token.id() + "_" + Keyring.randomHex(32));
    }

    /** A secret has 256 random bits, so a slow hash would add nothing. */
    private static Stored stored(Issued issued) {
        return new Stored(issued.token(), Hash.of(issued.secret()));
    }

    public Optional<Token> find(String secret) {
        Matcher parts = SECRET.matcher(secret);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.ofNullable(lent.get(parts.group(1)))
                .or(() -> read(parts.group(1)))
                .filter(stored -> stored.hash().equals(Hash.of(secret)))
                .map(Stored::token);
    }

    /** Oldest first. */
    public List<Token> all() {
        return Io.get("list", folder(), () -> PrivateFiles.names(folder())).stream()
                .filter(name -> !name.startsWith("."))
                .flatMap(id -> read(id).stream())
                .map(Stored::token)
                .sorted(Comparator.comparing(Token::createdAt))
                .toList();
    }

    public Token revoke(String id) {
        Token token = all().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("no token has that id; `sillok token list` shows them"));
        Io.run("delete", folder().resolve(id), () -> {
            Files.delete(folder().resolve(id));
            PrivateFiles.syncFolder(folder());
        });
        return token;
    }

    private Optional<Stored> read(String id) {
        Path file = folder().resolve(id);
        try {
            return Optional.ofNullable(JSON.readValue(Files.readAllBytes(file), Stored.class));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(file + " cannot be read as a token; delete it to revoke that token", e);
        }
    }
}
