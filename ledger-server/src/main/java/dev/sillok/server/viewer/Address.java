package dev.sillok.server.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A screen of the viewer, as the query that names it. The script asks for the fragment with the same parameters. */
record Address(Map<String, List<String>> parameters) {
    static final Address RUNS = new Address(Map.of());
    static final Address NEW = RUNS.with("view", "new");
    static final Address TRAIL = RUNS.with("view", "trail");
    static final Address VERIFICATION = RUNS.with("view", "verification");

    static Address run(String run) {
        return RUNS.with("run", run);
    }

    /** Null takes the parameter away. */
    Address with(String name, @Nullable Object value) {
        return withAll(name, Stream.ofNullable(value).map(Object::toString).toList());
    }

    Address withAll(String name, Collection<String> values) {
        var changed = new LinkedHashMap<>(parameters);
        changed.put(name, List.copyOf(values));
        return new Address(changed);
    }

    String href() {
        return parameters.entrySet().stream()
                .flatMap(named ->
                        named.getValue().stream().map(value -> named.getKey() + "=" + URLEncoder.encode(value, UTF_8)))
                .collect(joining("&", "?", ""));
    }
}
