package dev.sillok.check.context;

import static java.util.stream.Collectors.joining;

import dev.sillok.check.critics.Inadmissible;
import dev.sillok.snapshot.Atom.Role;
import dev.sillok.snapshot.Span;
import dev.sillok.text.Boxes;
import dev.sillok.text.ContentWords;
import dev.sillok.text.Denials;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Words what a source holds and does not assert: an item that it denies, or one beside an empty box. */
final class Standing {
    static final String CRITIC = "standing";

    private Standing() {}

    /**
     * Such words bear only on a statement that repeats them, which they are against, or on one that denies something too. To
     * any other they would look like a rival account.
     */
    static void word(List<Line> passage, Claimed claimed) {
        Set<Span> repeated = new HashSet<>();
        for (Line line : passage) {
            if (line.denied && line.isShown()) {
                boolean boxed = line.role != Role.ROW && Boxes.count(line.text) > 0;
                String words = (boxed ? Boxes.of(line.text).options().get(0).label() : Denials.withoutLabel(line.text))
                        .replaceFirst("^\\d{1,3}[.)] ", "");
                List<Line> denials =
                        line.context().stream().filter(Standing::denies).toList();
                boolean asserted = !claimed.denies(words);
                if (asserted && (!claimed.repeats(words) || isAssertedToo(words, passage))) {
                    line.setAside(CRITIC);
                } else {
                    line.text = boxed || (denials.isEmpty() && words.equals(line.text))
                            ? words.replaceFirst("\\.$", "") + ": no"
                            : denials.stream()
                                            .map(denial -> denial.written.replaceFirst("[.:]?$", ": "))
                                            .collect(joining())
                                    + line.text;
                    line.inadmissible = asserted ? new Inadmissible(CRITIC, words, true) : null;
                    denials.forEach(denial -> repeated.add(denial.span));
                }
            }
        }
        for (Line line : passage) {
            if (repeated.contains(line.span)) {
                line.text = "";
            } else if (line.text.endsWith(":") && denies(line)) {
                line.text = line.text.replaceFirst(":$", "."); // What follows it in the passage is not its list.
            }
        }
    }

    private static boolean denies(Line governor) {
        return governor.role != Role.HEADER
                && (Denials.of(governor.written, true) == Denials.Side.DENIES || Denials.isRuling(governor.written));
    }

    /** One form may have the same item twice, ticked for one building and not for another. */
    private static boolean isAssertedToo(String words, List<Line> passage) {
        return passage.stream()
                .anyMatch(other -> !other.denied
                        && Boxes.count(other.written) == 1
                        && ContentWords.stems(other.text).containsAll(ContentWords.stems(words)));
    }
}
