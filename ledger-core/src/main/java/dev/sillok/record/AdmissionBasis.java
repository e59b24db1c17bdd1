package dev.sillok.record;

/** Why a snapshot counts. All but the first and the last rest on the user's word. */
public enum AdmissionBasis {
    NO_CUTOFF,
    /** The date that it was supplied with is not after the cutoff. */
    OWN_DATE,
    /** It has no date, and the claim names it. */
    NAMED_BY_CLAIM,
    /** A case file says when this version was available, and how that is known. */
    STATED_AVAILABILITY,
    /** It was fetched no later than the cutoff. */
    FETCHED
}
