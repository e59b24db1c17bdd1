package dev.sillok.input.cases;

import dev.sillok.circuit.Budget;
import dev.sillok.circuit.Layer;
import dev.sillok.circuit.Tracing;
import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.snapshot.Pages;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the trace-news layout. An item with a URL and no materials is fetched, and its links are followed. */
final class NewsItems {
    private record Range(String name, int least, int most) {}

    private static final List<String> FIELDS =
            List.of("id", "text", "url", "claims", "materials", "source_version_id", "as_of");
    /** Settings for research on the web, which are checked and change nothing. */
    private static final List<Range> RESEARCH = List.of(
            new Range("depth", 0, 3),
            new Range("max_queries", 1, 3),
            new Range("max_searches", 0, 8),
            new Range("max_origin_depth", 0, 5),
            new Range("max_origin_calls", 1, 30),
            new Range("fetch_timeout", 1, 60),
            new Range("research_evidence_max_chars", 1, 1_000_000));

    private static final List<String> CONFIG = Stream.concat(
                    Stream.of("research_mode", "max_claims", "max_documents"),
                    RESEARCH.stream().map(Range::name))
            .toList();
    static final int MAX_ITEMS = 20;
    private static final int MAX_MATERIALS = 100;
    private static final int MAX_CHARACTERS = 50_000;

    private final int maxClaims;
    private final Budget budget;

    NewsItems(JsonValue file) {
        file.only(List.of("news", "config"));
        Optional<JsonValue> config = file.find("config");
        config.ifPresent(settings -> settings.only(CONFIG));
        RESEARCH.forEach(range -> TraceCase.setting(config, range.name(), range.least(), range.most()));
        String mode = config.flatMap(settings -> settings.find("research_mode"))
                .map(word -> word.oneOf("full", "claim"))
                .orElse("full");
        int claims = TraceCase.setting(config, "max_claims", 1, 5).orElse(3);
        int documents = TraceCase.setting(config, "max_documents", 1, 20).orElse(8);
        this.maxClaims = mode.equals("claim") ? 1 : claims;
        this.budget = TraceCase.budget(documents + 1, documents);
    }

    TraceCase read(JsonValue item) {
        item.only(FIELDS);
        String id = item.get("id").label();
        item.get("text").text(MAX_CHARACTERS);
        var materials = new CaseSources(false);
        Optional<JsonValue> saved = item.find("materials");
        List<String> all = saved.map(given -> materials.addAll(given.list(1, MAX_MATERIALS)))
                .orElseGet(() -> List.of(materials.addPage(url(item))));
        Optional<String> page = item.find("url").map(JsonValue::label).flatMap(Pages::key);
        String start = item.find("source_version_id")
                .map(materials::named)
                .or(() -> page.flatMap(key -> firstAt(key, materials)))
                .orElse(null);
        var tracing = new Tracing<String>(
                start, List.of(start == null ? all : List.of(start)), List.of(), Layer.WORLD, budget, saved.isEmpty());
        Instant cutoff = item.find("as_of").map(JsonValue::time).orElse(null);
        var claims = new ArrayList<Claim>();
        for (JsonValue claim :
                item.find("claims").map(given -> given.list(1, maxClaims)).orElse(List.of(item.get("text")))) {
            claims.add(new Claim(
                    id + ":c" + (claims.size() + 1), claim.text(Limits.CLAIM_CHARACTERS), cutoff, all, tracing));
        }
        return new TraceCase(id, claims, materials);
    }

    private static JsonValue url(JsonValue item) {
        item.find("as_of").ifPresent(cutoff -> {
            throw cutoff.place()
                    .refuse("needs \"materials\": a page that is fetched now cannot show what it said then");
        });
        return item.find("url")
                .orElseThrow(() -> item.place().refuse("needs a \"url\" or \"materials\" to start from"));
    }

    private static Optional<String> firstAt(String page, CaseSources materials) {
        return materials.sources().stream()
                .filter(source -> source.imprint().page().equals(Optional.of(page)))
                .map(Source::id)
                .findFirst();
    }
}
