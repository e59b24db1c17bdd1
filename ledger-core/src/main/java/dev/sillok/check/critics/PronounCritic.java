package dev.sillok.check.critics;

import dev.sillok.check.critics.ComparedTexts.Line;
import dev.sillok.text.Names;
import dev.sillok.text.Names.Name;
import dev.sillok.text.grammar.NameKind;
import dev.sillok.text.grammar.Parse;
import dev.sillok.text.grammar.Word;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The part of the {@code actor} critic that follows "he" and "she". Judges let these stand for any name that is near. */
final class PronounCritic {
    private static final Pattern PERSONAL = Pattern.compile("(?:[^,]{1,30}, )?(?i:he|she)\\b");

    private PronounCritic() {}

    /**
     * The passage says it of "he" or "she", after a sentence about a person. That sentence names the statement's subject too, but
     * nothing shows it to be a person.
     */
    static Optional<Objection> standsForAnother(ComparedTexts texts) {
        Line saying = texts.closest();
        if (saying.index() == 0 || !PERSONAL.matcher(saying.text()).lookingAt()) {
            return Optional.empty();
        }
        Line before = texts.lines.get(saying.index() - 1);
        return Names.subjectOf(texts.claim.text())
                .filter(name -> saying.setting().contains(before.text()))
                .filter(name -> Collections.disjoint(name.stems(), saying.stems()))
                .filter(name -> texts.share(saying.stems()) > texts.share(before.stems()) - texts.share(name.stems()))
                .filter(name ->
                        before.names().stream().anyMatch(given -> given.mayBe(name) && isPassedOver(given, before)))
                .map(name -> Objection.besideThePoint("actor", name.text(), saying));
    }

    private static boolean isPassedOver(Name name, Line line) {
        Parse parse = Parse.of(line.text());
        return parse.subject()
                        .filter(subject -> subject.last().end() <= name.start() && isPerson(subject))
                        .isPresent()
                && parse.words().stream()
                        .filter(word -> word.end() == name.end())
                        .noneMatch(PronounCritic::isPerson);
    }

    private static boolean isPerson(Word word) {
        return Character.isUpperCase(word.text().codePointAt(0))
                && NameKind.of(word).equals(Set.of(NameKind.PERSON));
    }
}
