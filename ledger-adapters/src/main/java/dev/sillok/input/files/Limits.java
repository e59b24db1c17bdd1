package dev.sillok.input.files;

import dev.sillok.text.documents.Documents;
import java.util.Locale;

/** How much input one run takes. All of it is held in memory. */
public final class Limits {
    public static final int CLAIM_CHARACTERS = 10_000;

    /** An id, a title, a URL or a date. */
    public static final int LABEL_CHARACTERS = 10_000;

    /** Claims, and likewise sources. */
    public static final int COUNT = 100_000;

    /** Bytes of a file, or characters of a JSON string. */
    public static final int SOURCE_SIZE = Documents.MAX_BYTES;

    /** Characters of all the sources together. */
    public static final int TOTAL_SIZE = 200_000_000;

    /** The same when only their lineage is asked for, and bytes of one JSON file. */
    public static final int LINEAGE_SIZE = 500_000_000;

    /** A table of structured claims. */
    public static final int TABLE_BYTES = 500_000_000;

    /** With room for a blank line after each row. */
    public static final int TABLE_LINES = 5_000_000;

    /** More than a spreadsheet has. */
    public static final int TABLE_COLUMNS = 20_000;

    /** Lines of a report, or tags of one in HTML. Each takes far more memory than its bytes do. */
    public static final int REPORT_PIECES = 1_000_000;

    /** How many unknown columns are looked at for a typo. */
    public static final int HEADINGS = 100;

    /** What is held at once: a row, or a case with the place of each value. */
    public static final int ROW_TOKENS = 2_000_000;

    public static final int JSON_DEPTH = 50;
    public static final int JSON_TOKENS = 10_000_000;

    private Limits() {}

    public static String past(int limit, String unit) {
        return String.format(Locale.ROOT, "over the limit of %,d %s", limit, unit);
    }
}
