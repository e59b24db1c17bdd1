package dev.sillok.check.critics;

import java.util.Optional;

/** One check in code on a judge's answer. {@link Critics} lists which ones run for each stance, and in what order. */
interface Critic {
    /** Empty if it finds nothing wrong, or cannot tell. */
    Optional<Objection> review(ComparedTexts texts);
}
