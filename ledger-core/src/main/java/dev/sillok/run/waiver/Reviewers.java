package dev.sillok.run.waiver;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Malformed;
import dev.sillok.ledger.transparency.PublicKey;
import dev.sillok.record.actors.Actor;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Those whose signed waivers a check takes in, each as {@code NAME:KEY}. */
public record Reviewers(Set<String> entries) {
    public static final String VARIABLE = "SILLOK_REVIEWERS";

    /** @param list with commas, spaces or line breaks between the entries */
    public static Reviewers parse(String list) {
        return new Reviewers(Pattern.compile("[,\\s]+")
                .splitAsStream(list)
                .filter(entry -> !entry.isEmpty())
                .map(Reviewers::checked)
                .collect(Collectors.toSet()));
    }

    private static String checked(String entry) {
        String[] parts = entry.split(":", 2);
        try {
            return entry(Actor.checkName(parts[0]), PublicKey.parse(parts.length < 2 ? "" : parts[1]));
        } catch (Refusal | Malformed e) {
            throw new Refusal(VARIABLE + ": expected NAME:KEY for each reviewer, as `sillok waive` prints it", e);
        }
    }

    public static String entry(String name, PublicKey key) {
        return name + ":" + key;
    }

    public boolean vouchFor(SignedWaiver waiver) {
        return entries.contains(entry(waiver.reviewer(), waiver.key())) && waiver.isSigned();
    }
}
