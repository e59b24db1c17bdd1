package dev.sillok.ledger;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The event types that a ledger may hold, by their stored names. */
public final class EventTypes {
    public record Type(Class<? extends Event> javaType, Family<?> family, Recorded recorded) {}

    private final Map<String, Type> byName = new HashMap<>();
    private final Map<Class<?>, Type> byClass = new HashMap<>();

    public EventTypes(List<Family<?>> families) {
        for (Family<?> family : families) {
            for (Class<?> member : family.events().getPermittedSubclasses()) {
                var type = new Type(
                        member.asSubclass(Event.class), family, requireNonNull(member.getAnnotation(Recorded.class)));
                if (byName.put(type.recorded().type(), type) != null) {
                    throw new IllegalArgumentException(
                            "two events are stored as " + type.recorded().type());
                }
                byClass.put(member, type);
            }
        }
    }

    public Type of(Event event) {
        return requireNonNull(byClass.get(event.getClass()), () -> event.getClass() + " is in no family of events");
    }

    Type of(Entry entry) {
        Type type = byName.get(entry.type());
        if (type == null || type.recorded().revision() != entry.revision()) {
            throw new Refusal("entry %s is a %s of revision %s, which this release does not know; upgrade Sillok"
                    .formatted(entry.position(), entry.type(), entry.revision()));
        }
        return type;
    }

    /** Every stored name, the seal's included, in order. */
    public List<String> names() {
        return Stream.concat(byName.keySet().stream(), Stream.of(Seal.TYPE))
                .sorted()
                .toList();
    }
}
