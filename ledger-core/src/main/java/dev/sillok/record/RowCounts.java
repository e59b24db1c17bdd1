package dev.sillok.record;

/** Announces a corpus before its parts are recorded, so that a missing one shows. */
public interface RowCounts {
    int claims();

    int rejected();

    int parts();
}
