package dev.sillok.check.context;

import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.Snapshot;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.Names.Name;
import dev.sillok.text.Tidy;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each sentence of a transcript to its speaker, when the statement is about who said or did something. */
final class Speakers {
    private static final Pattern SAYS = Pattern.compile(
            "(?i)\\b(?:sa(?:ys?|id)|t(?:ells|old)|according to|"
                    + "(?:stat|claim|argu|testifi|admitt?|warn|explain|insist|not|confirm|announc|acknowledg|conced|suggest|repli|answer|ask|promis)(?:e?s|ed))\\b");
    private static final Pattern ORNAMENT =
            Pattern.compile("[\\[(]?\\d{1,2}:\\d\\d[\\d:.,]*+(?: ?[AaPp][Mm])?[\\])]?|<v\\S*+ |[>*_]");
    private static final Pattern CAPITALS = Pattern.compile("(?<=\\p{Lu})\\p{Lu}{2,}+");
    private static final Pattern TITLED = Pattern.compile(
            "(?:Councillor|Cllr|Senator|Representative|Chair\\w*|President|Minister|Mayor|Judge|Justice|Governor|Captain|Professor|Lord|Lady|Sir|Dame) ");
    private static final Pattern THIRD_PERSON = Pattern.compile("(?i)\\b(?:he|she|you|his|her|your)\\b");

    private Speakers() {}

    static void word(List<Line> passage, Claimed claimed) {
        if (passage.stream().noneMatch(line -> line.role == Role.SPEAKER)) {
            return;
        }
        boolean reported = SAYS.matcher(claimed.text()).find();
        // Of "Quill told Trask that", the words are Quill's.
        int verb = SAYS.matcher(claimed.text())
                .results()
                .findFirst()
                .map(MatchResult::start)
                .orElse(0);
        List<Name> all = Names.of(claimed.text());
        List<Name> before = all.stream().filter(name -> name.start() < verb).toList();
        Map<Integer, List<Name>> meant = new HashMap<>();
        for (Line line : passage) {
            List<Name> speakers = meant.computeIfAbsent(line.span.snapshot(), unused -> {
                List<Name> subjects = among(line.source, before).toList();
                return subjects.isEmpty() ? among(line.source, all).toList() : subjects;
            });
            Line label = line.nearest(Role.SPEAKER).orElse(null);
            if (line.role == Role.SPEAKER) {
                line.text = reported || !speakers.isEmpty() ? "" : name(line.written) + ":";
            } else if (label != null && line.isShown() && (reported || !speakers.isEmpty())) {
                String name = name(label.written);
                if (speakers.isEmpty() || mentions(name, speakers) || isAbout(line, speakers, reported)) {
                    line.text = name + " said: " + line.text;
                } else {
                    line.setAside("speaker");
                }
            }
        }
    }

    /** Those of the names that have a turn in this source. */
    private static Stream<Name> among(Snapshot source, List<Name> names) {
        List<String> labels = source.atoms().stream()
                .filter(atom -> atom.role() == Role.SPEAKER)
                .map(atom -> name(Tidy.of(source.slice(source.span(atom)))))
                .distinct()
                .toList();
        return names.stream().filter(name -> labels.stream().anyMatch(label -> mentions(label, List.of(name))));
    }

    /** Another speaker may tell what one of these did, or pass on what they said. */
    private static boolean isAbout(Line line, List<Name> speakers, boolean reported) {
        boolean named = mentions(line.text, speakers)
                || (THIRD_PERSON.matcher(line.text).find()
                        && line.context().stream().anyMatch(before -> mentions(before.written, speakers)));
        return named && (!reported || SAYS.matcher(line.text).find());
    }

    /** "Councillor Quill" is "Mara Quill" too, for all that a transcript shows, unless both have a first name. */
    private static boolean mentions(String words, List<Name> names) {
        return Names.of(words).stream()
                .anyMatch(given -> names.stream()
                        .anyMatch(name -> given.mayBe(name)
                                || hasTitleAndSurname(given, name)
                                || hasTitleAndSurname(name, given)));
    }

    private static boolean hasTitleAndSurname(Name titled, Name other) {
        Matcher title = TITLED.matcher(titled.text());
        return title.lookingAt()
                && other.stems()
                        .containsAll(ContentWords.stems(
                                titled.text().substring(titled.text().lastIndexOf(' '))));
    }

    private static String name(String label) {
        String name = ORNAMENT.matcher(label).replaceAll("").replaceAll("^[\\s–-]++|[\\s:,—–]++$", "");
        return CAPITALS.matcher(name).replaceAll(rest -> rest.group().toLowerCase(Locale.ROOT));
    }
}
