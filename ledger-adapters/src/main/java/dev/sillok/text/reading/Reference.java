package dev.sillok.text.reading;

import org.jspecify.annotations.Nullable;

/**
 * What a citation points to, as the report gives it.
 *
 * @param address a URL or a path, which is only ever compared, and never opened
 * @param words an id, a title, or an entry that holds one
 * @param missing whether the report has no entry for it
 */
record Reference(@Nullable String address, String words, boolean missing) {
    static final Reference OPAQUE = new Reference(null, "", false);
    static final Reference MISSING = new Reference(null, "", true);
}
