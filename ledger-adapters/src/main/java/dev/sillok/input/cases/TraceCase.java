package dev.sillok.input.cases;

import com.google.common.primitives.Ints;
import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.UniqueIds;
import dev.sillok.ledger.Words;
import dev.sillok.run.Claim;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One case of a case file: its claims, which name its materials by the file's own ids. */
record TraceCase(String id, List<Claim> claims, CaseSources materials) {
    private static final List<String> TARGET =
            List.of("id", "text", "as_of", "source_version_id", "assessment_mode", "evidence_scope");
    private static final List<String> SWITCHES =
            List.of("reanalyze_existing_versions", "defer_verification_until_provenance_complete");
    private static final List<String> CONFIG = Stream.concat(
                    Stream.of("max_rounds", "max_documents", "max_decomposition_calls"), SWITCHES.stream())
            .toList();
    private static final int MAX_ROUNDS = 1_000;
    private static final int USUAL_ROUNDS = 5;
    private static final int USUAL_DOCUMENTS = 30;
    private static final int CALLS_PER_DOCUMENT = 4;

    /** The trace layout or the double-loop one, which in a pool also has an id. */
    static TraceCase of(JsonValue given, boolean pooled) {
        boolean replayed = given.keys().contains("rounds");
        given.only(Stream.of(
                        pooled ? List.of("id") : List.<String>of(),
                        replayed
                                ? List.of("target", "rounds", "config")
                                : List.of("target", "materials", "initial_version_ids", "config"))
                .flatMap(List::stream)
                .toList());
        JsonValue target = given.get("target");
        target.only(TARGET);
        String own = target.get("id").label();
        String id = pooled ? given.get("id").label() : own;
        var materials = new CaseSources(false);
        if (replayed) {
            List<List<String>> rounds = given.get("rounds").list(0, MAX_ROUNDS).stream()
                    .map(round -> materials.addAll(round.list(0, Limits.COUNT)))
                    .toList();
            return of(id, target, materials, null, rounds, budget(given, USUAL_DOCUMENTS));
        }
        materials.addAll(given.get("materials").list(1, Limits.COUNT));
        String initial = materials.admissible(
                given.get("initial_version_ids").list(1, 1).get(0),
                target.get("as_of").time());
        return of(id, target, materials, initial, List.of(List.of(initial)), budget(given, USUAL_DOCUMENTS));
    }

    static TraceCase ofEarlyRisk(JsonValue given) {
        JsonValue target = given.get("target");
        var materials = new CaseSources(true);
        List<String> all = materials.addAll(given.get("materials").list(1, Limits.COUNT));
        String start = materials.admissible(
                target.get("source_version_id"), target.get("as_of").time());
        String id = target.find("id").map(JsonValue::label).orElse("c1");
        return of(id, target, materials, start, List.of(all), budget(given, Math.max(USUAL_DOCUMENTS, all.size())));
    }

    private static TraceCase of(
            String id,
            JsonValue target,
            CaseSources materials,
            @Nullable String initial,
            List<List<String>> deliveries,
            Budget budget) {
        var tracing = new Tracing<String>(
                target.find("source_version_id").map(materials::named).orElse(initial),
                deliveries,
                target.find("evidence_scope")
                        .map(scope -> scope(scope, materials))
                        .orElse(List.of()),
                Words.parse(
                        Layer.class,
                        target.find("assessment_mode")
                                .map(mode -> mode.oneOf("world", "evidence"))
                                .orElse("world")),
                budget);
        var claim = new Claim(
                id,
                target.get("text").text(Limits.CLAIM_CHARACTERS),
                target.get("as_of").time(),
                materials.ids(),
                tracing);
        return new TraceCase(id, List.of(claim), materials);
    }

    private static List<String> scope(JsonValue scope, CaseSources materials) {
        var ids = new UniqueIds("versions");
        List<JsonValue> named = scope.list(0, Limits.COUNT);
        named.forEach(id -> ids.add(id.label(), id.place()));
        return named.stream().map(materials::named).toList();
    }

    private static Budget budget(JsonValue given, int usualDocuments) {
        Optional<JsonValue> config = given.find("config");
        config.ifPresent(settings -> {
            settings.only(CONFIG);
            SWITCHES.forEach(name -> settings.find(name).ifPresent(JsonValue::bool));
        });
        int documents = Math.min(
                setting(config, "max_documents", 1, Integer.MAX_VALUE).orElse(usualDocuments),
                setting(config, "max_decomposition_calls", 1, Integer.MAX_VALUE).orElse(usualDocuments));
        return budget(setting(config, "max_rounds", 1, MAX_ROUNDS).orElse(USUAL_ROUNDS), documents);
    }

    static Budget budget(int rounds, int documents) {
        int calls = Math.max(Budget.DEFAULT.calls(), Ints.saturatedCast((long) CALLS_PER_DOCUMENT * documents));
        return new Budget(rounds, documents, calls, Budget.DEFAULT.seconds());
    }

    static Optional<Integer> setting(Optional<JsonValue> config, String name, int least, int most) {
        return config.flatMap(settings -> settings.find(name)).map(value -> value.integer(least, most));
    }
}
