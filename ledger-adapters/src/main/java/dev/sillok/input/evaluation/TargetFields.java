package dev.sillok.input.evaluation;

import dev.sillok.circuit.Stance;
import dev.sillok.evaluation.Target;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.ledger.transparency.Printable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Reads the fields that FactCircuit's gold and prediction files have in common. */
final class TargetFields {
    private TargetFields() {}

    static void checkRoot(JsonValue root, String ownKey) {
        root.only(List.of("schema_version", "description", ownKey, "cases"));
        root.get("schema_version").integer(1, 1);
        root.get("cases").list(0, 0); // Its items were streamed, so only its type is left to check.
    }

    static Set<String> roots(JsonValue list) {
        return distinct(list, JsonValue::label, "root");
    }

    static Set<Target.Link> edges(JsonValue list) {
        return distinct(list, TargetFields::edge, "edge");
    }

    private static Target.Link edge(JsonValue given) {
        given.only(List.of("from", "to", "relation"));
        return new Target.Link(
                given.get("from").label(),
                given.get("to").label(),
                given.get("relation").word(Target.Relation.class));
    }

    private static <T> Set<T> distinct(JsonValue list, Function<JsonValue, T> reader, String what) {
        var all = new HashSet<T>();
        for (JsonValue item : list.list(0, Limits.COUNT)) {
            if (!all.add(reader.apply(item))) {
                throw item.place().refuse("duplicate " + what + " in this list");
            }
        }
        return all;
    }

    /** @param judged whether the gold has an item with this id */
    static Map<String, Target.Item> evidence(JsonValue list, Predicate<String> judged) {
        var items = new HashMap<String, Target.Item>();
        for (JsonValue given : list.list(0, Limits.COUNT)) {
            given.only(List.of("id", "stance", "origin"));
            String id = given.get("id").label();
            var item = new Target.Item(
                    given.get("stance").word(Stance.class), given.get("origin").label());
            if (items.put(id, item) != null) {
                throw given.get("id").place().refuse("duplicate evidence id " + Printable.quote(id));
            }
            if (!judged.test(id)) {
                throw given.get("id")
                        .place()
                        .refuse("unjudged evidence: this case's gold does not list " + Printable.quote(id));
            }
        }
        return items;
    }
}
