package dev.sillok.ledger;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A short piece of user text in an event. It is stored in a salted pack beside the chain, and read when needed. */
public final class Text {
    private final Supplier<String> value;

    Text(Supplier<String> value) {
        this.value = value;
    }

    public static Text of(String value) {
        return new Text(() -> value);
    }

    public static @Nullable Text ofNullable(@Nullable String value) {
        return value == null ? null : of(value);
    }

    /** @throws MissingContent if it was redacted or withheld */
    public String value() {
        return value.get();
    }

    /** False once it has been redacted or withheld. */
    public boolean isPresent() {
        try {
            value();
            return true;
        } catch (MissingContent e) {
            return false;
        }
    }

    /** The text, or a mark that it is gone: for showing, never for deciding. */
    public String shown() {
        return isPresent() ? value() : Content.GONE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text && value().equals(text.value());
    }

    @Override
    public int hashCode() {
        return value().hashCode();
    }

    @Override
    public String toString() {
        return shown();
    }
}
