package dev.sillok.coherence.extraction;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sillok.coherence.Corpus;
import dev.sillok.ledger.Json;
import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.Rejection;
import dev.sillok.record.coherence.Relation;
import dev.sillok.record.coherence.Scope;
import dev.sillok.record.coherence.StructuredClaim;
import dev.sillok.text.Quotation;
import dev.sillok.text.Tidy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** The corpus that an extraction has made so far: the proposals that hold, and the reason for each that does not. */
public final class Harvest {
    private static final ObjectMapper JSON = Json.mapper().build();
    private static final int LONGEST_FIELD = 300;
    private static final int LONGEST_QUOTE = 1_000;

    private final List<Relation> relations;
    private final Glossary glossary;
    private final List<StructuredClaim> claims = new ArrayList<>();
    private final List<Rejection> rejected = new ArrayList<>();
    private int unread;

    public Harvest(List<Relation> relations) {
        this.relations = relations;
        this.glossary = new Glossary(relations);
    }

    public Glossary.Terms terms() {
        return glossary.terms();
    }

    public void gather(Piece piece, List<Proposal> proposals) {
        String surroundings = Tidy.of(piece.context() + "\n" + piece.text());
        for (Proposal proposal : new LinkedHashSet<>(proposals)) {
            Optional<Quotation> quote = Quotation.find(proposal.quote(), piece.text());
            try {
                StructuredClaim claim = claim(
                        proposal,
                        piece,
                        surroundings,
                        quote.orElseThrow(() -> new Refusal("quote: these words are not in the source's text")));
                claims.add(claim);
                glossary.learn(claim);
            } catch (Refusal e) {
                String row = new String(JSON.valueToTree(proposal).toString().getBytes(UTF_8), UTF_8);
                rejected.add(new Rejection(
                        quote.map(piece::lineOf).orElse(piece.line()), piece.source() + ": " + e.getMessage(), row));
            }
        }
    }

    /** Text that gave no usable reply is a rejected row too, so that no report of the run can pass over it. */
    public void miss(String source, int line, String why) {
        unread++;
        rejected.add(new Rejection(line, source + ": not read: " + why, ""));
    }

    private StructuredClaim claim(Proposal proposal, Piece piece, String surroundings, Quotation quote) {
        checkForm(proposal);
        var grounds = new Grounds(piece.sentencesOf(quote), surroundings);
        return new StructuredClaim(
                "e" + (claims.size() + 1),
                grounds.name("subject", proposal.subject()),
                glossary.relation(proposal.relation()),
                grounds.object(proposal.object()),
                grounds.period(proposal),
                grounds.polarity(proposal),
                grounds.modality(proposal),
                grounds.role(proposal),
                Scope.parse(proposal.scope().stream()
                        .map(qualifier -> qualifier(qualifier, grounds))
                        .collect(joining(";"))),
                piece.source(),
                piece.extentOf(quote));
    }

    private static void checkForm(Proposal proposal) {
        List<String> fields = List.of(
                proposal.subject(),
                proposal.relation(),
                proposal.object(),
                proposal.speaker(),
                String.join("", proposal.scope()));
        if (proposal.quote().length() > LONGEST_QUOTE
                || fields.stream().anyMatch(field -> field.length() > LONGEST_FIELD)) {
            throw new Refusal("a quote has at most 1,000 characters, and any other field 300");
        }
        if (fields.stream()
                .flatMapToInt(String::codePoints)
                .anyMatch(c -> c == 0xFFFD || Character.getType(c) == Character.SURROGATE)) {
            throw new Refusal("a field holds a broken character");
        }
        if (Glossary.plain(proposal.relation()).isEmpty()) {
            throw new Refusal("relation: missing");
        }
    }

    private static String qualifier(String written, Grounds grounds) {
        String[] parts = written.split("=", -1);
        if (parts.length != 2
                || Glossary.plain(parts[0]).isEmpty()
                || parts[1].contains(";")
                || parts[1].contains("|")) {
            throw new Refusal("scope: " + Printable.quote(written) + " is not like key=value");
        }
        return Glossary.plain(parts[0]) + "=" + grounds.name("scope", parts[1]);
    }

    public Corpus corpus() {
        return new Corpus(claims, relations, rejected);
    }

    /** How many pieces and sources were not read. */
    public int unread() {
        return unread;
    }
}
