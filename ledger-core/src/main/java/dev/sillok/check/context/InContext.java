package dev.sillok.check.context;

import static java.util.stream.Collectors.joining;

import dev.sillok.check.critics.Sentence;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Tidy;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads each span of a passage with what governs it, for one statement. */
public final class InContext {
    private InContext() {}

    /** One sentence for each span. It is empty if others repeat it, as rows do their header, or if it is inadmissible. */
    public static List<Sentence> read(List<Span> spans, Function<Span, Snapshot> sources, String statement) {
        List<Line> passage =
                spans.stream().map(span -> new Line(sources.apply(span), span)).toList();
        Claimed claimed = Claimed.of(statement);
        Rows.word(passage, claimed);
        passage.stream()
                .filter(line -> line.role != Role.ROW && line.role != Role.HEADER)
                .forEach(line -> Fields.word(line, claimed));
        Standing.word(passage, claimed);
        Periods.word(passage, claimed);
        Speakers.word(passage, claimed);
        return passage.stream()
                .map(line -> new Sentence(line.text, setting(line, passage), line.inadmissible))
                .toList();
    }

    private static String setting(Line line, List<Line> passage) {
        List<Span> context = line.source.context(line.span);
        return Stream.concat(
                        Stream.of(Tidy.title(line.source)),
                        passage.stream()
                                .filter(other -> context.contains(other.span)
                                        && other.role != Role.HEADER
                                        && other.role != Role.SPEAKER
                                        && !other.denied)
                                .map(other -> other.written))
                .collect(joining(" "));
    }
}
