package dev.sillok.check.cases;

import dev.sillok.snapshot.Snapshot;
import dev.sillok.snapshot.Span;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.Names.Name;
import dev.sillok.text.Tidy;
import dev.sillok.text.grammar.Parse;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * In "Orlow tram: A fare costs 3 crowns", the topic is there to keep another party's fares out. An excerpt that names no
 * other party has none to keep out, and the judge would refuse it only for the missing name. So it is read under that topic.
 */
final class ImpliedTopic {
    private static final Pattern UNDER = Pattern.compile("(?<topic>[^:,\\d]{1,80}+): (?<body>[^:]{1,600}+)");

    private ImpliedTopic() {}

    /** @param spans the passage */
    static Optional<String> of(Span span, List<Span> spans, CaseContext context, String statement) {
        Matcher under = UNDER.matcher(statement);
        if (!under.matches() || context.isFromPage(span)) {
            return Optional.empty();
        }
        String topic = under.group("topic");
        Snapshot source = context.snapshot(span);
        Set<String> claimed = ContentWords.stems(under.group("body"));
        List<String> whole = Stream.concat(
                        Stream.of(Tidy.title(source)),
                        source.atoms().stream().map(atom -> Tidy.of(source.slice(source.span(atom)))))
                .toList();
        // Near the evidence, even a sentence's first word may be a name: "Heron tickets cost more".
        Stream<String> near = Stream.concat(
                Stream.of(Tidy.title(source)),
                spans.stream()
                        .filter(other -> other.snapshot() == span.snapshot())
                        .map(source::slice)
                        .map(Tidy::of));
        return Optional.of(topic)
                .filter(unused -> Names.of(topic).stream().anyMatch(Name::isParty)
                        && whole.stream()
                                .flatMap(text -> Names.of(text).stream())
                                .filter(Name::isParty)
                                .allMatch(name -> claimed.containsAll(name.stems()))
                        && near.flatMap(text -> Names.of(text).stream())
                                .allMatch(name -> claimed.containsAll(name.stems()))
                        && whole.stream().noneMatch(text -> hasAnother(text, topic))
                        // A fragment has no subject but the topic, which the source must then give.
                        && Parse.of(under.group("body")).isClause());
    }

    /** "The night ferry" is another than "Heron ferry", and "the ferry" is not. */
    private static boolean hasAnother(String text, String topic) {
        String noun = topic.substring(topic.lastIndexOf(' ') + 1);
        return Pattern.compile("(?i)\\b(\\p{L}++) " + Pattern.quote(noun))
                .matcher(text)
                .results()
                .map(found -> ContentWords.stems(found.group(1)))
                .anyMatch(stems -> !ContentWords.stems(topic).containsAll(stems));
    }
}
