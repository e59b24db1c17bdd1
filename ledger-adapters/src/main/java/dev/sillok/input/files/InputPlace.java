package dev.sillok.input.files;

import dev.sillok.ledger.Refusal;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.function.Supplier;

/** Where in the input something stands, such as {@code claims.jsonl, line 3, field "as_of"}. */
public record InputPlace(String name) {
    /** For a caller that reports the place apart from the message. */
    public static final InputPlace NONE = new InputPlace("");

    public InputPlace line(long number) {
        return new InputPlace(name + ", line " + number);
    }

    public InputPlace field(String key) {
        return new InputPlace(name + ", field \"" + key + "\"");
    }

    public Refusal refuse(String why) {
        return new Refusal(name.isEmpty() ? why : name + ": " + why);
    }

    public Refusal refuse(IOException cause) {
        return new Refusal(name + ": " + reason(cause), cause);
    }

    /** Refuses a count that is past its limit. */
    public void check(long count, int limit, String unit) {
        if (count > limit) {
            throw refuse(Limits.past(limit, unit));
        }
    }

    /** Runs a parser, and puts this place before the message of any refusal. */
    public <T> T parse(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (Refusal e) {
            throw new Refusal(name + ": " + e.getMessage(), e);
        }
    }

    /** Without the path, because the reason for an unreadable source goes into the ledger. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "no permission to read it";
        }
        String why = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return "cannot be read (" + Objects.requireNonNullElse(why, "input error") + ")";
    }
}
