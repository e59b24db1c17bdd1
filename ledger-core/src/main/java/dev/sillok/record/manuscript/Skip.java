package dev.sillok.record.manuscript;

/** A stretch of a manuscript that gave no claim. */
public record Skip(Place place, Reason reason) {
    public enum Reason {
        FRONT_MATTER,
        HEADING,
        CODE,
        QUESTION,
        /** It only announces what follows. */
        LEAD_IN,
        REFERENCES,
        IMAGE,
        /** A page of a PDF that has no usable text. Its place is empty. */
        UNREAD_PAGE,
        /** A comment, or an element that is not displayed. */
        HIDDEN,
        /** Only citations, a list's number or ornaments. */
        NO_WORDS,
        /** A courtesy, a signpost, or words about the report itself. */
        NO_CLAIM,
        /** It says that the writer, or what the writer was given, has no answer. */
        ABSTENTION,
        /** What a model thought before it replied. */
        REASONING,
        /** The rest of a reply that the model did not finish. Its place is empty. */
        CUT_OFF
    }
}
