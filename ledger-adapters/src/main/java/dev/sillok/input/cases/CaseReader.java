package dev.sillok.input.cases;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.sillok.input.files.Limits;
import dev.sillok.input.json.JsonValue;
import dev.sillok.input.values.UniqueIds;
import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Tells a case file's layout from its keys, and joins its cases into one submission. */
public final class CaseReader {
    private CaseReader() {}

    public static Submission read(JsonValue root) {
        return submission(cases(root));
    }

    private static List<TraceCase> cases(JsonValue root) {
        Set<String> keys = root.keys();
        if (keys.contains("cases")) {
            root.only(List.of("benchmark_id", "cases"));
            root.get("benchmark_id").label();
            return each(root.get("cases").list(1, Limits.COUNT), given -> TraceCase.of(given, true));
        }
        if (keys.contains("news")) {
            return each(root.get("news").list(1, NewsItems.MAX_ITEMS), new NewsItems(root)::read);
        }
        if (!keys.contains("target")) {
            throw root.place().refuse("not a case file: it has no \"target\", \"cases\" or \"news\"");
        }
        // The early-risk layout ignores keys that it does not know, but must not swallow another layout's typo.
        boolean earlyRisk = keys.contains("materials")
                && keys.stream().noneMatch(key -> key.startsWith("initial") || key.startsWith("round"));
        return List.of(earlyRisk ? TraceCase.ofEarlyRisk(root) : TraceCase.of(root, false));
    }

    private static List<TraceCase> each(List<JsonValue> given, Function<JsonValue, TraceCase> reader) {
        var ids = new UniqueIds("cases");
        given.forEach(item -> ids.add(item.get("id").label(), item.get("id").place()));
        return given.stream().map(reader).toList();
    }

    /** Cases share identical sources. Where one id means different sources, each is prefixed with its case's id. */
    private static Submission submission(List<TraceCase> cases) {
        Map<String, Set<Source>> uses = cases.stream()
                .flatMap(one -> one.materials().sources().stream())
                .collect(groupingBy(Source::id, toSet()));
        var ids = new UniqueIds("sources");
        var sources = new LinkedHashSet<Source>();
        var claims = new ArrayList<Claim>();
        for (TraceCase one : cases) {
            UnaryOperator<String> name = id -> requireNonNull(uses.get(id)).size() > 1 ? one.id() + "/" + id : id;
            for (Source material : one.materials().sources()) {
                Source source = material.with(material.imprint().named(name.apply(material.id())));
                if (sources.add(source)) {
                    ids.add(source.id(), one.materials().place(material));
                }
            }
            List<String> own = one.materials().ids().stream().map(name).toList();
            one.claims()
                    .forEach(claim -> claims.add(new Claim(
                            claim.id(),
                            claim.text(),
                            claim.asOf(),
                            own,
                            requireNonNull(claim.tracing()).map(name))));
        }
        return new Submission(claims, List.copyOf(sources));
    }
}
