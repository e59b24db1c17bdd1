package dev.sillok.run.waiver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sillok.circuit.Verdict;
import dev.sillok.ledger.Canonical;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Text;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.ledger.transparency.SigningKey;
import dev.sillok.record.WaiverEvent.FindingWaived;
import dev.sillok.record.WaiverEvent.Scope;
import dev.sillok.record.WaiverEvent.WaiverImported;
import dev.sillok.record.actors.Actor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * A waiver that bears its reviewer's own signature, and so needs no ledger to travel in.
 *
 * @param about the claim or the finding in words, for whoever reads the file
 */
public record SignedWaiver(
        String report,
        String finding,
        String rule,
        String about,
        String reason,
        @Nullable Instant until,
        String reviewer,
        Instant waivedAt,
        @Nullable Verdict world,
        String evidence,
        PublicKey key,
        String signature) {
    private static final ObjectMapper JSON = Json.mapper().build();

    public SignedWaiver {
        Actor.checkName(reviewer);
    }

    public static SignedWaiver sign(FindingWaived terms, String about, String reviewer, Instant now, SigningKey key) {
        SignedWaiver draft = of(new WaiverImported(reviewer, key.publicKey(), now, terms, Text.of(about), Text.of("")));
        String signature = Base64.getEncoder().encodeToString(key.sign(draft.message()));
        return of(new WaiverImported(reviewer, key.publicKey(), now, terms, Text.of(about), Text.of(signature)));
    }

    public static SignedWaiver of(WaiverImported event) {
        FindingWaived terms = event.terms();
        Scope scope = requireNonNull(terms.scope());
        return new SignedWaiver(
                scope.report().value(),
                terms.finding().value(),
                terms.rule(),
                event.about().value(),
                terms.reason().value(),
                terms.until(),
                event.author(),
                event.waivedAt(),
                terms.world(),
                scope.evidence().value(),
                event.key(),
                event.signature().value());
    }

    public WaiverImported event() {
        var scope = new Scope(Text.of(report), Text.of(evidence));
        var terms = new FindingWaived(Text.of(finding), rule, world, Text.of(reason), until, scope);
        return new WaiverImported(reviewer, key, waivedAt, terms, Text.of(about), Text.of(signature));
    }

    /** The same line, lapsing as it is signed. It outranks the earlier one wherever the two meet. */
    public SignedWaiver withdrawn(Text why, String by, Instant now, SigningKey own) {
        FindingWaived was = event().terms();
        return sign(new FindingWaived(was.finding(), rule, world, why, now, was.scope()), about, by, now, own);
    }

    public boolean isWithdrawal() {
        return waivedAt.equals(until);
    }

    public boolean isSigned() {
        return signature.matches("[A-Za-z0-9+/]{86}==")
                && key.verifies(message(), Base64.getDecoder().decode(signature));
    }

    private byte[] message() {
        try {
            byte[] fields =
                    JSON.writeValueAsBytes(JSON.<ObjectNode>valueToTree(this).without("signature"));
            return ("sillok/waiver/v1\n" + new String(Canonical.of(fields), UTF_8)).getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
