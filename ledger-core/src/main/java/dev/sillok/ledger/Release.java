package dev.sillok.ledger;

import static java.util.Objects.requireNonNullElse;

/** Which release of Sillok this is. */
public final class Release {
    /** As the jar's manifest has it. */
    public static final String VERSION =
            requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unreleased");

    private Release() {}
}
