package dev.sillok.input.replies;

import dev.sillok.input.files.InputPlace;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.TextChecks;
import dev.sillok.ledger.transparency.Printable;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.text.reading.SetAside;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a model wrote and cited, whichever vendor's JSON it is gathered from. Offsets are in code points of its text. */
final class Reply {
    /** Of the items in any one list of a reply, and of its citations in all. */
    static final int MOST = 10_000;

    /** Any other reason is taken for a stop before the end, so that one which a vendor adds does not pass. */
    private static final Set<String> FINISHED = Set.of("stop", "completed", "end_turn", "stop_sequence", "eos");

    private static final Pattern RUN_ON = Pattern.compile("[.!?]\\p{Lu}[\\p{Ll} ]");

    record Span(int start, int end) {}

    /** @param span the words that it stands for, or the point at which it stands, unless the reply does not say */
    record Citation(@Nullable Span span, Target target) {}

    final List<SetAside> reasoning = new ArrayList<>();
    final List<Citation> citations = new ArrayList<>();

    /** What the text's own markers, such as {@code [2]}, point to. */
    final Map<Integer, Target> numbered = new LinkedHashMap<>();

    private final InputPlace file;

    /** Why the model did not come to its end, in the vendor's words. */
    @Nullable
    String stopped;

    /** How many citations have offsets that do not fit the text. */
    int misplaced;

    private final StringBuilder text = new StringBuilder();
    private int length;
    private boolean paused;
    private boolean answered;

    Reply(InputPlace file) {
        this.file = file;
    }

    String text() {
        return text.toString();
    }

    boolean isAnswered() {
        return answered;
    }

    /** Goes on where the last part left off, as a part may end in mid-sentence. */
    Part say(JsonValue value, Part.Unit unit) {
        String words = checked(value);
        answered |= !TextChecks.isEmpty(words);
        return new Part(append(words), words, unit);
    }

    void think(JsonValue value) {
        String words = checked(value).strip();
        if (!words.isEmpty()) {
            pause();
            reasoning.add(new SetAside(append(words), length, Skip.Reason.REASONING));
            pause();
        }
    }

    /** What comes next is a new paragraph, as it is after a tool's call. */
    void pause() {
        paused = true;
    }

    private static String checked(JsonValue value) {
        return TextChecks.checked(value.string(), Limits.SOURCE_SIZE, value.place());
    }

    /** Gives where the words begin. */
    private int append(String words) {
        if (words.isEmpty()) {
            return length;
        }
        String gap = text.isEmpty() ? "" : paused ? "\n\n" : runsOn(words) ? " " : "";
        int start = length + gap.length();
        text.append(gap).append(words);
        length = start + words.codePointCount(0, words.length());
        paused = false;
        file.check(length, Limits.SOURCE_SIZE, "characters");
        return start;
    }

    private boolean runsOn(String words) {
        return RUN_ON.matcher(text.charAt(text.length() - 1) + words.substring(0, Math.min(2, words.length())))
                .matches();
    }

    void cite(@Nullable Span span, Target target) {
        citations.add(new Citation(span, target));
        file.check(citations.size(), MOST, "citations in a reply");
    }

    /** An annotation of a part, with {@code start_index} and {@code end_index}, or an {@code index}, or no place. */
    void annotate(Part part, JsonValue annotation) {
        int end = offset(annotation, "end_index", offset(annotation, "index", 0));
        int start =
                offset(annotation, "start_index", annotation.find("end_index").isPresent() ? 0 : end);
        cite(end == 0 ? null : span(part, start, end), Target.of(annotation));
    }

    static int offset(JsonValue holder, String key, int otherwise) {
        return holder.find(key)
                .map(offset -> offset.integer(0, Integer.MAX_VALUE))
                .orElse(otherwise);
    }

    @Nullable
    Span span(Part part, int start, int end) {
        OptionalInt first = part.at(start);
        OptionalInt past = part.at(end);
        if (first.isEmpty() || past.isEmpty() || start > end) {
            misplaced++;
            return null;
        }
        return new Span(first.getAsInt(), past.getAsInt());
    }

    /** A number that stands for two things stands for neither. */
    void number(int number, Target target) {
        numbered.merge(number, target, (one, other) -> one.address().equals(other.address()) ? one : Target.MISSING);
    }

    /** Takes the vendor's word for why the model stopped. */
    void end(JsonValue reason) {
        if (stopped == null && !FINISHED.contains(reason.string().toLowerCase(Locale.ROOT))) {
            stopped = Printable.quote(reason.string());
        }
    }

    void refuse(JsonValue words) {
        if (!words.string().isBlank()) {
            stopped = "it refused: " + Printable.quote(words.string());
        }
    }

    /** The one of a list of rival replies, which would contradict or repeat one another as a single report. */
    static List<JsonValue> only(JsonValue reply, String key) {
        List<JsonValue> rivals = reply.items(key, MOST).toList();
        if (rivals.size() > 1) {
            throw reply.get(key)
                    .place()
                    .refuse("there are " + rivals.size() + " replies here; save each to a file of its own");
        }
        return rivals;
    }

    static String type(JsonValue item) {
        return item.find("type").map(JsonValue::string).orElse("");
    }
}
