package dev.sillok.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.sillok.ledger.Ledger;
import dev.sillok.ledger.Words;
import dev.sillok.record.Streams;
import dev.sillok.report.output.Show;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts an entry into a sentence, by its type's line in {@code sentences.properties}. There, braces hold a path into the
 * payload and how to show it, and what stands in brackets is left out if a value in it is missing. For one thread.
 */
public final class Narrator {
    private static final Properties SENTENCES = load();
    private static final Pattern PART = Pattern.compile("\\[([^]]*)]|[^\\[]+");
    private static final Pattern FIELD = Pattern.compile("\\{([@\\w.]+)(?::(\\w+) ?([^}]*))?}");
    private static final Pattern ENDED = Pattern.compile("[.!?…]”?$");
    private static final int LONGEST = 200;
    private static final int MOST_NAMED = 3;

    private static final int RUNS_KEPT = 32;

    private final Ledger ledger;
    private final Map<String, RunNames> runs = new HashMap<>();

    public Narrator(Ledger ledger) {
        this.ledger = ledger;
    }

    private static Properties load() {
        try (InputStream in = requireNonNull(Narrator.class.getResourceAsStream("sentences.properties"))) {
            var sentences = new Properties();
            sentences.load(in);
            return sentences;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With its signer, and not yet escaped. */
    public String sentence(LogLine line) {
        String deed = deed(line);
        return line.who() + " " + deed + (ENDED.matcher(deed).find() ? "" : ".");
    }

    /** What its signer did, as in {@code closed run 3fa85f64c1d2}. */
    String deed(LogLine line) {
        var deed = new StringBuilder();
        for (Matcher part = PART.matcher(requireNonNull(SENTENCES.getProperty(line.type()))); part.find(); ) {
            boolean optional = part.group(1) != null;
            var filled = new StringBuilder();
            boolean whole = true;
            Matcher field = FIELD.matcher(optional ? part.group(1) : part.group());
            while (field.find()) {
                String shown = show(line, field.group(1), requireNonNullElse(field.group(2), ""), field.group(3));
                whole &= shown != null;
                field.appendReplacement(filled, Matcher.quoteReplacement(requireNonNullElse(shown, "(none)")));
            }
            deed.append(optional && !whole ? "" : field.appendTail(filled));
        }
        return deed.toString();
    }

    private @Nullable String show(LogLine line, String path, String how, @Nullable String noun) {
        String run = Streams.runOf(line.stream()).orElse("");
        if (runs.size() > RUNS_KEPT) {
            runs.clear();
        }
        RunNames names = runs.computeIfAbsent(run, unused -> new RunNames(ledger, run));
        if (path.startsWith("@")) {
            return path.equals("@run") ? run : names.claim(Streams.claimOf(line.stream()));
        }
        JsonNode value = requireNonNull(line.payload()).at("/" + path.replace('.', '/'));
        if (value.isMissingNode() || value.isNull()) {
            return null;
        }
        if (how.equals("count")) {
            return Words.count(value.isNumber() ? value.asLong() : value.size(), requireNonNull(noun));
        }
        if (how.equals("if")) {
            return value.asBoolean() ? "" : null;
        }
        List<JsonNode> all = value.isArray() ? value.valueStream().toList() : List.of(value);
        return all.isEmpty() || (value.isTextual() && value.asText().isEmpty())
                ? null
                : Show.some(all.stream().map(one -> show(one, how, names)).toList(), MOST_NAMED);
    }

    private static String show(JsonNode value, String how, RunNames names) {
        return switch (how) {
            case "quote" -> quote(value.asText());
            case "words" -> Show.words(value.asText());
            case "time" -> Show.time(Instant.parse(value.asText()));
            case "share" -> Math.round(100 * value.asDouble()) + "%";
            case "claim" -> names.claim(value.asInt());
            case "source" -> names.source(value.asInt());
            case "merge" -> names.merge(value.asInt());
            case "span" ->
                names.words(
                        value.path("snapshot").asInt(),
                        value.path("start").asInt(),
                        value.path("end").asInt());
            default -> Show.cut(value.asText(), LONGEST);
        };
    }

    static String quote(String words) {
        return "“" + Show.cut(words, LONGEST) + "”";
    }
}
