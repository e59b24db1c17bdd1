package dev.sillok.coherence.extraction;

import static java.util.Objects.requireNonNullElse;

import dev.sillok.ledger.Refusal;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.coherence.Period;
import dev.sillok.record.coherence.StructuredClaim.Modality;
import dev.sillok.record.coherence.StructuredClaim.Polarity;
import dev.sillok.record.coherence.StructuredClaim.Voice;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Dates;
import dev.sillok.text.Moment;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import dev.sillok.text.Tidy;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds each part of a proposal to the sentence that it quotes. A part that the sentence does not give is a {@link
 * Refusal}.
 */
final class Grounds {
    private static final Pattern ISO_DATE = Pattern.compile("(\\d{4})(?:-(\\d\\d))?(?:-(\\d\\d))?");
    private static final Pattern DATE_IN_ANY_ORDER = Pattern.compile("\\d\\d?[-./] ?\\d\\d?[-./] ?\\d{4}.*");
    private static final Pattern FIRST_PERSON = Pattern.compile("\\b(?:I|[Ww]e|[Mm]y|[Oo]urs?|me|mine|us)\\b");
    private static final Pattern SUPPOSITION = Pattern.compile("(?i)(?:^|[:\"] ?)(?:if|unless|suppose|supposing)\\b");
    private static final Pattern DENIAL =
            Pattern.compile("(?i)\\b(?:den(?:y|ie[sd])|refus|reject|rul\\w+ out|false|untrue)");
    private static final Pattern CLAUSE_END = Pattern.compile("[,;:.] | (?:but|and) ");

    /** Runs of letters and digits, which a name may not begin or end within. Unspaced scripts have no such edge. */
    private static final String WORD_PART = "[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}\\d]";

    private final String sentence;
    private final String surroundings;

    /** @param surroundings all that the model was shown of the source */
    Grounds(String sentence, String surroundings) {
        this.sentence = Tidy.of(sentence);
        this.surroundings = surroundings;
    }

    /** A subject or a qualifier may stand elsewhere, as sentences use pronouns and sit under headings. */
    String name(String field, String written) {
        String name = Tidy.of(written);
        if (indexOf(name, surroundings) < 0) {
            throw refusal(field, name, "is not in the source's text");
        }
        return name;
    }

    String object(String written) {
        String object = Tidy.of(written);
        if (givesDate(object)) {
            return object;
        }
        if (indexOf(object, sentence) < 0) {
            throw refusal("object", object, "is not in the quoted sentence");
        }
        if (DATE_IN_ANY_ORDER.matcher(object).matches()) {
            throw refusal("object", object, "is a date that is not written like 2020-03-04");
        }
        if (!Quantities.of(object).stream().allMatch(this::givesFigure)) {
            throw refusal("object", object, "leaves out the scale, unit or bound that its figure has");
        }
        return Dates.of(object).stream()
                .filter(date -> date.text().equals(object) && date.year() > 0 && date.month() > 0)
                .map(Grounds::iso)
                .findFirst()
                .orElse(object);
    }

    private boolean givesFigure(Quantity figure) {
        return Quantities.of(sentence).stream()
                .anyMatch(given -> given.interval().equals(figure.interval())
                        && Objects.equals(given.unit(), figure.unit())
                        && !given.isUnread());
    }

    private static String iso(Moment date) {
        String day = String.format(Locale.ROOT, "%d-%02d-%02d", date.year(), date.month(), date.day());
        return date.day() > 0 ? day : day.substring(0, "2020-03".length());
    }

    Period period(Proposal claim) {
        return Period.of(
                bound("valid_from", claim.validFrom().strip()),
                bound("valid_to", claim.validTo().strip()));
    }

    private String bound(String field, String date) {
        if (!date.isEmpty() && !givesDate(date)) {
            throw refusal(field, date, "is not a date that the quoted sentence gives");
        }
        return date;
    }

    /** Never more precisely than it is written. In "from March to June 2020", March has the other date's year. */
    private boolean givesDate(String date) {
        Matcher parts = ISO_DATE.matcher(date);
        if (!parts.matches()) {
            return false;
        }
        int year = Integer.parseInt(parts.group(1));
        int month = Integer.parseInt(requireNonNullElse(parts.group(2), "-1"));
        int day = Integer.parseInt(requireNonNullElse(parts.group(3), "-1"));
        List<Moment> given = Dates.of(sentence).stream()
                .filter(moment -> !moment.text().endsWith("0s"))
                .toList();
        return year > 0
                && year < 9999
                && given.stream().anyMatch(moment -> moment.year() == year || moment.until() == year)
                && given.stream()
                        .anyMatch(moment -> (moment.year() == 0 || moment.year() == year || month < 0)
                                && (month < 0 || (month > 0 && moment.month() == month))
                                && (day < 0 || (day > 0 && moment.day() == day)));
    }

    Voice role(Proposal claim) {
        String speaker = Tidy.of(claim.speaker());
        if (claim.role() == Voice.UTTERER
                && (!FIRST_PERSON.matcher(sentence).find()
                        || indexOf(speaker, surroundings) < 0
                        || indexOf(Tidy.of(claim.subject()), speaker) < 0)) {
            throw new Refusal("role: the source does not show the subject saying this in the first person");
        }
        return claim.role();
    }

    Modality modality(Proposal claim) {
        if (claim.modality() == Modality.STATED
                && (ContentWords.isQuestion(sentence.replaceFirst("[\"')]{1,3}$", ""))
                        || SUPPOSITION.matcher(sentence).find())) {
            throw new Refusal("modality: the quoted sentence asks or supposes, and states nothing");
        }
        return claim.modality();
    }

    Polarity polarity(Proposal claim) {
        if (claim.polarity() == Polarity.DENY
                && !ContentWords.isNegated(sentence)
                && !DENIAL.matcher(sentence).find()) {
            throw new Refusal("polarity: the quoted sentence denies nothing");
        }
        if (claim.polarity() == Polarity.AFFIRM
                && claim.modality() == Modality.STATED
                && negates(Tidy.of(claim.object()))) {
            throw new Refusal("polarity: the quoted sentence negates what the claim affirms");
        }
        return claim.polarity();
    }

    /** Whether a negation comes before the object, within its clause. */
    private boolean negates(String object) {
        int at = indexOf(object, sentence);
        String[] clauses = CLAUSE_END.split(sentence.substring(0, Math.max(0, at)), -1);
        return ContentWords.isNegated(clauses[clauses.length - 1]);
    }

    /** As whole words, in any letter case. */
    private static int indexOf(String words, String text) {
        if (words.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return -1;
        }
        Matcher found = Pattern.compile("(?iu)(?<!" + WORD_PART + ")" + Pattern.quote(words) + "(?!" + WORD_PART + ")")
                .matcher(text);
        return found.find() ? found.start() : -1;
    }

    private static Refusal refusal(String field, String value, String why) {
        return new Refusal(field + ": " + Printable.quote(value) + " " + why);
    }
}
