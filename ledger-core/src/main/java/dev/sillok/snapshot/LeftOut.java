package dev.sillok.snapshot;

import java.util.Locale;

/** Why words that are in a document are not evidence. */
public enum LeftOut {
    STRUCK,
    /** By an attribute, a style or a comment in the markup. */
    HIDDEN,
    /** Readers' comments and replies. */
    COMMENTS,
    /** Menus, banners, running heads and the like. */
    FURNITURE,
    /** Characters that could not be read, each of which stands in the text as U+FFFD. */
    UNREAD;

    /** As the ledger and the reports have it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
