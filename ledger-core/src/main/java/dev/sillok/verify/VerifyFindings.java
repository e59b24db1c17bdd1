package dev.sillok.verify;

import dev.sillok.ledger.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a verification has to say. One fault early on can break all that follows, so only the first are kept. */
final class VerifyFindings {
    private static final int MOST = 50;

    private final List<String> problems = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private long unlisted;

    void problem(String message) {
        if (problems.size() < MOST) {
            problems.add(message);
        } else {
            unlisted++;
        }
    }

    void problem(Entry entry, String message) {
        problem("entry " + entry.position() + " (" + entry.type() + "): " + message);
    }

    void notice(String message) {
        notices.add(message);
    }

    List<String> problems() {
        return unlisted == 0
                ? List.copyOf(problems)
                : Stream.concat(problems.stream(), Stream.of("and " + unlisted + " more"))
                        .toList();
    }

    List<String> notices() {
        return List.copyOf(notices);
    }
}
