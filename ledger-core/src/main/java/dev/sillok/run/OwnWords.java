package dev.sillok.run;

import dev.sillok.ledger.Content;
import dev.sillok.ledger.Text;
import dev.sillok.record.RunEvent;
import dev.sillok.record.RunEvent.AnswersRead;
import dev.sillok.record.RunEvent.ClaimPlaced;
import dev.sillok.record.RunEvent.ClaimSubmitted;
import dev.sillok.record.RunEvent.ManuscriptRead;
import dev.sillok.record.RunEvent.PassageSkipped;
import dev.sillok.record.manuscript.Place;
import dev.sillok.record.manuscript.Skip;
import dev.sillok.record.manuscript.Statement;
import dev.sillok.snapshot.CodePoints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises, by its content, a source that is a copy or a draft of the report under check, or Sillok's report on it. */
public final class OwnWords {
    /** Of a sentence's runs of three words, for a text to hold it. Figures are ignored, since drafts differ in them. */
    private static final double HELD = 0.8;

    /** Of either text. The first is enough for a text that also has the report's headings or citations. */
    private static final double HALF = 0.5;

    private static final double MOST = 0.8;

    /** A far longer text is no copy, and is not worth going through. */
    private static final int TIMES_LONGER = 20;

    private static final int SHORT = 20_000;
    private static final int BEFORE_MARKER = 12;

    private static final Pattern WORD = Pattern.compile("\\p{IsIdeographic}|[\\p{L}\\p{M}]++");
    private static final Pattern LINK = Pattern.compile("(?<=])\\([^()\\s]*+\\)");
    private static final Pattern FINDING_ID = Pattern.compile("(?<![\\w/=.-])[0-9a-f]{12}(?![\\w/])");
    private static final Pattern VERDICT =
            Pattern.compile("(?i)\\b(?:supported|partial|contradicted|conflicting|unresolved)\\b");
    private static final Pattern SILLOK = Pattern.compile("(?i)sillok|\\bc\\d{1,6}: |finding[_ ]id");

    private final List<Text> submitted = new ArrayList<>();
    private final List<Statement<Integer>> statements = new ArrayList<>();
    private final List<Place> headings = new ArrayList<>();

    /** The runs of each statement that has three words or more. Filled with {@link #report}, when the first source comes. */
    private final Map<Statement<Integer>, List<String>> sentences = new LinkedHashMap<>();

    private @Nullable Content manuscript;
    private @Nullable CodePoints report;

    void evolve(RunEvent event) {
        if (event instanceof ClaimSubmitted claim) {
            submitted.add(claim.text());
        } else if (event instanceof AnswersRead) {
            submitted.clear(); // A context is what the answer was to keep to, and no row may have another's excluded.
        } else if (event instanceof ManuscriptRead read) {
            manuscript = read.content();
        } else if (event instanceof ClaimPlaced placed) {
            statements.add(placed.statement());
        } else if (event instanceof PassageSkipped skipped && skipped.skip().reason() == Skip.Reason.HEADING) {
            headings.add(skipped.skip().place());
        }
    }

    /** @param number the source's, by which the report may cite it */
    public boolean areIn(int number, Source source) {
        return (isBySillok(source) && hasAClaim(source.text())) || isCopy(number, source.text());
    }

    /** Its page says so in its title. Every other format has ids of findings, verdicts, and its name or its way of numbering. */
    private static boolean isBySillok(Source source) {
        String title = source.imprint().title();
        return (title != null && title.endsWith(" · Sillok"))
                || Stream.of(FINDING_ID, VERDICT, SILLOK)
                        .allMatch(mark -> mark.matcher(source.text()).find());
    }

    private boolean hasAClaim(String text) {
        Set<String> given = Set.copyOf(runs(text));
        return submitted.stream().anyMatch(claim -> holds(given, runs(claim.shown())));
    }

    /** What the report quotes, or credits to this very source, is no sign of a copy. */
    private boolean isCopy(int number, String text) {
        CodePoints whole = report();
        if (whole == null || text.length() > Math.max(SHORT, (long) TIMES_LONGER * whole.length())) {
            return false;
        }
        List<String> runs = runs(text);
        Set<String> given = Set.copyOf(runs);
        List<Statement<Integer>> held = sentences.entrySet().stream()
                .filter(sentence -> holds(given, sentence.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (held.size() < HALF * sentences.size() || held.isEmpty()) {
            return false;
        }
        if (held.stream()
                        .filter(statement -> hasItsMarker(statement, whole, text))
                        .count()
                >= HALF * held.size()) {
            return true;
        }
        long own = held.stream()
                .filter(statement -> statement.sources().noneMatch(cited -> cited == number)
                        && !isQuotation(statement.place(), whole))
                .count();
        double ofReport = (double) own / sentences.size();
        Set<String> reported = Set.copyOf(runs(whole.toString()));
        double ofSource = (double) runs.stream().filter(reported::contains).count() / runs.size();
        // One bare sentence, word for word, is how anyone would report a source that has only that to say.
        return hasHeadings(whole, text)
                ? ofReport >= MOST || (ofReport >= HALF && ofSource >= HALF)
                : own > 1
                        && ofReport >= MOST
                        && ofSource >= MOST
                        && runs.size()
                                >= MOST
                                        * sentences.values().stream()
                                                .mapToInt(List::size)
                                                .sum();
    }

    private boolean hasHeadings(CodePoints whole, String text) {
        List<List<String>> lines = text.lines().map(OwnWords::words).toList();
        var alone = new HashSet<>(lines);
        // A long heading may be wrapped. Its words within a sentence are only the subject that the two texts share.
        IntStream.range(1, lines.size())
                .forEach(at -> alone.add(Stream.concat(lines.get(at - 1).stream(), lines.get(at).stream())
                        .toList()));
        List<Boolean> held = headings.stream()
                .map(place -> words(words(whole, place)))
                .filter(heading -> heading.size() > 1)
                .map(alone::contains)
                .toList();
        return !held.isEmpty() && (held.get(0) || Collections.frequency(held, true) >= HALF * held.size());
    }

    private static boolean hasItsMarker(Statement<Integer> statement, CodePoints whole, String text) {
        return statement.citations().stream()
                .map(Statement.Citation::place)
                .filter(marker -> marker.start() >= BEFORE_MARKER)
                .anyMatch(marker -> text.contains(whole.slice(marker.start() - BEFORE_MARKER, marker.end())));
    }

    /** In a block quote, or after a quotation mark that is still open. */
    private static boolean isQuotation(Place place, CodePoints whole) {
        String before = whole.slice(Math.max(0, place.start() - SHORT), Math.min(place.end(), place.start() + 1));
        String line = before.substring(before.lastIndexOf('\n') + 1);
        String sentence = words(whole, place);
        return line.stripLeading().startsWith(">")
                || line.chars().filter(c -> "\"“”".indexOf(c) >= 0).count() % 2 == 1
                || sentence.matches("(?s).{0,60}[:,] ?[\"“].*");
    }

    private @Nullable CodePoints report() {
        if (report == null && manuscript != null && manuscript.find().isPresent()) {
            var whole = new CodePoints(manuscript.text());
            statements.forEach(statement -> sentences.put(statement, runs(words(whole, statement.place()))));
            sentences.values().removeIf(List::isEmpty);
            report = whole;
        }
        return report;
    }

    private static String words(CodePoints text, Place place) {
        return text.slice(place.start(), place.end());
    }

    private static boolean holds(Set<String> given, List<String> runs) {
        return !runs.isEmpty() && runs.stream().filter(given::contains).count() >= HELD * runs.size();
    }

    private static List<String> runs(String text) {
        List<String> words = words(text);
        return IntStream.rangeClosed(3, words.size())
                .mapToObj(end -> String.join(" ", words.subList(end - 3, end)))
                .toList();
    }

    private static List<String> words(String text) {
        return WORD.matcher(LINK.matcher(text).replaceAll("").toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
