package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Names;
import dev.sillok.text.Names.Name;
import dev.sillok.text.Quantities;
import dev.sillok.text.Quantity;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code actor} critic: who did it, and to whom. */
final class ActorCritic {
    /** A subject that names nobody, perhaps with those whom it may mean, as in "It (the dairy or the van)". */
    private static final Pattern STAND_IN = Pattern.compile(
            "(?:[^:]{1,200}: )?(?:[^,]{1,30}, )?(?<word>(?i:he|she|they|his|her|its|their|(?:the|this|these) \\p{L}++(?=\\S* \\()|it(?! (?:is|was|has been|seems|appears|can|may|would)\\b)))(?:['’]\\w++)? (?:\\((?:perhaps |(?=[^()]* or ))(?<rivals>[^()]++)\\))?");

    /** "A married B" and "B married A" say the same. */
    private static final Pattern MUTUAL = Pattern.compile(
            "\\b(?:and|or|with|is|was|are|were|met|meets|married|marries|borders?|played|plays|faced|joined|near|vs?|versus)\\b|[,(]");

    /** Kenya and Kenyan, or China and Chinese, share this many letters. */
    private static final int ROOT = 4;

    private ActorCritic() {}

    /** The statement has "A did this to B", and the passage has the very same words with B first. */
    static Optional<Objection> swapped(ComparedTexts texts) {
        List<Name> names = texts.claim.names();
        for (int i = 0; i + 1 < names.size(); i++) {
            Name first = names.get(i);
            Name second = names.get(i + 1);
            String link = between(texts.claim, first, second);
            if (ContentWords.of(link).isEmpty()
                    || MUTUAL.matcher(link).find()
                    || first.mayBe(second)
                    || find(texts, first, link, second).isPresent()) {
                continue;
            }
            Optional<Line> reversed = find(texts, second, link, first);
            if (reversed.isPresent() && !ContentWords.isNegated(texts.claim.text())) {
                return Optional.of(
                        Objection.contradiction("actor", first.text() + link + second.text(), reversed.get()));
            }
        }
        return Optional.empty();
    }

    /** All that the statement says of its subject, the passage says only of someone else. */
    static Optional<Objection> misattributed(ComparedTexts texts) {
        Optional<Name> subject = subject(texts.claim).filter(Name::sure);
        if (subject.isEmpty()) {
            return Optional.empty();
        }
        Set<String> said = new HashSet<>(texts.claim.stems());
        said.removeAll(subject.get().stems());
        List<Line> saying = texts.lines.stream()
                .filter(line -> line.stems().containsAll(said))
                .toList();
        return said.size() >= 2
                        && !saying.isEmpty()
                        && saying.stream().allMatch(line -> isOfAnother(line, subject.get()))
                ? Optional.of(Objection.besideThePoint("actor", subject.get().text(), saying.get(0)))
                : Optional.empty();
    }

    /**
     * A full name is nowhere in the passage. The subject is excused, since a page may call it "she" throughout. An excerpt
     * leaves names unsaid, so it is held to one only where it has all the rest of the statement.
     */
    static Optional<Objection> missing(ComparedTexts texts) {
        Set<String> roots = new HashSet<>();
        texts.stems().forEach(stem -> roots.add(root(stem)));
        List<Name> given = texts.all(Names::of);
        return texts.claim.names().stream()
                .filter(name -> name.stems().size() > 1 && !name.opens(texts.claim.text()))
                .filter(name -> name.stems().stream().noneMatch(stem -> roots.contains(root(stem))))
                .filter(name -> given.stream().noneMatch(name::mayBe))
                .filter(name -> !texts.stems()
                        .containsAll(ContentWords.stems(name.text().replace("-", ""))))
                .filter(name -> texts.question.page()
                        || texts.matter.stream()
                                .allMatch(stem -> name.stems().contains(stem) || roots.contains(root(stem))))
                .findFirst()
                .map(name -> Objection.omission("actor", name.text()));
    }

    /**
     * "It hired 40 people" names nobody, so a sentence that names its own subject, or is from any of several sources, may
     * be about someone else. If it is known who may be meant, the sentence must be about one of those.
     */
    static Optional<Objection> unnamed(ComparedTexts texts) {
        Matcher subject = STAND_IN.matcher(texts.question.statement());
        if (!subject.lookingAt()) {
            return Optional.empty();
        }
        Line closest = texts.closest();
        boolean doubtful = subject.group("rivals") != null
                ? Stream.of(subject.group("rivals").split(" (?:or|and) "))
                        .map(ContentWords::stems)
                        .noneMatch(rival -> isAbout(closest, rival))
                : subject.start("word") == 0
                        && !subject.group("word").contains(" ")
                        && texts.claim.names().isEmpty()
                        && texts.question.severalSources();
        return doubtful
                ? Optional.of(Objection.besideThePoint("actor", subject.group("word"), closest))
                : Optional.empty();
    }

    /** A text gives a name in full once, and a part of it from then on. */
    private static boolean isAbout(Line line, Set<String> name) {
        return line.understood().containsAll(name)
                || Stream.concat(line.names().stream(), Names.of(line.setting()).stream())
                        .anyMatch(given -> !given.stems().isEmpty() && name.containsAll(given.stems()));
    }

    /** Only one of those who may be meant need be in the passage, so the other critics are not shown them. */
    static String withoutRivals(String statement) {
        Matcher subject = STAND_IN.matcher(statement);
        return statement.contains(" (") && subject.lookingAt() && subject.group("rivals") != null
                ? statement.substring(0, statement.lastIndexOf(" (", subject.start("rivals")))
                        + statement.substring(subject.end())
                : statement;
    }

    /**
     * Under a topic, as in "Heron ferry, Capacity: 90", only sentences about other parties have the statement's figure,
     * or all that it says.
     */
    static Optional<Objection> offTopic(ComparedTexts texts) {
        String claim = texts.claim.text();
        int colon = claim.lastIndexOf(": ");
        Optional<Name> topic =
                texts.claim.names().stream().findFirst().filter(name -> name.start() == 0 && name.end() <= colon);
        if (topic.isEmpty()) {
            return Optional.empty();
        }
        String body = claim.substring(colon + 2);
        List<Quantity> figures = Quantities.of(body);
        Set<String> said = ContentWords.stems(body);
        List<Line> saying = texts.lines.stream()
                .filter(line -> figures.isEmpty()
                        ? !said.isEmpty() && line.stems().containsAll(said)
                        : line.quantities().stream()
                                .anyMatch(given -> figures.stream().anyMatch(given::supports)))
                .toList();
        return !saying.isEmpty() && saying.stream().allMatch(line -> isOfAnotherThanAll(line, texts))
                ? Optional.of(Objection.besideThePoint("actor", topic.get().text(), saying.get(0)))
                : Optional.empty();
    }

    /** The sentence, or else its heading, names someone, and nobody whom the statement names. */
    private static boolean isOfAnotherThanAll(Line line, ComparedTexts texts) {
        List<Name> named = subject(line)
                .filter(Name::isParty)
                .map(List::of)
                .orElseGet(() ->
                        Names.of(line.setting()).stream().filter(Name::isParty).toList());
        List<Name> claimed = texts.claim.names().stream()
                .filter(name -> name.start() == 0 || name.isParty())
                .toList();
        boolean own = subject(line).filter(Name::isParty).isPresent();
        return !named.isEmpty()
                && claimed.stream()
                        .noneMatch(name -> (own ? line.stems() : line.understood()).containsAll(name.stems())
                                || named.stream().anyMatch(name::mayBe));
    }

    /**
     * The closest sentence is about someone else. If the two share a name and no figure differs, who did it may be the
     * very thing in dispute, and the judge's answer stands.
     */
    static Optional<Objection> anotherActor(ComparedTexts texts) {
        Line closest = texts.closest();
        boolean named = subject(texts.claim).stream()
                .anyMatch(name -> texts.lines.stream().anyMatch(line -> mentions(line, name)));
        boolean shared = texts.claim.names().stream().anyMatch(name -> mentions(closest, name));
        boolean another = named
                ? texts.bringsInAnother(closest) && FigureCritic.disputes(texts, closest)
                : hasAnotherSubject(texts, closest) && (!shared || FigureCritic.lacksAFigure(texts, closest));
        return (another ? subject(texts.claim).map(Name::text) : Siblings.label(texts, closest))
                .map(name -> Objection.besideThePoint("actor", name, closest));
    }

    static boolean hasAnotherSubject(ComparedTexts texts, Line line) {
        return subject(texts.claim)
                .filter(Name::sure)
                .filter(name -> isOfAnother(line, name))
                .isPresent();
    }

    private static boolean isOfAnother(Line line, Name name) {
        boolean hasOne = subject(line).filter(Name::sure).isPresent()
                || (line.names().isEmpty() && Names.of(line.setting()).stream().anyMatch(Name::sure));
        return hasOne && !mentions(line, name);
    }

    private static boolean mentions(Line line, Name name) {
        return line.understood().containsAll(name.stems())
                || line.names().stream().anyMatch(name::mayBe)
                || Names.of(line.setting()).stream().anyMatch(name::mayBe);
    }

    private static Optional<Name> subject(Line line) {
        return line.names().stream().findFirst().filter(name -> name.opens(line.text()));
    }

    private static Optional<Line> find(ComparedTexts texts, Name first, String link, Name second) {
        return texts.lines.stream()
                .filter(line -> {
                    List<Name> names = line.names();
                    for (int i = 0; i + 1 < names.size(); i++) {
                        if (names.get(i).mayBe(first)
                                && names.get(i + 1).mayBe(second)
                                && between(line, names.get(i), names.get(i + 1)).equals(link)) {
                            return true;
                        }
                    }
                    return false;
                })
                .findFirst();
    }

    private static String between(Line line, Name first, Name second) {
        return line.text().substring(first.end(), second.start());
    }

    private static String root(String stem) {
        return stem.substring(0, Math.min(ROOT, stem.length()));
    }
}
