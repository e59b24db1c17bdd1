package dev.sillok.run;

import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What the cutoff made of one scope's sources, by number.
 *
 * @param passed those that existed by then: the admitted, and the superseded, which are history but not evidence
 */
public record AdmittedSources(SortedSet<Integer> passed, SortedSet<Integer> excluded) {

    AdmittedSources() {
        this(new TreeSet<>(), new TreeSet<>());
    }
}
