package dev.sillok.check.context;

import static java.util.stream.Collectors.joining;

import dev.sillok.check.critics.Inadmissible;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.text.Boxes;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Scale;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words the fields of a record or a form: a name, and a value or some boxes. */
final class Fields {
    private static final Pattern YES = Pattern.compile("(?i)yes|true");
    private static final Pattern NO =
            Pattern.compile("(?i)no|false|none|not (?:available|included|fitted|present|offered)");
    private static final Pattern FIELD = Pattern.compile("(?:\\d{1,3}[.)] )?([^:]{1,120}): ([^:]{1,40}?)\\.?");

    private Fields() {}

    static void word(Line line, Claimed claimed) {
        if (Boxes.count(line.text) > 0 && !line.denied) {
            choose(line, claimed);
        }
        Matcher field = FIELD.matcher(line.text);
        if (field.matches()) {
            String name = field.group(1);
            String value = field.group(2);
            line.text = Scale.of(name)
                    .or(() -> Rows.scaleOver(line).filter(scale -> line.role == Role.ITEM && scale.holdsFor(name)))
                    .map(scale -> name + ": " + scale.apply(value, claimed.minus()))
                    .orElse(line.role == Role.ITEM ? name + ": " + claimed.counted(value, name) : line.text);
            if (isRefused(name, value, claimed)) {
                line.inadmissible = new Inadmissible(Standing.CRITIC, name, claimed.repeats(name));
            }
        }
    }

    /** "Heating: ☒ Gas ☐ Oil" says "Heating: Gas", and of oil only that it was not ticked. */
    private static void choose(Line line, Claimed claimed) {
        Boxes.Choice choice = Boxes.of(line.text);
        var words = new StringJoiner(
                        "; ",
                        choice.question().isEmpty() ? "" : choice.question().replaceFirst("[^:?]$", "$0:") + " ",
                        "")
                .setEmptyValue("");
        for (Boxes.Option option : choice.options()) {
            if (option.ticked()) {
                words.add(option.label().replaceFirst(":$", ""));
            } else if (!isAnswer(option.label()) && claimed.repeats(option.label())) {
                words.add(option.label() + ": no");
                line.inadmissible = claimed.denies(option.label())
                        ? line.inadmissible
                        : new Inadmissible(Standing.CRITIC, option.label(), true);
            }
        }
        if (words.length() == 0) {
            line.setAside(Standing.CRITIC);
        }
        line.text = words.toString();
    }

    /** A table's cell in words. Under "Yes" and "No", the column with the tick is the answer. */
    static String answer(String heading, String cell) {
        if (Boxes.count(cell) == 0) {
            return isAnswer(heading) && cell.equalsIgnoreCase("x")
                    ? heading
                    : cell.equalsIgnoreCase("null") ? "" : cell;
        }
        List<Boxes.Option> options = Boxes.of(cell).options();
        if (options.size() == 1
                && (options.get(0).label().isEmpty() || isAnswer(options.get(0).label()))) {
            boolean ticked = options.get(0).ticked();
            String label = isAnswer(heading) ? heading : options.get(0).label();
            return label.isEmpty()
                    ? (ticked ? "yes" : "no")
                    : ticked || NO.matcher(options.get(0).label()).matches() ? label : "";
        }
        return options.stream()
                .filter(Boxes.Option::ticked)
                .map(Boxes.Option::label)
                .collect(joining(", "));
    }

    static boolean isAnswer(String words) {
        return YES.matcher(words).matches() || NO.matcher(words).matches();
    }

    /** Whether the value is a no, and the statement asserts what the field names. A nested field's name ends its path. */
    static boolean isRefused(String name, String value, Claimed claimed) {
        List<String> stems = List.copyOf(ContentWords.stems(name));
        return NO.matcher(value).matches()
                && !stems.isEmpty()
                && claimed.stems().contains(stems.get(stems.size() - 1))
                && !claimed.denies(name);
    }
}
