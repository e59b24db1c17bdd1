package dev.sillok.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the figures of a tidied text. Dates, times of day, ordinals and codes such as K2 are not figures. */
public final class Quantities {
    private static final Pattern JOINER = Pattern.compile("( and )|( to |-to-)| ?[-–] ?");
    private static final Pattern NEXT_WORD = Pattern.compile("[ -]?(\\p{L}+)");

    /** "Fell by 3%" and "a loss of $5" say -3% and -$5. "Fell to 3%" does not. */
    private static final Pattern FALL_BEFORE = Pattern.compile(
            "(?i)\\b(?:(?:f[ae]ll(?:s|en|ing)?|drop(?:s|ped|ping)?"
                    + "|(?:declin|decreas|reduc|los)(?:e[sd]?|ing)|reduction|lost|down|shr[aiu]nk|contract(?:ed|ion)|slipped|cut)"
                    + "(?: (?!to |at |from |below |under )\\p{L}+){0,3}|(?:loss(?:es)?|deficit|shortfall|outflow)\\b[^.;]{0,30}) $");

    private static final Pattern FALL_AFTER =
            Pattern.compile("(?i)(?: (?:degrees|net|operating))? (?:below (?:zero|freezing)"
                    + "|loss|deficit|fall|drop|decline|decrease|reduction|lower|less|fewer)\\b");
    private static final int FALL_CHARACTERS = 48;

    /** A character that could not be read, in the word that ends at a figure or alone before it. */
    private static final Pattern UNREAD_BEFORE = Pattern.compile("\\uFFFD\\S*$|(?<!\\p{L})\\uFFFD $");

    private static final Pattern UNREAD_AFTER = Pattern.compile("( ?)[^\\s\\uFFFD]{0,12}\\uFFFD");

    private static final Memo<List<Quantity>> READ = new Memo<>(sentence ->
            Numeral.START.matcher(sentence).find() ? new Quantities(Dates.blanked(sentence), true).all() : List.of());

    private final String text;
    private final boolean inProse;
    private final boolean damaged;

    /** Where the last figure ended. */
    private int floor;

    private Quantities(String text, boolean inProse) {
        this.text = text;
        this.inProse = inProse;
        this.damaged = text.indexOf('\uFFFD') >= 0;
    }

    public static List<Quantity> of(String sentence) {
        return READ.of(sentence);
    }

    /** Those of a value that stands alone, where 2000 is no year and 5,300 is not rounded. */
    static List<Quantity> ofValue(String value) {
        return new Quantities(value, false).all();
    }

    private List<Quantity> all() {
        List<Quantity> quantities = new ArrayList<>();
        Matcher next = Numeral.START.matcher(text);
        for (int from = 0; from < text.length() && next.find(from); ) {
            Figure figure = Figure.around(text, floor, next.start());
            Quantity quantity = figure == null ? null : read(figure);
            if (quantity != null) {
                quantities.add(quantity);
                floor = quantity.end();
            }
            from = Math.max(next.start() + 1, Math.max(floor, figure == null ? 0 : figure.end()));
        }
        return List.copyOf(quantities);
    }

    private @Nullable Quantity read(Figure first) {
        Bound.Worded lead = Bound.before(text, floor, first.start());
        Quantity range = range(first, lead);
        if (range != null || first.isSomethingElse(text)) {
            return range;
        }
        if (lead.bound() == Bound.BETWEEN) {
            lead = new Bound.Worded(Bound.EXACT, first.start());
        }
        Measure measure = first.measure();
        Bound bound = lead.bound();
        Bound.Worded tail = Bound.after(text, measure.end());
        if (tail != null) {
            // The unit may follow, as in "50+ miles" and "5 or more years".
            measure = measure.end() == first.number().end()
                    ? Measure.at(text, tail.edge(), measure.unit())
                    : new Measure(measure.unit(), measure.per(), tail.edge());
            bound = tail.bound();
        } else if (bound == Bound.MORE && text.regionMatches(true, lead.edge(), "over", 0, 4) && isSpan(measure)) {
            bound = Bound.OVER;
        }
        var interval = new Interval(bound, first.value(), first.value(), first.slack(inProse));
        return quantity(
                lead.edge(), interval, first, tail == null ? first.number().end() : tail.edge(), measure);
    }

    private static boolean isSpan(Measure measure) {
        return measure.unit() != null && measure.unit().isTime();
    }

    /** "3-1", "4 and 5" and "rose by 10% to 44%" are two figures each. */
    private @Nullable Quantity range(Figure first, Bound.Worded lead) {
        Matcher joiner = JOINER.matcher(text).region(first.end(), text.length());
        boolean between = lead.bound() == Bound.BETWEEN;
        if (!joiner.lookingAt() || (joiner.group(1) != null && !between)) {
            return null;
        }
        Unit unit = first.measure().unit();
        Figure last = Figure.at(text, joiner.end(), unit != null && unit.isMoney() ? unit : null);
        boolean ownUnit = first.end() > first.number().end();
        if (last == null || last.isSomethingElse(text) || (ownUnit && joiner.group(2) != null && !between)) {
            return null;
        }
        Numeral shared = first.number().withScale(last.number().scale());
        boolean shares =
                first.number().scale() == 1 && shared.value() < last.number().value();
        var start = new Figure(first.start(), first.negative(), shares ? shared : first.number(), last.measure());
        if (start.value() >= last.value()
                || (unit != null && !Objects.equals(unit, last.measure().unit()))) {
            return null;
        }
        boolean measured = !last.isBare() || last.number().scale() > 1;
        // "Rose $2 to $45" is a change too.
        boolean change = text.regionMatches(true, lead.edge() - 5, "from ", 0, 5)
                || (joiner.group(2) != null
                        && Character.getType(text.charAt(last.start())) == Character.CURRENCY_SYMBOL);
        Bound bound = between || (measured && !change) ? Bound.BETWEEN : Bound.FROM_TO;
        var interval = new Interval(
                lead.bound() == Bound.ABOUT ? Bound.ABOUT : bound, start.value(), last.value(), start.slack(inProse));
        return quantity(lead.edge(), interval, last, last.number().end(), last.measure());
    }

    /** @param noun where the name of what is counted would begin */
    private Quantity quantity(int start, Interval interval, Figure figure, int noun, Measure measure) {
        Matcher next = NEXT_WORD.matcher(text).region(noun, text.length());
        boolean counts = (measure.unit() == null || (measure.unit().isShare() && Measure.simple(text, noun) == null))
                && next.lookingAt()
                && !ContentWords.isFunctionWord(next.group(1));
        String counted = counts ? next.group(1) : "";
        boolean part = figure.number().form() == Numeral.Form.FRACTION
                && figure.number().value() < 1
                && measure.unit() == null
                && (counted.isEmpty()
                        || Character.isLetter(text.charAt(figure.number().end() - 1)));
        int end = measure.end();
        return new Quantity(
                text.substring(start, end),
                end,
                interval,
                part ? Unit.WHOLE : measure.unit(),
                measure.per(),
                part ? "" : counted,
                isUnread(start, figure, end)
                        ? Quantity.Note.UNREAD
                        : isFall(start, end) ? Quantity.Note.FALL : Quantity.Note.NONE);
    }

    private boolean isFall(int start, int end) {
        return FALL_AFTER.matcher(text).region(end, text.length()).lookingAt()
                || behind(FALL_BEFORE, start, FALL_CHARACTERS);
    }

    /** The next word counts if it could be the figure's scale or unit. */
    private boolean isUnread(int start, Figure figure, int end) {
        if (!damaged) {
            return false;
        }
        Matcher after = UNREAD_AFTER.matcher(text).region(end, text.length());
        return behind(UNREAD_BEFORE, start, 12)
                || (after.lookingAt()
                        && (after.group(1).isEmpty() || end == figure.number().end()));
    }

    private boolean behind(Pattern pattern, int at, int characters) {
        return pattern.matcher(text)
                .region(Math.max(0, at - characters), at)
                .useTransparentBounds(true)
                .find();
    }
}
