package dev.sillok.input;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.sillok.run.Claim;
import dev.sillok.run.Source;
import dev.sillok.run.Submission;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Reads FactCircuit's case files: claims to trace, each with the versions that it may be traced through. */
public final class CaseFiles {
    private CaseFiles() {}

    /**
     * Tells the layout from the file's keys.
     *
     * @param stdin read if the file is {@code -}, and left open
     * @throws Refusal naming the file, line and field of the first fault
     */
    public static Submission read(Path file, InputStream stdin) {
        return submission(Strict.read(InputFile.of(file, stdin))).from(Rereading.locate(List.of(file), true, null));
    }

    static Submission submission(Strict root) {
        return submission(cases(root));
    }

    private static List<TraceCase> cases(Strict root) {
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

    private static List<TraceCase> each(List<Strict> given, Function<Strict, TraceCase> reader) {
        var ids = new Ids("cases");
        given.forEach(item -> ids.add(item.get("id").label(), item.get("id").place()));
        return given.stream().map(reader).toList();
    }

    /** Cases share a version that they describe alike. An id that they use differently is told apart by their own. */
    private static Submission submission(List<TraceCase> cases) {
        Map<String, Set<Source>> uses = cases.stream()
                .flatMap(one -> one.materials().sources().stream())
                .collect(groupingBy(Source::id, toSet()));
        var ids = new Ids("sources");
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
