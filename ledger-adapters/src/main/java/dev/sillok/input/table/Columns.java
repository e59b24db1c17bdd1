package dev.sillok.input.table;

import dev.sillok.input.json.Field;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.lucene.util.automaton.CharacterRunAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;

/** The columns that a table must have, and those that it may. */
public record Columns(List<String> required, List<String> optional) {
    private static final int MIN_LETTERS_FOR_A_TYPO = 4;

    /** The column that a heading names, however it is capitalised or spaced. */
    Optional<String> named(String heading) {
        String plain = Field.plain(heading);
        return all().filter(column -> Field.plain(column).equals(plain)).findFirst();
    }

    /** The absent column of which a heading is a typo. Ignoring it would silently change the result. */
    Optional<String> misspeltAs(String heading, Set<String> present) {
        return all().filter(column -> column.length() >= MIN_LETTERS_FOR_A_TYPO && !present.contains(column))
                .filter(column -> new CharacterRunAutomaton(
                                new LevenshteinAutomata(Field.plain(column), true).toAutomaton(1))
                        .run(Field.plain(heading)))
                .findFirst();
    }

    private Stream<String> all() {
        return Stream.concat(required.stream(), optional.stream());
    }
}
