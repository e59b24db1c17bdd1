package dev.sillok.critics;

import org.jspecify.annotations.Nullable;

/**
 * Why a judge's answer does not stand.
 *
 * @param contradicts whether the passage says otherwise; if not, it only fails to settle the statement
 * @param claimed the words of the statement at issue
 * @param found the index of the passage's sentence that shows it, if one does
 */
public record Objection(
        String critic,
        boolean contradicts,
        String claimed,
        @Nullable Integer found) {}
