package dev.sillok.ledger;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The event types that a ledger may hold, by their stored names, and how their earlier revisions are read. */
public final class EventTypes {
    /** @param upcasters one for each earlier revision, in order */
    public record Type(Class<? extends Event> javaType, Family<?> family, Recorded recorded, List<Upcaster> upcasters) {
        /** Those that have something to change in a payload of this revision. */
        List<Upcaster> changing(int revision) {
            return revision == recorded.revision()
                    ? List.of()
                    : upcasters.stream()
                            .filter(step ->
                                    step.from() >= revision && !step.added().isEmpty())
                            .toList();
        }
    }

    private final Map<String, Type> byName = new HashMap<>();
    private final Map<Class<?>, Type> byClass = new HashMap<>();

    public EventTypes(List<Family<?>> families, List<Upcaster> upcasters) {
        for (Family<?> family : families) {
            for (Class<?> member : family.events().getPermittedSubclasses()) {
                Recorded recorded = requireNonNull(member.getAnnotation(Recorded.class));
                var type = new Type(member.asSubclass(Event.class), family, recorded, chain(recorded, upcasters));
                if (byName.put(recorded.type(), type) != null) {
                    throw new IllegalArgumentException("two events are stored as " + recorded.type());
                }
                byClass.put(member, type);
            }
        }
    }

    private static List<Upcaster> chain(Recorded recorded, List<Upcaster> all) {
        var chain = new ArrayList<Upcaster>();
        for (Upcaster step : all) {
            if (step.type().equals(recorded.type()) && step.from() == chain.size() + 1) {
                chain.add(step);
            }
        }
        if (chain.size() != recorded.revision() - 1) {
            throw new IllegalArgumentException(
                    recorded.type() + " needs an upcaster from each earlier revision, in order");
        }
        return List.copyOf(chain);
    }

    public Type of(Event event) {
        return requireNonNull(byClass.get(event.getClass()), () -> event.getClass() + " is in no family of events");
    }

    Type of(Entry entry) {
        Type type = byName.get(entry.type());
        if (type == null
                || entry.revision() < 1
                || entry.revision() > type.recorded().revision()) {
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
