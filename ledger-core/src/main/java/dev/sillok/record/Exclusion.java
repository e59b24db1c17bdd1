package dev.sillok.record;

/** Why a snapshot does not count for a claim. */
public enum Exclusion {
    PUBLISHED_AFTER_RETRIEVAL,
    PUBLISHED_AFTER_AS_OF,
    /** The document says that it was changed after the cutoff, so its first date is not this version's. */
    MODIFIED_AFTER_AS_OF,
    /** Nothing shows that it existed by the cutoff. */
    VERSION_AVAILABILITY_UNKNOWN,
    VERSION_AVAILABILITY_UNSUBSTANTIATED,
    VERSION_AVAILABLE_AFTER_AS_OF,
    AVAILABLE_AFTER_RETRIEVAL,
    /** A later version at the same URL is admitted. */
    SUPERSEDED,
    /** It is a copy of the report under check, or a report by Sillok on the same claims. */
    OWN_WORDS
}
