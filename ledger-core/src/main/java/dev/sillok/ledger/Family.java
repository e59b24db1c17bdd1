package dev.sillok.ledger;

/**
 * The events that one kind of stream holds.
 *
 * @param name what its streams are called, alone or before a slash: {@code roster}, {@code run/3fa85f64c1d2}
 * @param events their sealed interface
 */
public record Family<E extends Event>(String name, Class<E> events) {
    public String stream(String id) {
        return name + "/" + id;
    }

    /** One of a numbered series, such as {@code case/3fa85f64c1d2/7}. */
    public String stream(String id, int number) {
        return stream(id + "/" + number);
    }

    public boolean owns(String stream) {
        return stream.startsWith(name) && (stream.length() == name.length() || stream.charAt(name.length()) == '/');
    }
}
